/* What an arcade's visitors see of each other: who does what, and who watches. */
#ifndef UI_COMPANY_H
#define UI_COMPANY_H

#include "ui/paint.h"
#include "ui/scene.h"

/* Tells the others what the scenes say that this visitor does. */
void company_publish(const Ui *ui);

/* "shooter, stage 3", for Presence.caption. */
void company_set_caption(Presence *presence, const LevelSet *set, const char *kind, int number);

/* What follows a visitor's name: "plays the shooter, stage 3". */
Caption company_describe(const Presence *presence);

/* Whether there is a game to see, and its player allows it. */
bool company_is_watchable(const Presence *presence);

/* Whether they wait in a lobby that has room. */
bool company_is_joinable(const Presence *presence);

/* Those who watch this player. All zeros asks for a new count. */
typedef struct {
    int watchers;
    Time listen_at, count_at;
} Audience;

/* A new watcher's picture may stand still for this long. */
#define AUDIENCE_INTERVAL (500 * MILLISECOND)

/* While nobody watches, it costs one small read in each interval. */
void audience_update(Audience *audience, Player *player, Time now);

/* At the right end of a row, if there is anybody. Returns the rest of the row. */
Canvas audience_draw(const Audience *audience, Canvas row);

#endif

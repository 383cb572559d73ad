/* A race in play: where everyone is, and who leads. */
#ifndef UI_STANDINGS_H
#define UI_STANDINGS_H

#include "store/follower.h"
#include "store/player.h"
#include "ui/hud.h"
#include "ui/paint.h"
#include "ui/result_text.h"

enum { ROUTE_POINTS = 256 };

typedef enum { RACING, RACING_PAUSED, RACING_AWAY, RACING_DONE } RacingState;

typedef struct {
    Racer racer;
    Caption name;
    bool is_own;
    Follower follower; /* of a live or recorded run */
    const Play *play;  /* NULL until their run has begun */
    RacingState state;
    bool is_out_of_time; /* done, without having reached the level's end */
    bool is_watchable, wants_rematch;
    Time rematch_at; /* when they start it without the others, or NEVER */
    int progress;    /* points along the route, or else the score */
    int result;      /* once done: as in engine/medals.h, or negative if the level was skipped */
} Entrant;

/* All zeros is no race. It must stay where it is while it is open. */
typedef struct {
    Match match;
    bool is_between_people; /* it has more than one live racer */
    const Player *player;
    const Run *run;
    Entrant entrants[MATCH_PLACES];
    Follower bot; /* has only its playback, which the bot and the pacers share */
    InputLog bot_inputs;
    Vec2 route[ROUTE_POINTS]; /* the bot's way through a timed level */
    int route_length;
    Time look_at;
} Standings;

/* Replaces what `standings` held. It stays empty unless the run is in the player's latest race. */
void standings_open(Standings *standings, const Player *player, const Run *run, uint64_t run_id);

/* Brings the others to the player's own tick, so that a pause or a dropped line costs nothing.
 * Once the player has finished, it brings them as far as they have come. */
void standings_tick(Standings *standings);

/* Finds out who has paused or left. Call it as often as is convenient. */
void standings_refresh(Standings *standings, Time now);

/* Between people, recorded runs and pacers are there only to compare with. */
bool standings_has_place(const Standings *standings, const Entrant *entrant);

/* From 1, among those who have a place, or else among those who have none. Equal results share one.
 */
int standings_place(const Standings *standings, const Entrant *entrant);

const Entrant *standings_own(const Standings *standings);

/* The result, or else how far they have come. */
ResultText standings_figure(const Standings *standings, const Entrant *entrant);

/* The others as ghosts, and the player's place in place of the pace. */
void standings_add_to_hud(const Standings *standings, HudExtras *extras);

/* A lane for each racer, in one row. */
void standings_draw(const Standings *standings, Canvas *strip);

void standings_free(Standings *standings);

/* A recorded run's name begins with '~', so that it is not taken for somebody who is here. */
Caption racer_name(const Racer *racer, const Home *home);

#endif

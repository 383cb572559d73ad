/* One visitor's side of a lobby. Everyone in it may change the match or start it, and store/match.h
 * says how they agree. */
#ifndef UI_LOBBY_H
#define UI_LOBBY_H

#include "ui/company.h"

enum { OTHER_LOBBIES = 3 };

typedef struct {
    Player *player;
    GameList games;
    Match match;
    uint64_t run;     /* the id that the player's run will have */
    uint64_t awaited; /* a visitor whose lobby to go to, or 0 */
    int expected;     /* members, who are worth a short wait: those of the last race */
    Time since;
    bool is_ready;
    Time starts_by; /* once ready: without those who are not; NEVER while a rematch waits */

    /* Of the match as it was last revised. */
    LevelSet campaign;
    Caption caption;
    bool timed;
    Caption names[MATCH_PLACES];

    /* As of the last update. */
    bool are_ready[MATCH_PLACES];
    Time due_at;                    /* the earliest `starts_by` of those who are ready, or NEVER */
    Presence awaited_one;           /* its `visitor` is 0 if they are not here */
    Presence others[OTHER_LOBBIES]; /* the first member of each */
    int other_count;
} Lobby;

/* Goes to the lobby of this id, which is made if nobody is in it. */
void lobby_enter(Lobby *lobby, uint64_t id, Time now);

/* Goes to the rematch of `match`. One who is ready waits for those who are still in that race. */
void lobby_enter_rematch(Lobby *lobby, bool is_ready, Time now);

/* Takes in who has come and gone, and what the others have changed. It may start the match. */
void lobby_update(Lobby *lobby, Time now);

void lobby_choose_level(Lobby *lobby, const Game *game, int level);

/* The match starts once all are ready, or a few seconds from now with those who are. */
void lobby_get_ready(Lobby *lobby, Time now);

/* What a countdown to a `starts_by` shows: at least 1, or 0 for NEVER. */
int lobby_seconds_until(Time starts_by, Time now);

void lobby_describe(const Lobby *lobby, Presence *presence);
void lobby_free(Lobby *lobby);

#endif

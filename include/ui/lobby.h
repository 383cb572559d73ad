/* One visitor's side of a lobby. Everyone in it may change the match or start it, and store/match.h
 * says how they agree. */
#ifndef UI_LOBBY_H
#define UI_LOBBY_H

#include "store/visitors.h"
#include "ui/company.h"

enum { OTHER_LOBBIES = 3 };

typedef struct {
    Player *player;
    GameList games;
    Match match;
    uint64_t run;     /* the id that the player's run will have */
    uint64_t awaited; /* a visitor whose lobby to go to, or 0 */
    Time since;

    /* Of the match as it was last revised. */
    LevelSet campaign;
    Caption caption;
    bool timed;
    VisitorName names[MATCH_PLACES];

    Presence others[OTHER_LOBBIES]; /* the first member of each */
    int other_count;
} Lobby;

/* Goes to the lobby of this id, which is made if nobody is in it. */
void lobby_enter(Lobby *lobby, uint64_t id);

/* Takes in who has come and gone, and what the others have changed. */
void lobby_update(Lobby *lobby);

void lobby_choose_level(Lobby *lobby, const Game *game, int level);
void lobby_start(Lobby *lobby);

void lobby_describe(const Lobby *lobby, Presence *presence);
void lobby_free(Lobby *lobby);

#endif

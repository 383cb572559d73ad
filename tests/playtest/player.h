/* A model of an ordinary player: late eyes, a mind for the game, and loose fingers. */
#ifndef PLAYTEST_PLAYER_H
#define PLAYTEST_PLAYER_H

#include "engine/play.h"
#include "playtest/traits.h"

typedef struct {
    bool cleared; /* won with the lives of `start`, or survived a minute where nothing wins */
    bool gave_up; /* neither won nor lost in time */
    int deaths, ticks;
    Carry carry; /* at the end */
    Status status;
} Attempt;

/* Is shown the moment before each death, and the one at which the player gave up. */
typedef void Witness(const Play *play);

typedef struct {
    bool key_up;
    Scheme scheme;
    Witness *witness; /* optional */
    PlayerKind player;
    Witness *watcher; /* optional: is shown every tick */
    uint32_t variant; /* gives other errors and another keyboard with the same start */
    InputLog *inputs; /* optional: gets the inputs of the try */
} Setup;

/* Plays a level once. The start's seed also picks the keyboard's auto-repeat
 * and the player's errors, so the same arguments give the same attempt. */
Attempt player_attempt(const Game *game, const Level *level, const Start *start, Setup setup);

#endif

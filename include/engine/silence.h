/* Sees a death coming while no key arrives.
 *
 * Inside tmux, screen, zellij or mosh a dropped line looks just like a player who keeps still. The
 * rules are deterministic, so a copy of the game that runs a little ahead shows what such a
 * silence is about to cost. */
#ifndef ENGINE_SILENCE_H
#define ENGINE_SILENCE_H

#include "engine/play.h"

enum {
    SILENCE_LOOKAHEAD_TICKS = 66,

    /* A death sooner than this after a key is the player's own. */
    SILENCE_LAST_LIFE_TICKS = 150,
    SILENCE_OTHER_LIFE_TICKS = 5 * TICKS_PER_SECOND,

    /* The game pauses after this long even if nothing threatens. */
    SILENCE_MAX_TICKS = 60 * TICKS_PER_SECOND,
};

/* All zeros is a silence that has just begun. */
typedef struct {
    int ticks;
    int lives; /* after the last tick */
    bool has_cost_a_life;
    Play *ahead;
} Silence;

/* Call after each tick. True if the game should pause now. */
bool silence_tick(Silence *silence, const Play *play);

/* Call when the play is replaced by another level's. */
void silence_forget_level(Silence *silence);

/* A key has come. This also frees what it holds. */
void silence_end(Silence *silence);

#endif

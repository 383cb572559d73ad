/* What a blow does to a brick, and what bricks do by themselves. */
#ifndef GAMES_BREAKOUT_RULES_BRICKS_H
#define GAMES_BREAKOUT_RULES_BRICKS_H

#include "games/breakout/rules/state.h"

typedef enum {
    BRICK_HIT_NORMAL,    /* takes off one hit */
    BRICK_HIT_BLAST,     /* takes all, but not of a wall */
    BRICK_HIT_EXPLOSIVE, /* and the neighbours after it */
    BRICK_HIT_ENERGY,    /* takes all, of walls too */
    BRICK_HIT_LIGHTNING, /* a blast that is not the player's doing, and earns nothing */
} BrickHit;

/* Returns whether the brick was harmed. */
bool breakout_bricks_hit(BreakoutState *state, const BreakoutLevel *level, int slot, BrickHit hit);

/* Fuses, healing, and the rebuilding that a core does. */
void breakout_bricks_tick(BreakoutState *state, const BreakoutLevel *level);

static inline unsigned breakout_brick_flags(const Brick *brick)
{
    return BREAKOUT_BRICKS[brick->kind].flags;
}

#endif

/* What a hit does to a brick, and what bricks do by themselves. */
#ifndef GAMES_BREAKOUT_RULES_BRICKS_H
#define GAMES_BREAKOUT_RULES_BRICKS_H

#include "games/breakout/rules/state.h"

/* No hit takes more than one off a core's hits. Only a fall, lightning or a collapse destroys a
 * brick that has SMASH_ARMOUR or more of armour left. */
typedef enum {
    BRICK_HIT_NORMAL,    /* takes off one hit */
    BRICK_HIT_BLAST,     /* destroys any brick but an obstacle */
    BRICK_HIT_EXPLOSIVE, /* a blast that also makes the brick explode */
    BRICK_HIT_ENERGY,    /* destroys any brick that is not unbreakable */
    BRICK_HIT_FALL,      /* the end of a loose brick, which is worth more */
    BRICK_HIT_LIGHTNING, /* a blast that earns nothing and cuts nothing loose */
} BrickHit;

/* Returns whether the brick was harmed. */
bool breakout_bricks_hit(BreakoutState *state, const BreakoutLevel *level, int slot, BrickHit hit);

/* A hit by lightning that comes from `origin`. */
void breakout_bricks_strike(BreakoutState *state, const BreakoutLevel *level, int slot,
                            Vec2 origin);

/* Lights the fuses of the bricks round a slot. */
void breakout_bricks_explode(Wall *wall, const BreakoutLevel *level, int slot);

/* Starts a fire beside a slot, which burns its way from brick to brick. */
void breakout_bricks_ignite(BreakoutState *state, const BreakoutLevel *level, int slot);

/* Burns fuses, heals bricks, and lets a core rebuild the wall. */
void breakout_bricks_tick(BreakoutState *state, const BreakoutLevel *level);

#endif

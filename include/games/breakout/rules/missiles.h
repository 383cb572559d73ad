/* How upgrades harm bricks from afar: by missiles, and by rays that strike at once. */
#ifndef GAMES_BREAKOUT_RULES_MISSILES_H
#define GAMES_BREAKOUT_RULES_MISSILES_H

#include "games/breakout/rules/state.h"

/* The nearest brick that must be broken, is not about to go, and lies above row `below`. It is
 * never `except`. WALL_NO_SLOT if there is none. */
int breakout_nearest_brick(const BreakoutState *state, const BreakoutLevel *level, Vec2 from,
                           int below, int except);

/* Takes one hit off a brick, unless it is a core that is resting. */
void breakout_dent_brick(BreakoutState *state, const BreakoutLevel *level, int slot);

void breakout_show_ray(BreakoutState *state, Vec2 from, Vec2 to, bool is_jagged);

/* If the pool is full, the missile flies its whole way at once. */
void breakout_missile_launch(BreakoutState *state, const BreakoutLevel *level,
                             BreakoutMissile missile);

/* Launches one at the nearest brick. */
void breakout_missile_aim(BreakoutState *state, const BreakoutLevel *level,
                          BreakoutMissileKind kind, Vec2 from);

void breakout_missiles_tick(BreakoutState *state, const BreakoutLevel *level);

#endif

/* On a wall with arcs, a ball that harms nothing for a while throws lightning at a brick. It earns
 * nothing, so it ends a stall without ever being better than a hit. */
#ifndef GAMES_BREAKOUT_RULES_ARCS_H
#define GAMES_BREAKOUT_RULES_ARCS_H

#include "games/breakout/rules/state.h"

bool breakout_balls_are_charged(const BreakoutState *state, const BreakoutLevel *level);

/* Call once in each tick of a rally. */
void breakout_arcs_tick(BreakoutState *state, const BreakoutLevel *level);

#endif

/* The shots of the paddle's gun, and the bolts that cannons fire back. */
#ifndef GAMES_BREAKOUT_RULES_SHOTS_H
#define GAMES_BREAKOUT_RULES_SHOTS_H

#include "games/breakout/rules/state.h"

/* Removes all shots, missiles and bolts, and restarts the cannons' reload. */
void breakout_shots_reset(BreakoutState *state, const BreakoutLevel *level);

void breakout_shots_tick_gun(BreakoutState *state, const BreakoutLevel *level);

/* Returns whether a bolt has destroyed the paddle. */
bool breakout_shots_tick_cannons(BreakoutState *state, const BreakoutLevel *level);

#endif

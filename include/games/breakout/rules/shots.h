/* The paddle's gun, and the cannons that fire back. */
#ifndef GAMES_BREAKOUT_RULES_SHOTS_H
#define GAMES_BREAKOUT_RULES_SHOTS_H

#include "games/breakout/rules/state.h"

/* Empties the air and gives the cannons a full reload. */
void breakout_shots_reset(BreakoutState *state, const BreakoutLevel *level);

/* Returns whether a bolt has destroyed the paddle. */
bool breakout_shots_tick(BreakoutState *state, const BreakoutLevel *level);

#endif

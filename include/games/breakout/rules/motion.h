/* Rows of bricks that slide. */
#ifndef GAMES_BREAKOUT_RULES_MOTION_H
#define GAMES_BREAKOUT_RULES_MOTION_H

#include "games/breakout/rules/state.h"

void breakout_motion_tick(BreakoutState *state, const BreakoutLevel *level);

#endif

/* Assists for a player who makes no progress: gifts, lightning, and skipping the wall. */
#ifndef GAMES_BREAKOUT_RULES_ASSIST_H
#define GAMES_BREAKOUT_RULES_ASSIST_H

#include "games/breakout/rules/state.h"

/* Never in a trial, or on a wall with a core or a clock. */
bool breakout_assist_can_skip(const BreakoutState *state, const BreakoutLevel *level);
void breakout_assist_tick(BreakoutState *state, const BreakoutLevel *level);

#endif

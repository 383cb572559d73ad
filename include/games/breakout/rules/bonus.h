/* What each bonus does, and the timers of those that last. */
#ifndef GAMES_BREAKOUT_RULES_BONUS_H
#define GAMES_BREAKOUT_RULES_BONUS_H

#include "games/breakout/rules/state.h"

void breakout_bonus_apply(BreakoutState *state, const BreakoutLevel *level, Bonus bonus);

/* Applies the good drops that are still falling, and removes the rest. */
void breakout_bonus_collect_drops(BreakoutState *state, const BreakoutLevel *level);

void breakout_bonus_end_all(BreakoutState *state);

/* Counts the timers down. */
void breakout_bonus_tick(BreakoutState *state);

#endif

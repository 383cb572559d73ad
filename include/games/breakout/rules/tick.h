/* The entry points of the rules. Each does the job of the Game member of the same name. */
#ifndef GAMES_BREAKOUT_RULES_TICK_H
#define GAMES_BREAKOUT_RULES_TICK_H

#include "games/breakout/rules/state.h"

/* Indices in Status.stats and Game.stats. */
enum { BREAKOUT_STAT_STREAK, BREAKOUT_STAT_MISSES };

void breakout_start(BreakoutState *state, const BreakoutLevel *level, const Start *start);
void breakout_tick(BreakoutState *state, const BreakoutLevel *level, Input input);
Status breakout_status(const BreakoutState *state);
uint64_t breakout_fingerprint(const BreakoutState *state);

#endif

/* Points for bricks and walls, and the combo that multiplies them. */
#ifndef GAMES_BREAKOUT_RULES_SCORE_H
#define GAMES_BREAKOUT_RULES_SCORE_H

#include "games/breakout/rules/state.h"

int breakout_score_multiplier(const BreakoutState *state, const BreakoutLevel *level);

/* Returns the points that it paid. */
int breakout_score_brick(BreakoutState *state, const BreakoutLevel *level, const Brick *brick);

/* Pays the award for a wall that was cleared to the last brick. */
void breakout_score_wall(BreakoutState *state, const BreakoutLevel *level);

#endif

/* How fast the balls fly. */
#ifndef GAMES_BREAKOUT_RULES_SPEED_H
#define GAMES_BREAKOUT_RULES_SPEED_H

#include "games/breakout/rules/state.h"

/* How many times the ball's speed and a brick's points have doubled. */
int breakout_speed_doublings(const BreakoutState *state, const BreakoutLevel *level);

/* In columns a second. */
float breakout_speed_of(const BreakoutState *state, const BreakoutLevel *level, const Ball *ball);

/* Sets the ball's speed limit once it is below the bricks. The limit gives a player whose held key
 * waits for auto-repeat the time to reach the landing. */
void breakout_speed_limit_fall(const BreakoutState *state, const BreakoutLevel *level, Ball *ball);

#endif

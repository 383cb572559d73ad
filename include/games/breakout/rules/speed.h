/* How fast the balls fly. */
#ifndef GAMES_BREAKOUT_RULES_SPEED_H
#define GAMES_BREAKOUT_RULES_SPEED_H

#include "games/breakout/rules/state.h"

/* How often the speed and a brick's worth have doubled. */
int breakout_speed_doublings(const BreakoutState *state, const BreakoutLevel *level);

/* In columns a second. */
float breakout_speed_of(const BreakoutState *state, const BreakoutLevel *level, const Ball *ball);

/* When a ball comes clear of the bricks, limits its fall so that a player whose held key waits
 * for auto-repeat can still get there. */
void breakout_speed_limit_fall(const BreakoutState *state, const BreakoutLevel *level, Ball *ball);

#endif

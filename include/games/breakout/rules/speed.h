/* How fast the balls fly. */
#ifndef GAMES_BREAKOUT_RULES_SPEED_H
#define GAMES_BREAKOUT_RULES_SPEED_H

#include "games/breakout/rules/state.h"

/* How often the speed and a brick's worth have doubled. */
int breakout_speed_doublings(const Breakout *game, const Layout *layout);

/* In columns a second. */
float breakout_speed_of(const Breakout *game, const Layout *layout, const Ball *ball);

/* When a ball comes clear of the bricks, limits its fall so that a player whose held key waits
 * for auto-repeat can still get there. */
void breakout_speed_judge_fall(const Breakout *game, const Layout *layout, Ball *ball);

#endif

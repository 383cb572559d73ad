/* Moves the balls, and applies what each bounce does to the paddle and the bricks. */
#ifndef GAMES_BREAKOUT_RULES_FLIGHT_H
#define GAMES_BREAKOUT_RULES_FLIGHT_H

#include "games/breakout/rules/state.h"

/* `launch` is the action button, which releases the balls that rest on the paddle. */
void breakout_flight_tick(BreakoutState *state, const BreakoutLevel *level, bool launch);

/* Removes the balls that have reached the bottom of the field. */
void breakout_flight_remove_lost_balls(BreakoutState *state, const BreakoutLevel *level);

#endif

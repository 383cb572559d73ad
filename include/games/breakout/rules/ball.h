/* Puts balls into play: on the paddle, off it, and by splitting. flight.h moves them. */
#ifndef GAMES_BREAKOUT_RULES_BALL_H
#define GAMES_BREAKOUT_RULES_BALL_H

#include "games/breakout/rules/state.h"

/* A new ball that rests `offset` columns from the paddle's middle. */
Ball breakout_ball_on_paddle(const Paddle *paddle, float offset);

/* The heading that a ball on the paddle would be launched with. */
Vec2 breakout_ball_aim(const BreakoutState *state, const BreakoutLevel *level, const Ball *ball);

/* Moves a resting ball with the paddle. It leaves on `launch`, or by itself during a rally unless
 * the paddle is sticky. */
void breakout_ball_hold_or_launch(const BreakoutState *state, const BreakoutLevel *level,
                                  Ball *ball, bool launch);

/* Replaces all balls with a single one on the paddle. */
void breakout_ball_serve(BreakoutState *state);

/* Launches one more ball from the paddle, unless there are BALLS_MAX. */
void breakout_ball_add(BreakoutState *state, const BreakoutLevel *level);

/* Splits two more balls off each one in play, but at most `most`, and up to BALLS_MAX. */
void breakout_ball_split(BreakoutState *state, const BreakoutLevel *level, int most);

/* Gives a ball that leaves the paddle what the upgrades lend it until its next catch. */
void breakout_ball_load(const BreakoutState *state, Ball *ball);

#endif

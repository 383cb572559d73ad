/* The balls: serving, flying, bouncing and getting lost. */
#ifndef GAMES_BREAKOUT_RULES_BALL_H
#define GAMES_BREAKOUT_RULES_BALL_H

#include "games/breakout/rules/state.h"

/* Where a falling ball will reach the paddle's row if it meets no brick. */
typedef struct {
    float x;
    float columns; /* the length of its way there; below zero once it is past */
} BallLanding;

/* Puts a single ball on the paddle. */
void breakout_ball_serve(BreakoutState *state);

/* One more ball from the paddle, or two more from each that is in play, as far as there is room. */
void breakout_ball_add(BreakoutState *state, const BreakoutLevel *level);
void breakout_ball_split(BreakoutState *state, const BreakoutLevel *level);

void breakout_ball_tick(BreakoutState *state, const BreakoutLevel *level, bool launch);

/* The way that a riding ball would leave. */
Vec2 breakout_ball_aim(const BreakoutState *state, const BreakoutLevel *level, const Ball *ball);

BallLanding breakout_ball_landing(const Ball *ball);

static inline bool breakout_ball_is_falling(const Ball *ball)
{
    return !ball->on_paddle && ball->heading.y > 0;
}

/* Falling, and clear of the bricks, so that its landing is certain. */
static inline bool breakout_ball_is_incoming(const BreakoutState *state, const Ball *ball)
{
    return breakout_ball_is_falling(ball) &&
           ball->position.y >= (float)state->wall.remaining.bottom;
}

/* Of the balls that are coming, the one with the shortest way to go, or NULL. */
const Ball *breakout_ball_next_to_land(const BreakoutState *state);

#endif

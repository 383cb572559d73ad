/* Predicts where falling balls will reach the paddle's row. */
#ifndef GAMES_BREAKOUT_RULES_LANDING_H
#define GAMES_BREAKOUT_RULES_LANDING_H

#include "games/breakout/rules/state.h"

/* Holds only if the ball meets no brick on its way. */
typedef struct {
    float x;
    float columns; /* the length of the path there; negative once the ball is past the row */
} BallLanding;

BallLanding breakout_ball_landing(const Ball *ball);

/* The incoming ball with the shortest path to its landing, or NULL. */
const Ball *breakout_ball_next_to_land(const BreakoutState *state);

static inline bool breakout_ball_is_falling(const Ball *ball)
{
    return !ball->on_paddle && ball->heading.y > 0;
}

static inline bool breakout_ball_is_lost(const Ball *ball)
{
    return ball->position.y + BALL_RADIUS_ROWS > FIELD_ROWS - SKIN / 4;
}

/* An incoming ball is falling and below all bricks, so its landing is certain. */
static inline bool breakout_ball_is_incoming(const BreakoutState *state, const Ball *ball)
{
    return breakout_ball_is_falling(ball) &&
           ball->position.y >= (float)state->wall.remaining.bottom;
}

#endif

#include "games/breakout/rules/landing.h"

/* The path is followed as if there were no sides, and then folded back into the field. */
BallLanding breakout_ball_landing(const Ball *ball)
{
    const float width = FIELD_COLUMNS - 2 * BALL_RADIUS;
    const float columns = (BALL_REST_Y - ball->position.y) / ball->heading.y;
    const float unfolded = ball->position.x - BALL_RADIUS + ball->heading.x * columns;
    const float folded = unfolded - 2 * width * floorf(unfolded / (2 * width) + 0.5f);
    return (BallLanding){BALL_RADIUS + fabsf(folded), columns};
}

const Ball *breakout_ball_next_to_land(const BreakoutState *state)
{
    const Ball *next = NULL;
    float nearest = HUGE_VALF;

    for (const Ball *ball = state->balls; ball < state->balls + state->ball_count; ball++) {
        if (!breakout_ball_is_incoming(state, ball))
            continue;
        const float columns = breakout_ball_landing(ball).columns;
        if (columns >= 0 && columns < nearest) {
            next = ball;
            nearest = columns;
        }
    }
    return next;
}

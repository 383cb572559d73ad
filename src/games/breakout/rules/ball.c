#include "games/breakout/rules/ball.h"

#include "games/breakout/rules/paddle.h"

static void reset_trail(Ball *ball)
{
    for (int i = 0; i < BALL_TRAIL_LENGTH; i++)
        ball->trail[i] = ball->position;
}

static void follow_paddle(Ball *ball, const Paddle *paddle)
{
    const float reach = breakout_paddle_end_offset(paddle);
    ball->paddle_offset = clamp_float(ball->paddle_offset, -reach, reach);
    ball->position = (Vec2){breakout_paddle_x(paddle) + ball->paddle_offset, BALL_REST_Y};
    reset_trail(ball);
}

Ball breakout_ball_on_paddle(const Paddle *paddle, float offset)
{
    Ball ball = {.on_paddle = true, .paddle_offset = offset};
    follow_paddle(&ball, paddle);
    return ball;
}

Vec2 breakout_ball_aim(const BreakoutState *state, const BreakoutLevel *level, const Ball *ball)
{
    if (level->aim && ball->paddle_offset != 0)
        return breakout_paddle_aim(&state->paddle, ball->paddle_offset);

    const float degrees = level->aim ? AIMED_SERVE_DEGREES : PLAIN_SERVE_DEGREES;
    return vec_heading(degrees * (float)state->paddle.serve_direction, 1);
}

void breakout_ball_load(const BreakoutState *state, Ball *ball)
{
    const int trampolines = breakout_taken(state, BREAKOUT_UP_TRAMPOLINE);

    ball->drills = breakout_taken(state, BREAKOUT_UP_DRILL);
    ball->bounces = state->catches % TRAMPOLINE_CATCHES < trampolines ? 1 : 0;
    ball->target = WALL_NO_SLOT;
}

static void launch_ball(const BreakoutState *state, const BreakoutLevel *level, Ball *ball)
{
    ball->heading = breakout_ball_aim(state, level, ball);
    ball->on_paddle = false;
    breakout_ball_load(state, ball);
}

void breakout_ball_hold_or_launch(const BreakoutState *state, const BreakoutLevel *level,
                                  Ball *ball, bool launch)
{
    const bool is_held =
        state->phase != BREAKOUT_PHASE_RALLY || breakout_bonus_is_active(state, BONUS_STICKY);

    follow_paddle(ball, &state->paddle);
    if (launch || !is_held)
        launch_ball(state, level, ball);
}

void breakout_ball_serve(BreakoutState *state)
{
    state->balls[0] = breakout_ball_on_paddle(&state->paddle, 0);
    state->ball_count = 1;
}

void breakout_ball_add(BreakoutState *state, const BreakoutLevel *level)
{
    if (state->ball_count == BALLS_MAX)
        return;

    const float reach = (float)state->paddle.length / 3;
    Ball *ball = &state->balls[state->ball_count++];
    *ball = breakout_ball_on_paddle(&state->paddle, random_float(&state->random, -reach, reach));
    launch_ball(state, level, ball);
}

void breakout_ball_split(BreakoutState *state, const BreakoutLevel *level, int most)
{
    const int children = min_int(2 * state->ball_count, most);

    for (int i = 0; i < children && state->ball_count < BALLS_MAX; i++) {
        Ball *child = &state->balls[state->ball_count++];
        *child = state->balls[i / 2];
        if (child->on_paddle)
            launch_ball(state, level, child);

        /* New balls head upward, or they would be lost before the paddle could reach them. */
        const Vec2 rising = {child->heading.x, -fabsf(child->heading.y)};
        const Vec2 turned =
            vec_turned(rising, i % 2 == 0 ? -BALL_SPLIT_DEGREES : BALL_SPLIT_DEGREES);
        child->heading = bounce_steepened(turned, BALL_FLATTEST_DEGREES);
    }
}

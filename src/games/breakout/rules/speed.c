#include "games/breakout/rules/speed.h"

#include "games/breakout/rules/landing.h"
#include "games/breakout/rules/paddle.h"

int breakout_speed_doublings(const BreakoutState *state, const BreakoutLevel *level)
{
    if (level->speedup != BALL_SPEEDUP_DOUBLING)
        return 0;
    return min_int(state->catches / CATCHES_PER_DOUBLING, BALL_DOUBLINGS_MAX);
}

static float speedup_of(const BreakoutState *state, const BreakoutLevel *level)
{
    if (level->speedup == BALL_SPEEDUP_DOUBLING)
        return (float)(1 << breakout_speed_doublings(state, level));
    return clamp_float(1 + (float)state->catches * BALL_SPEED_GAIN_PER_CATCH, 1,
                       BALL_TOP_SPEED_FACTOR);
}

float breakout_speed_of(const BreakoutState *state, const BreakoutLevel *level, const Ball *ball)
{
    float speed = level->speed * breakout_difficulty(state->difficulty).speed_factor *
                  speedup_of(state, level) / (1 + BALL_CROWD_DRAG * (float)(state->ball_count - 1));

    speed *= state->powers.speed_factor;
    if (breakout_bonus_is_active(state, BONUS_FAST))
        speed *= BALL_FAST_FACTOR;
    if (breakout_bonus_is_active(state, BONUS_SLOW))
        speed *= BALL_SLOW_FACTOR;
    return ball->speed_limit > 0 && ball->speed_limit < speed ? ball->speed_limit : speed;
}

static float seconds_to_travel(float columns)
{
    const float gliding = min_float(columns, CATCH_GLIDE_COLUMNS);
    return CATCH_REACTION_SECONDS + CATCH_REPEAT_DELAY_SECONDS * gliding / CATCH_GLIDE_COLUMNS +
           (columns - gliding) / PADDLE_SPEED;
}

void breakout_speed_limit_fall(const BreakoutState *state, const BreakoutLevel *level, Ball *ball)
{
    const Paddle *paddle = &state->paddle;

    if (!breakout_ball_is_incoming(state, ball)) {
        ball->speed_limit = 0;
        return;
    }
    if (ball->speed_limit > 0 || state->ball_count > SLOWED_BALLS_MAX ||
        !paddle->has_repeat_delay || !level->assists)
        return;

    const BallLanding landing = breakout_ball_landing(ball);
    const float gap = fabsf(landing.x - breakout_paddle_x(paddle)) -
                      breakout_paddle_half_length(paddle) + CATCH_MARGIN_COLUMNS;
    const float seconds =
        seconds_to_travel(gap) * breakout_difficulty(state->difficulty).fall_time_factor;
    ball->speed_limit = gap <= 0 || landing.columns <= 0
                            ? HUGE_VALF
                            : max_float(landing.columns / seconds, BALL_MIN_FALL_SPEED);
}

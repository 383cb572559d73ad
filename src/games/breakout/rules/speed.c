#include "games/breakout/rules/speed.h"

#include "games/breakout/rules/ball.h"
#include "games/breakout/rules/paddle.h"

int breakout_speed_doublings(const Breakout *game, const Layout *layout)
{
    if (layout->speedup != SPEEDUP_DOUBLING)
        return 0;
    return min_int(game->catches / CATCHES_PER_DOUBLING, DOUBLINGS_MAX);
}

static float speedup_of(const Breakout *game, const Layout *layout)
{
    if (layout->speedup == SPEEDUP_DOUBLING)
        return (float)(1 << breakout_speed_doublings(game, layout));
    return clamp_float(1 + (float)game->catches * SPEED_GAIN_PER_CATCH, 1, TOP_SPEED_FACTOR);
}

float breakout_speed_of(const Breakout *game, const Layout *layout, const Ball *ball)
{
    float speed = layout->speed * breakout_challenge(game->difficulty).speed_factor *
                  speedup_of(game, layout) / (1 + CROWD_DRAG * (float)(game->ball_count - 1));

    if (breakout_has(game, BONUS_FAST))
        speed *= FAST_FACTOR;
    if (breakout_has(game, BONUS_SLOW))
        speed *= SLOW_FACTOR;
    return ball->speed_limit > 0 && ball->speed_limit < speed ? ball->speed_limit : speed;
}

static float seconds_to_travel(float columns)
{
    const float gliding = min_float(columns, GLIDE_COLUMNS);
    return REACTION_SECONDS + REPEAT_DELAY_SECONDS * gliding / GLIDE_COLUMNS +
           (columns - gliding) / PADDLE_SPEED;
}

void breakout_speed_judge_fall(const Breakout *game, const Layout *layout, Ball *ball)
{
    const Paddle *paddle = &game->paddle;

    if (!breakout_ball_is_coming(game, ball)) {
        ball->speed_limit = 0;
        return;
    }
    if (ball->speed_limit > 0 || game->ball_count > MOST_BALLS_THAT_WAIT || !paddle->hesitates ||
        !layout->help)
        return;

    const Landing landing = breakout_ball_landing(ball);
    const float gap = fabsf(landing.x - breakout_paddle_x(paddle)) - (float)paddle->length / 2 +
                      SURE_CATCH_COLUMNS;
    const float seconds = seconds_to_travel(gap) * breakout_challenge(game->difficulty).wait_factor;
    ball->speed_limit = gap <= 0 || landing.columns <= 0
                            ? HUGE_VALF
                            : max_float(landing.columns / seconds, SLOWEST_FALL_SPEED);
}

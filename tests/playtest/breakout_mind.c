/* The ordinary breakout player judges where the next ball will land, worse the further it has to
 * fly, and holds a key for as long as that distance should take. It does not aim. */
#include "games/breakout/rules/landing.h"
#include "playtest/mind.h"

/* The most by which a landing is misjudged, in columns for each column of flight. */
#define LANDING_ERROR 0.12f

/* The paddle stays while the ball is expected within this share of its half length. */
#define CLOSE_ENOUGH 0.6f

enum { SERVE_TICKS = 18 };

static Vec2 position(const void *state)
{
    return (Vec2){(float)((const BreakoutState *)state)->paddle.column, 0};
}

static float expected_paddle(const Sight *sight)
{
    const Paddle *paddle = &((const BreakoutState *)sight->seen)->paddle;
    const float half = (float)paddle->length / 2;
    float x = (float)paddle->column + 0.5f;

    for (int i = 1; i <= REACTION_TICKS; i++)
        x = clamp_float(x + (float)keys_x(sight->working[i]) * PADDLE_SPEED * TICK_SECONDS, half,
                        FIELD_COLUMNS - half);
    return x;
}

static const Ball *lowest_ball(const BreakoutState *state, bool falling)
{
    const Ball *lowest = NULL;

    for (const Ball *ball = state->balls; ball < state->balls + state->ball_count; ball++)
        if ((!falling || ball->heading.y > 0) && ball->position.y < PADDLE_ROW &&
            (!lowest || ball->position.y > lowest->position.y))
            lowest = ball;
    return lowest;
}

/* While no ball falls, it waits between the ball and the middle. */
static float wanted_column(const Sight *sight)
{
    const Ball *ball = lowest_ball(sight->seen, true);

    if (ball) {
        const BallLanding landing = breakout_ball_landing(ball);
        return landing.x +
               landing.columns * random_float(sight->random, -LANDING_ERROR, LANDING_ERROR);
    }
    ball = lowest_ball(sight->seen, false);
    return ball ? (ball->position.x + FIELD_COLUMNS / 2.0f) / 2 : expected_paddle(sight);
}

static bool decide(void *memory, const Sight *sight, Intent *intent)
{
    const BreakoutState *state = sight->seen;
    const int now = sight->now;

    (void)memory;
    if (state->ball_count == 1 && state->balls[0].on_paddle) {
        if (now < intent_end(intent) + SERVE_TICKS)
            return false;
        *intent = (Intent){.holds = {{KEY_OF(BUTTON_ACTION), now, now + GLANCE_TICKS}}};
        return true;
    }

    const float gap = wanted_column(sight) - expected_paddle(sight);
    const float slack =
        (float)state->paddle.length / 2 * (lowest_ball(state, true) ? CLOSE_ENOUGH : 2);
    if (fabsf(gap) <= slack)
        return false;
    const int ticks = (int)(fabsf(gap) / PADDLE_SPEED * TICKS_PER_SECOND);
    *intent = (Intent){.holds = {{keys_toward_x(sign_of(gap)), now, now + ticks}}};
    return true;
}

const Mind BREAKOUT_MIND = {.game = "breakout", .decide = decide, .position = position};

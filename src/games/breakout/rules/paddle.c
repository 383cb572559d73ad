#include "games/breakout/rules/paddle.h"

#include "games/breakout/rules/landing.h"
#include "world/collision.h"

int breakout_paddle_clamp(const Paddle *paddle, int column)
{
    return clamp_int(column, paddle->length / 2, FIELD_COLUMNS - 1 - paddle->length / 2);
}

void breakout_paddle_resize(Paddle *paddle, int steps)
{
    paddle->length = clamp_int(paddle->length + steps * PADDLE_LENGTH_STEP, PADDLE_MIN_LENGTH,
                               PADDLE_MAX_LENGTH);
    paddle->column = breakout_paddle_clamp(paddle, paddle->column);
}

void breakout_paddle_reset_length(BreakoutState *state, const BreakoutLevel *level)
{
    state->paddle.length = level->paddle;
    breakout_paddle_resize(&state->paddle, breakout_difficulty(state->difficulty).paddle_steps +
                                               breakout_build_paddle_steps(&state->powers.build));
}

/* The tick after a press shows the kind of keyboard: with key-up the paddle runs at once, and
 * without it the keyboard model waits. */
static void detect_repeat_delay(Paddle *paddle, Input input)
{
    if (input.x.pace == PACE_WAIT)
        paddle->has_repeat_delay = true;
    else if (input.pointing || (paddle->just_pressed && input.x.pace == PACE_RUN))
        paddle->has_repeat_delay = false;
    paddle->just_pressed = paddle->was_idle && input.x.pace == PACE_STEP;
    paddle->was_idle = input.x.pace == PACE_REST;
}

typedef enum { BALL_ELSEWHERE, BALL_AHEAD, BALL_OVERHEAD } LandingSide;

/* Where the next ball will land, relative to a paddle that moves in `direction`. */
static LandingSide locate_next_landing(const BreakoutState *state, int direction)
{
    const Ball *ball = breakout_ball_next_to_land(state);
    if (!ball)
        return BALL_ELSEWHERE;

    const float half = breakout_paddle_half_length(&state->paddle);
    const float ahead =
        (breakout_ball_landing(ball).x - breakout_paddle_x(&state->paddle)) * (float)direction;
    if (ahead <= -half)
        return BALL_ELSEWHERE;
    return ahead < half - CATCH_MARGIN_COLUMNS ? BALL_OVERHEAD : BALL_AHEAD;
}

/* Without key-up, a held key starts late and stops late. To make up for that, a glide toward the
 * ball takes double steps, and a run slows down under the ball. A tap still never moves the paddle
 * farther than its length. */
static int travel_by_keys(BreakoutState *state, Axis axis)
{
    Paddle *paddle = &state->paddle;
    const int cells = cell_of(axis_travel(axis, PADDLE_SPEED) + 0.5f);

    if (axis.pace == PACE_STEP)
        paddle->boost_columns = paddle->length - PADDLE_TAP_COLUMNS;
    if (cells == 0 || !paddle->has_repeat_delay)
        return cells;

    const LandingSide ball = locate_next_landing(state, axis.direction);
    if (ball == BALL_AHEAD && axis.pace == PACE_GLIDE && paddle->boost_columns > 0) {
        paddle->boost_columns--;
        return 2 * cells;
    }
    const bool brakes = ball == BALL_OVERHEAD && axis.pace == PACE_RUN;
    return brakes && paddle->still_ticks + 1 < PADDLE_BRAKE_TICKS_PER_COLUMN ? 0 : cells;
}

static Box box_with_middle_at(const Paddle *paddle, int column)
{
    const int left = column - paddle->length / 2;
    return box_at((Vec2){(float)left, PADDLE_ROW}, (Vec2){(float)paddle->length, 1});
}

/* Whether a bolt is about to come down on a paddle with its middle at `column`. */
static bool is_under_bolt(const BreakoutState *state, int column)
{
    const Box paddle = box_with_middle_at(&state->paddle, column);

    for (int i = 0; i < state->bolts.count; i++)
        if (box_overlaps(
                box_swept(box_around(state->bolts.positions[i], CANNON_BOLT_SIZE), (Vec2){0, 1}),
                paddle))
            return true;
    return false;
}

/* A key that is only assumed to be held never moves the paddle into a bolt. */
static int column_by_keys(BreakoutState *state, Axis axis)
{
    const int from = state->paddle.column;
    const int to = from + travel_by_keys(state, axis);

    return axis_is_assumed(axis) && is_under_bolt(state, to) && !is_under_bolt(state, from) ? from
                                                                                            : to;
}

void breakout_paddle_move(BreakoutState *state, Input input)
{
    Paddle *paddle = &state->paddle;

    detect_repeat_delay(paddle, input);
    const int by_keys = column_by_keys(state, input.x);
    count_down(&paddle->flash_ticks);
    paddle->last_column = paddle->column;
    if (!breakout_bonus_is_active(state, BONUS_FROZEN))
        paddle->column = breakout_paddle_clamp(paddle, input.pointing ? input.pointer_x : by_keys);

    if (paddle->column != paddle->last_column) {
        paddle->serve_direction = paddle->column < paddle->last_column ? -1 : 1;
        paddle->still_ticks = 0;
    } else if (paddle->still_ticks < PADDLE_VANISH_TICKS) {
        paddle->still_ticks++;
    }
}

bool breakout_paddle_is_solid(const BreakoutState *state)
{
    return !breakout_bonus_is_active(state, BONUS_GHOST) ||
           state->paddle.still_ticks < PADDLE_VANISH_TICKS;
}

bool breakout_paddle_touches(const BreakoutState *state, Box box)
{
    return breakout_paddle_is_solid(state) &&
           box_overlaps(box, box_with_middle_at(&state->paddle, state->paddle.column));
}

MovingBox breakout_paddle_sweep(const Paddle *paddle)
{
    return (MovingBox){box_with_middle_at(paddle, paddle->last_column),
                       {(float)(paddle->column - paddle->last_column), 0}};
}

Vec2 breakout_paddle_aim(const Paddle *paddle, float offset)
{
    const float share = min_float(fabsf(offset) / breakout_paddle_half_length(paddle), 1);
    const float degrees = max_float(share * PADDLE_WIDEST_AIM_DEGREES, PADDLE_STEEPEST_AIM_DEGREES);
    return vec_heading(offset < 0 ? -degrees : degrees, 1);
}

#include "games/breakout/rules/paddle.h"

#include "games/breakout/rules/ball.h"
#include "world/collision.h"

static int within_the_sides(const Paddle *paddle, int column)
{
    return clamp_int(column, paddle->length / 2, FIELD_COLUMNS - 1 - paddle->length / 2);
}

void breakout_paddle_resize(Paddle *paddle, int steps)
{
    paddle->length =
        clamp_int(paddle->length + steps * PADDLE_STEP, PADDLE_SHORTEST, PADDLE_LONGEST);
    paddle->column = within_the_sides(paddle, paddle->column);
}

void breakout_paddle_restore(Breakout *game, const Layout *layout)
{
    game->paddle.length = layout->paddle;
    breakout_paddle_resize(&game->paddle, breakout_challenge(game->difficulty).paddle_steps);
}

/* The tick after a press tells the keyboards apart: one without key-up has to wait and see. */
static void study_controls(Paddle *paddle, Input input)
{
    if (input.x.pace == PACE_WAIT)
        paddle->hesitates = true;
    else if (input.pointing || (paddle->set_off && input.x.pace == PACE_RUN))
        paddle->hesitates = false;
    paddle->set_off = paddle->resting && input.x.pace == PACE_STEP;
    paddle->resting = input.x.pace == PACE_REST;
}

typedef enum { BALL_ELSEWHERE, BALL_AHEAD, BALL_OVERHEAD } Whereabouts;

/* Where the next ball will land, as a paddle that moves in `direction` sees it. */
static Whereabouts find_next_ball(const Breakout *game, int direction)
{
    const Ball *ball = breakout_ball_next_down(game);
    if (!ball)
        return BALL_ELSEWHERE;

    const float half = (float)game->paddle.length / 2;
    const float ahead =
        (breakout_ball_landing(ball).x - breakout_paddle_x(&game->paddle)) * (float)direction;
    if (ahead <= -half)
        return BALL_ELSEWHERE;
    return ahead < half - SURE_CATCH_COLUMNS ? BALL_OVERHEAD : BALL_AHEAD;
}

/* Without key-up a hold starts late and ends late. So a glide toward the ball takes double steps,
 * as long as a tap stays within the paddle's length, and a run brakes under the ball. */
static int keyed_travel(Breakout *game, Axis axis)
{
    Paddle *paddle = &game->paddle;
    const int cells = cell_of(axis_travel(axis, PADDLE_SPEED) + 0.5f);

    if (axis.pace == PACE_STEP)
        paddle->spare_steps = paddle->length - TAP_COLUMNS;
    if (cells == 0 || !paddle->hesitates)
        return cells;

    const Whereabouts ball = find_next_ball(game, axis.direction);
    if (ball == BALL_AHEAD && axis.pace == PACE_GLIDE && paddle->spare_steps > 0) {
        paddle->spare_steps--;
        return 2 * cells;
    }
    const bool brakes = ball == BALL_OVERHEAD && axis.pace == PACE_RUN;
    return brakes && paddle->still_ticks + 1 < BRAKED_TICKS_PER_COLUMN ? 0 : cells;
}

void breakout_paddle_move(Breakout *game, Input input)
{
    Paddle *paddle = &game->paddle;

    study_controls(paddle, input);
    const int by_keys = paddle->column + keyed_travel(game, input.x);
    paddle->flash_ticks = max_int(0, paddle->flash_ticks - 1);
    paddle->last_column = paddle->column;
    if (!breakout_has(game, BONUS_FROZEN))
        paddle->column = within_the_sides(paddle, input.pointing ? input.pointer_x : by_keys);

    if (paddle->column != paddle->last_column) {
        paddle->lean = paddle->column < paddle->last_column ? -1 : 1;
        paddle->still_ticks = 0;
    } else if (paddle->still_ticks < GHOST_STILL_TICKS) {
        paddle->still_ticks++;
    }
}

bool breakout_paddle_is_there(const Breakout *game)
{
    return !breakout_has(game, BONUS_GHOST) || game->paddle.still_ticks < GHOST_STILL_TICKS;
}

static Box box_with_middle_at(const Paddle *paddle, int column)
{
    const int left = column - paddle->length / 2;
    return box_at((Vec2){(float)left, PADDLE_ROW}, (Vec2){(float)paddle->length, 1});
}

bool breakout_paddle_touches(const Breakout *game, Box box)
{
    return breakout_paddle_is_there(game) &&
           box_overlaps(box, box_with_middle_at(&game->paddle, game->paddle.column));
}

MovingBox breakout_paddle_sweep(const Paddle *paddle)
{
    return (MovingBox){box_with_middle_at(paddle, paddle->last_column),
                       {(float)(paddle->column - paddle->last_column), 0}};
}

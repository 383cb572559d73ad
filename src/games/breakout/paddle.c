#include "games/breakout/paddle.h"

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
    paddle->pressed_ticks = input.x.pace == PACE_REST ? 0 : min_int(paddle->pressed_ticks + 1, 3);
    if (input.x.pace == PACE_WAIT)
        paddle->hesitates = true;
    else if (input.pointing || (paddle->pressed_ticks == 2 && input.x.pace == PACE_RUN))
        paddle->hesitates = false;
}

void breakout_paddle_move(Breakout *game, Input input)
{
    Paddle *paddle = &game->paddle;
    const int by_keys = paddle->column + cell_of(axis_travel(input.x, PADDLE_SPEED) + 0.5f);

    study_controls(paddle, input);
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

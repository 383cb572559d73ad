/* A key that is pressed again at every beat runs the paddle at nearly full speed. Single nudges do
 * the last few cells, and Down stops a glide. */
#include "games/breakout/bot/steering.h"

#include <stdlib.h>

#include "games/breakout/rules/ball.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/speed.h"

enum { DASH_COLUMNS = 7, DASH_ON_COLUMNS = 5, DASH_START_TICKS = 20, SETTLE_TICKS = 24 };
#define DASH_TICKS_PER_COLUMN 1.3f

int breakout_steering_ticks(float columns)
{
    return DASH_START_TICKS + (int)(fabsf(columns) * DASH_TICKS_PER_COLUMN);
}

static Move move_toward(const Play *play, float x)
{
    const Breakout *game = (const Breakout *)play->state;
    const Paddle *paddle = &game->paddle;
    const int reach = paddle->length / 2;
    const int way = clamp_int(cell_of(x), reach, FIELD_COLUMNS - 1 - reach) - paddle->column;
    const bool dashing = play->bot_holds == (way < 0 ? BUTTON_LEFT : BUTTON_RIGHT);

    if (abs(way) >= (dashing ? DASH_ON_COLUMNS : DASH_COLUMNS))
        return way < 0 ? MOVE_LEFT : MOVE_RIGHT;
    if (way != 0)
        return way < 0 ? MOVE_NUDGE_LEFT : MOVE_NUDGE_RIGHT;
    if (breakout_has(game, BONUS_GHOST))
        return paddle->column > FIELD_COLUMNS / 2 ? MOVE_NUDGE_LEFT : MOVE_NUDGE_RIGHT;
    if (play->bot_holds == BUTTON_DOWN)
        return MOVE_RELEASE;
    return play->bot_holds == BUTTON_COUNT ? MOVE_KEEP : MOVE_DOWN;
}

/* What can be seen of a ball that has come clear of the bricks beats what was foreseen. */
static Arrival next_arrival(const Play *play, Arrival foreseen)
{
    const Breakout *game = (const Breakout *)play->state;
    Arrival first = {INT32_MAX, 0};

    for (const Ball *ball = game->balls; ball < game->balls + game->ball_count; ball++) {
        if (!breakout_ball_is_coming(game, ball))
            continue;
        const Landing landing = breakout_ball_landing(ball);
        const float seconds =
            landing.columns / breakout_speed_of(game, (const Layout *)play->level, ball);
        const int tick = play->ticks + (int)(seconds * TICKS_PER_SECOND);
        if (landing.columns >= 0 && tick < first.tick)
            first = (Arrival){tick, landing.x};
    }
    return first.tick < INT32_MAX ? first : foreseen;
}

/* The lowest good drop that leaves time to get back for the ball, or NULL. */
static const Drop *drop_worth_fetching(const Play *play, Arrival arrival)
{
    const Breakout *game = (const Breakout *)play->state;
    const Drop *best = NULL;

    for (const Drop *drop = game->drops; drop < game->drops + game->drop_count; drop++) {
        const float seconds = (PADDLE_ROW - drop->position.y) / DROP_ROWS_PER_SECOND;
        const int back = play->ticks + (int)(seconds * TICKS_PER_SECOND) +
                         breakout_steering_ticks(drop->position.x - arrival.x);
        if (BREAKOUT_BONUSES[drop->bonus].worth == WORTH_GOOD && back < arrival.tick &&
            (!best || drop->position.y > best->position.y))
            best = drop;
    }
    return best;
}

static Move move_to_launch(const Play *play, float aim)
{
    const Breakout *game = (const Breakout *)play->state;
    const float x = FIELD_COLUMNS / 2.0f + aim * (float)(FIELD_COLUMNS - game->paddle.length) / 2;

    if (game->phase == PHASE_SERVE && fabsf(x - breakout_paddle_x(&game->paddle)) > 1)
        return move_toward(play, x);
    return play->bot_holds == BUTTON_COUNT || play->bot_holds == BUTTON_DOWN ? MOVE_ACTION
                                                                             : MOVE_DOWN;
}

Move breakout_steering_move(const Play *play, const Intent *intent)
{
    const Breakout *game = (const Breakout *)play->state;
    const float here = breakout_paddle_x(&game->paddle);

    if (game->ball_count == 0)
        return move_toward(play, here);
    for (int i = 0; i < game->ball_count; i++)
        if (game->balls[i].riding)
            return move_to_launch(play, intent->aim);

    const Arrival arrival = next_arrival(play, intent->arrival);
    const float there = arrival.x - intent->aim * (float)game->paddle.length / 2;
    const Drop *drop = intent->habit == HABIT_COLLECT ? drop_worth_fetching(play, arrival) : NULL;
    if (drop)
        return move_toward(play, drop->position.x);
    if (intent->habit == HABIT_LINGER &&
        play->ticks + breakout_steering_ticks(there - here) + SETTLE_TICKS < arrival.tick)
        return move_toward(play, here);
    return move_toward(play, there);
}

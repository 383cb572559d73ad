/* Turns the bot's intent into key presses. Pressing a key again on every beat runs the paddle at
 * nearly full speed. Single nudges cover the last few cells, and Down stops a glide. */
#include "games/breakout/bot/bot.h"

#include <stdlib.h>

#include "games/breakout/rules/landing.h"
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
    const BreakoutState *state = breakout_state_of(play);
    const Paddle *paddle = &state->paddle;
    const int distance = breakout_paddle_clamp(paddle, cell_of(x)) - paddle->column;
    const bool dashing = play->bot_holds == (distance < 0 ? BUTTON_LEFT : BUTTON_RIGHT);

    if (abs(distance) >= (dashing ? DASH_ON_COLUMNS : DASH_COLUMNS))
        return distance < 0 ? MOVE_LEFT : MOVE_RIGHT;
    if (distance != 0)
        return distance < 0 ? MOVE_NUDGE_LEFT : MOVE_NUDGE_RIGHT;
    if (breakout_bonus_is_active(state, BONUS_GHOST))
        return paddle->column > FIELD_COLUMNS / 2 ? MOVE_NUDGE_LEFT : MOVE_NUDGE_RIGHT;
    if (play->bot_holds == BUTTON_DOWN)
        return MOVE_RELEASE;
    return play->bot_holds == BUTTON_COUNT ? MOVE_KEEP : MOVE_DOWN;
}

/* An incoming ball's landing is certain, so it replaces the earlier prediction. */
static BallArrival next_arrival(const Play *play, BallArrival predicted)
{
    const BreakoutState *state = breakout_state_of(play);
    BallArrival first = {INT32_MAX, 0};

    for (const Ball *ball = state->balls; ball < state->balls + state->ball_count; ball++) {
        if (!breakout_ball_is_incoming(state, ball))
            continue;
        const BallLanding landing = breakout_ball_landing(ball);
        const float seconds =
            landing.columns / breakout_speed_of(state, (const BreakoutLevel *)play->level, ball);
        const int tick = play->ticks + (int)(seconds * TICKS_PER_SECOND);
        if (landing.columns >= 0 && tick < first.tick)
            first = (BallArrival){tick, landing.x};
    }
    return first.tick < INT32_MAX ? first : predicted;
}

/* The lowest good drop that leaves time to get back for the ball, or NULL. */
static const BonusDrop *drop_worth_fetching(const Play *play, BallArrival arrival)
{
    const BreakoutState *state = breakout_state_of(play);
    const BonusDrop *best = NULL;

    for (const BonusDrop *drop = state->drops; drop < state->drops + state->drop_count; drop++) {
        const float seconds = (PADDLE_ROW - drop->position.y) / BONUS_DROP_ROWS_PER_SECOND;
        const int return_tick = play->ticks + (int)(seconds * TICKS_PER_SECOND) +
                                breakout_steering_ticks(drop->position.x - arrival.x);
        if (BREAKOUT_BONUSES[drop->bonus].category == BONUS_CATEGORY_GOOD &&
            return_tick < arrival.tick && (!best || drop->position.y > best->position.y))
            best = drop;
    }
    return best;
}

static Move move_to_launch(const Play *play, float aim)
{
    const BreakoutState *state = breakout_state_of(play);
    const float x = FIELD_COLUMNS / 2.0f + aim * (float)(FIELD_COLUMNS - state->paddle.length) / 2;

    if (state->phase == BREAKOUT_PHASE_SERVE && fabsf(x - breakout_paddle_x(&state->paddle)) > 1)
        return move_toward(play, x);
    return play->bot_holds == BUTTON_COUNT || play->bot_holds == BUTTON_DOWN ? MOVE_ACTION
                                                                             : MOVE_DOWN;
}

Move breakout_steering_move(const Play *play, const PaddleIntent *intent)
{
    const BreakoutState *state = breakout_state_of(play);
    const float paddle_x = breakout_paddle_x(&state->paddle);

    if (state->ball_count == 0)
        return move_toward(play, paddle_x);
    for (int i = 0; i < state->ball_count; i++)
        if (state->balls[i].on_paddle)
            return move_to_launch(play, intent->aim);

    const BallArrival arrival = next_arrival(play, intent->arrival);
    const float target_x = arrival.x - intent->aim * breakout_paddle_half_length(&state->paddle);
    const BonusDrop *drop =
        intent->tactic == PADDLE_TACTIC_COLLECT ? drop_worth_fetching(play, arrival) : NULL;
    if (drop)
        return move_toward(play, drop->position.x);
    if (intent->tactic == PADDLE_TACTIC_WAIT &&
        play->ticks + breakout_steering_ticks(target_x - paddle_x) + SETTLE_TICKS < arrival.tick)
        return move_toward(play, paddle_x);
    return move_toward(play, target_x);
}

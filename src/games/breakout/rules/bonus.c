#include "games/breakout/rules/bonus.h"

#include <string.h>

#include "games/breakout/rules/ball.h"
#include "games/breakout/rules/paddle.h"

void breakout_bonus_end_all(BreakoutState *state)
{
    memset(state->bonus_ticks, 0, sizeof state->bonus_ticks);
}

static void extend_all(BreakoutState *state)
{
    for (int16_t *ticks = state->bonus_ticks; ticks < state->bonus_ticks + BONUS_COUNT; ticks++)
        if (*ticks > 0)
            *ticks = (int16_t)min_int(*ticks + BONUS_EXTENSION_TICKS, BONUS_MAX_TICKS);
}

static Bonus pick_random_bonus(BreakoutState *state, const BreakoutLevel *level)
{
    for (;;) {
        const Bonus bonus =
            (Bonus)random_int(&state->random, BONUS_NONE + 1, BONUS_LBREAKOUT_COUNT - 1);
        const bool is_unfair = BREAKOUT_BONUSES[bonus].category == BONUS_CATEGORY_UNFAIR;
        if (bonus != BONUS_RANDOM && (level->imported || !is_unfair))
            return bonus;
    }
}

static void count_coin(BreakoutState *state)
{
    int *coins = &state->carry.gear[BREAKOUT_GEAR_COINS];

    if (breakout_taken(state, BREAKOUT_UP_GOLD_RUSH) == 0 || ++*coins < GOLD_RUSH_COINS)
        return;
    *coins = 0;
    carry_add_life(&state->carry);
    breakout_notify(state, BREAKOUT_NOTICE_BONUS, BONUS_LIFE);
}

/* Handles every bonus except the random one and the joker, which stand for others. */
static void take_effect(BreakoutState *state, const BreakoutLevel *level, Bonus bonus)
{
    const BonusKind *kind = &BREAKOUT_BONUSES[bonus];

    carry_add_score(&state->carry, kind->points);
    popups_add(&state->popups, (Vec2){breakout_paddle_x(&state->paddle), PADDLE_ROW - 1},
               kind->points);
    state->bonus_ticks[kind->cancels] = 0;
    state->bonus_ticks[bonus] =
        (int16_t)max_int(state->bonus_ticks[bonus], kind->seconds * TICKS_PER_SECOND);
    switch (bonus) {
    case BONUS_LONGER:
    case BONUS_SHORTER:
        breakout_paddle_resize(&state->paddle, bonus == BONUS_LONGER ? 1 : -1);
        break;
    case BONUS_LIFE:
        carry_add_life(&state->carry);
        break;
    case BREAKOUT_COIN:
        count_coin(state);
        break;
    case BONUS_BALL:
        breakout_ball_add(state, level);
        break;
    case BONUS_SPLIT:
        breakout_ball_split(state, level, BALLS_MAX);
        break;
    case BONUS_CANCEL:
        breakout_bonus_end_all(state);
        break;
    case BONUS_TIME:
        extend_all(state);
        break;
    default:
        break;
    }
}

void breakout_bonus_collect_drops(BreakoutState *state, const BreakoutLevel *level)
{
    for (int i = 0; i < state->drop_count; i++)
        if (BREAKOUT_BONUSES[state->drops[i].bonus].category == BONUS_CATEGORY_GOOD)
            take_effect(state, level, state->drops[i].bonus);
    state->drop_count = 0;
}

void breakout_bonus_apply(BreakoutState *state, const BreakoutLevel *level, Bonus bonus)
{
    if (bonus == BONUS_RANDOM)
        bonus = pick_random_bonus(state, level);
    breakout_notify(state, BREAKOUT_NOTICE_BONUS, (int)bonus);
    if (bonus == BONUS_JOKER)
        breakout_bonus_collect_drops(state, level);
    else
        take_effect(state, level, bonus);
}

void breakout_bonus_tick(BreakoutState *state)
{
    for (int bonus = 0; bonus < BONUS_COUNT; bonus++)
        state->bonus_ticks[bonus] = (int16_t)max_int(0, state->bonus_ticks[bonus] - 1);
}

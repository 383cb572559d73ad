#include "games/breakout/rules/drops.h"

#include "games/breakout/rules/bonus.h"
#include "games/breakout/rules/paddle.h"

void breakout_drops_spawn(BreakoutState *state, Bonus bonus, Vec2 position)
{
    const float margin = BONUS_DROP_WIDTH / 2.0f;

    if (bonus == BONUS_NONE || state->drop_count == BONUS_DROPS_MAX)
        return;
    position.x = clamp_float(position.x, margin, FIELD_COLUMNS - margin);
    state->drops[state->drop_count++] = (BonusDrop){position, (uint8_t)bonus};
}

void breakout_drops_from_brick(BreakoutState *state, const BreakoutLevel *level, Bonus held,
                               Vec2 position)
{
    if (held == BONUS_NONE && level->drop_percent > 0 &&
        random_percent(&state->random, level->drop_percent))
        held = level->random_drops[random_int(&state->random, 0, level->random_drop_count - 1)];
    if (held == BONUS_NONE && breakout_bonus_is_active(state, BONUS_GOLD))
        held = BONUS_1000;
    breakout_drops_spawn(state, held, position);
}

static void move_drop(const BreakoutState *state, BonusDrop *drop)
{
    const BonusCategory category = BREAKOUT_BONUSES[drop->bonus].category;
    const Bonus magnet = category == BONUS_CATEGORY_GOOD ? BONUS_MAGNET : BONUS_BAD_MAGNET;
    const bool is_drawn = breakout_bonus_is_active(state, magnet) ||
                          (magnet == BONUS_MAGNET && breakout_taken(state, BREAKOUT_UP_MAGNET) > 0);

    drop->position.y += BONUS_DROP_ROWS_PER_SECOND * TICK_SECONDS;
    if (category != BONUS_CATEGORY_GAMBLE && is_drawn)
        drop->position.x = approach(drop->position.x, breakout_paddle_x(&state->paddle),
                                    BONUS_MAGNET_SPEED * TICK_SECONDS);
}

void breakout_drops_tick(BreakoutState *state, const BreakoutLevel *level)
{
    /* The count is read again after each drop, because catching a joker empties the pool. */
    for (int i = 0; i < state->drop_count;) {
        move_drop(state, &state->drops[i]);

        const BonusDrop drop = state->drops[i];
        const bool caught =
            drop.position.y >= PADDLE_ROW &&
            breakout_paddle_touches(state, box_around(drop.position, (Vec2){BONUS_DROP_WIDTH, 1}));
        if (caught || drop.position.y >= FIELD_ROWS)
            state->drops[i] = state->drops[--state->drop_count];
        else
            i++;
        if (caught)
            breakout_bonus_apply(state, level, drop.bonus);
    }
}

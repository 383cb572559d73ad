#include "games/breakout/rules/bonus.h"

#include <string.h>

#include "games/breakout/rules/ball.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/score.h"

void breakout_bonus_drop(Breakout *game, Bonus bonus, Vec2 position)
{
    const float margin = DROP_WIDTH / 2.0f;

    if (bonus == BONUS_NONE || game->drop_count == DROPS_MAX)
        return;
    position.x = clamp_float(position.x, margin, FIELD_COLUMNS - margin);
    game->drops[game->drop_count++] = (Drop){position, (uint8_t)bonus};
}

void breakout_bonus_release(Breakout *game, const Layout *layout, Bonus held, Vec2 position)
{
    if (held == BONUS_NONE && layout->drop_percent > 0 &&
        random_percent(&game->random, layout->drop_percent))
        held = layout->scatter[random_int(&game->random, 0, layout->scatter_count - 1)];
    if (held == BONUS_NONE && breakout_has(game, BONUS_GOLD))
        held = BONUS_1000;
    breakout_bonus_drop(game, held, position);
}

void breakout_bonus_end_all(Breakout *game)
{
    memset(game->effect_ticks, 0, sizeof game->effect_ticks);
}

static void extend_all(Breakout *game)
{
    for (int16_t *ticks = game->effect_ticks; ticks < game->effect_ticks + BONUS_COUNT; ticks++)
        if (*ticks > 0)
            *ticks = (int16_t)min_int(*ticks + EXTENSION_TICKS, EFFECT_MAX_TICKS);
}

static Bonus draw_lots(Breakout *game, const Layout *layout)
{
    for (;;) {
        const Bonus bonus = (Bonus)random_int(&game->random, BONUS_NONE + 1, BONUS_SPLIT - 1);
        const bool is_cruel = BREAKOUT_BONUSES[bonus].worth == WORTH_CRUEL;
        if (bonus != BONUS_RANDOM && (layout->imported || !is_cruel))
            return bonus;
    }
}

/* All but the two bonuses that stand for others. */
static void take_effect(Breakout *game, const Layout *layout, Bonus bonus)
{
    const BonusKind *kind = &BREAKOUT_BONUSES[bonus];

    carry_add_score(&game->carry, kind->points);
    game->effect_ticks[kind->ends] = 0;
    game->effect_ticks[bonus] =
        (int16_t)max_int(game->effect_ticks[bonus], kind->seconds * TICKS_PER_SECOND);
    switch (bonus) {
    case BONUS_LONGER:
    case BONUS_SHORTER:
        breakout_paddle_resize(&game->paddle, bonus == BONUS_LONGER ? 1 : -1);
        break;
    case BONUS_LIFE:
        game->carry.lives = min_int(game->carry.lives + 1, LIVES_MAX);
        break;
    case BONUS_BALL:
        breakout_ball_add(game, layout);
        break;
    case BONUS_SPLIT:
        breakout_ball_split(game, layout);
        break;
    case BONUS_CANCEL:
        breakout_bonus_end_all(game);
        break;
    case BONUS_TIME:
        extend_all(game);
        break;
    default:
        break;
    }
}

void breakout_bonus_collect(Breakout *game, const Layout *layout)
{
    for (int i = 0; i < game->drop_count; i++)
        if (BREAKOUT_BONUSES[game->drops[i].bonus].worth == WORTH_GOOD)
            take_effect(game, layout, game->drops[i].bonus);
    game->drop_count = 0;
}

void breakout_bonus_apply(Breakout *game, const Layout *layout, Bonus bonus)
{
    if (bonus == BONUS_RANDOM)
        bonus = draw_lots(game, layout);
    if (bonus == BONUS_JOKER)
        breakout_bonus_collect(game, layout);
    else
        take_effect(game, layout, bonus);
    breakout_announce(game, BREAKOUT_BONUSES[bonus].meaning, breakout_bonus_ink(bonus));
}

static void fall(const Breakout *game, Drop *drop)
{
    const Worth worth = BREAKOUT_BONUSES[drop->bonus].worth;
    const Bonus magnet = worth == WORTH_GOOD ? BONUS_MAGNET : BONUS_BAD_MAGNET;

    drop->position.y += DROP_ROWS_PER_SECOND * TICK_SECONDS;
    if (worth != WORTH_GAMBLE && breakout_has(game, magnet))
        drop->position.x = approach(drop->position.x, breakout_paddle_x(&game->paddle),
                                    MAGNET_SPEED * TICK_SECONDS);
}

void breakout_bonus_tick(Breakout *game, const Layout *layout)
{
    for (int bonus = 0; bonus < BONUS_COUNT; bonus++)
        game->effect_ticks[bonus] = (int16_t)max_int(0, game->effect_ticks[bonus] - 1);

    /* Forward and by the live count, because a joker empties the pool. */
    for (int i = 0; i < game->drop_count;) {
        fall(game, &game->drops[i]);

        const Drop drop = game->drops[i];
        const bool caught =
            drop.position.y >= PADDLE_ROW &&
            breakout_paddle_touches(game, box_around(drop.position, (Vec2){DROP_WIDTH, 1}));
        if (caught || drop.position.y >= FIELD_ROWS)
            game->drops[i] = game->drops[--game->drop_count];
        else
            i++;
        if (caught)
            breakout_bonus_apply(game, layout, drop.bonus);
    }
}

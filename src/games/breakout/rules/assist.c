/* First gifts, which leave the work to the player. Then lightning, which also gets at what no ball
 * can, so that every wall comes to an end. */
#include "games/breakout/rules/assist.h"

#include "games/breakout/rules/bonus.h"
#include "games/breakout/rules/bricks.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/score.h"
#include "games/breakout/rules/wall.h"

static const Bonus GIFTS[] = {BONUS_GUN, BONUS_ENERGY, BONUS_SPLIT};
#define GIFT_HEIGHT_ROWS 5.0f

bool breakout_help_may_leave(const Breakout *game, const Layout *layout)
{
    /* A wall that is coming down by itself needs no leaving. */
    return layout->help && !breakout_wall_is_collapsing(&game->wall) &&
           (game->help.leave_ticks > 0 ||
            breakout_wall_cleared_percent(&game->wall) >= LEAVE_PERCENT);
}

static void give(Breakout *game, int gifts_before)
{
    const Vec2 above_the_paddle = {breakout_paddle_x(&game->paddle), PADDLE_ROW - GIFT_HEIGHT_ROWS};
    breakout_bonus_drop(game, GIFTS[gifts_before % (int)COUNT_OF(GIFTS)], above_the_paddle);
}

/* From the top, where the bricks are hardest to get at. */
static void strike(Breakout *game, const Layout *layout)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (!breakout_must_break(game->wall.bricks[slot].kind))
            continue;
        game->help.strikes++;
        game->help.flash_ticks = LIGHTNING_FLASH_TICKS;
        game->help.struck = breakout_wall_center(&game->wall, layout, slot);
        breakout_announce(game, "lightning lends a hand", INK_YELLOW);
        breakout_bricks_strike(game, layout, slot, BLOW_LIGHTNING);
        return;
    }
}

static bool is_a_ball_in_flight(const Breakout *game)
{
    for (int i = 0; i < game->ball_count; i++)
        if (!game->balls[i].riding)
            return true;
    return false;
}

void breakout_help_tick(Breakout *game, const Layout *layout)
{
    Help *help = &game->help;

    if (breakout_help_may_leave(game, layout))
        help->leave_ticks++;
    if (!layout->help || !is_a_ball_in_flight(game))
        return;

    const int stalled = ++help->stalled_ticks;
    const int patience = game->wall.left.bricks <= LAST_BRICKS && game->wall.left.core_hits == 0
                             ? LAST_BRICKS_LIGHTNING_TICKS
                             : LIGHTNING_AFTER_TICKS;
    if (stalled >= patience && (stalled - patience) % LIGHTNING_TICKS == 0)
        strike(game, layout);
    else if (stalled % GIFT_TICKS == 0)
        give(game, stalled / GIFT_TICKS - 1);
}

/* A stalled player first gets gifts, which still leave the work to the player. Later, lightning
 * breaks bricks, even those that no ball can reach, so that every wall ends. A wall with
 * arcs has those in place of both. */
#include "games/breakout/rules/assist.h"

#include "games/breakout/rules/arcs.h"
#include "games/breakout/rules/bricks.h"
#include "games/breakout/rules/drops.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/wall.h"

static const Bonus GIFTS[] = {BONUS_GUN, BONUS_ENERGY, BONUS_SPLIT};
#define GIFT_HEIGHT_ROWS 5.0f

bool breakout_assist_can_skip(const BreakoutState *state, const BreakoutLevel *level)
{
    return level->assists && !state->trial && level->par_seconds == 0 &&
           state->wall.initial.core_hits == 0 &&
           (state->assist.skippable_ticks > 0 ||
            breakout_wall_cleared_percent(&state->wall) >= WALL_SKIP_PERCENT);
}

static void drop_gift(BreakoutState *state, int gifts_before)
{
    const Vec2 above_the_paddle = {breakout_paddle_x(&state->paddle),
                                   PADDLE_ROW - GIFT_HEIGHT_ROWS};
    breakout_drops_spawn(state, GIFTS[gifts_before % (int)COUNT_OF(GIFTS)], above_the_paddle);
}

/* Strikes the topmost brick, because those are the hardest to reach. While a core stands it
 * strikes only cores, which would otherwise rebuild what it takes. */
static void strike_lightning(BreakoutState *state, const BreakoutLevel *level)
{
    for (int slot = 0; slot < WALL_SLOT_COUNT; slot++) {
        const int kind = state->wall.bricks[slot].kind;
        if (state->wall.remaining.core_hits > 0 ? kind != BRICK_CORE
                                                : !breakout_brick_must_break(kind))
            continue;
        const Vec2 sky = {breakout_wall_center(&state->wall, level, slot).x, 0};
        breakout_bricks_strike(state, level, slot, sky);
        return;
    }
}

static bool is_a_ball_in_flight(const BreakoutState *state)
{
    for (int i = 0; i < state->ball_count; i++)
        if (!state->balls[i].on_paddle)
            return true;
    return false;
}

static void tick_gifts_and_lightning(BreakoutState *state, const BreakoutLevel *level)
{
    const int stalled = ++state->assist.stalled_ticks;
    const int lightning_delay =
        state->wall.remaining.bricks <= LIGHTNING_FEW_BRICKS && state->wall.remaining.core_hits == 0
            ? LIGHTNING_FEW_BRICKS_AFTER_TICKS
            : LIGHTNING_AFTER_TICKS;
    if (stalled >= lightning_delay && (stalled - lightning_delay) % LIGHTNING_PERIOD_TICKS == 0)
        strike_lightning(state, level);
    else if (stalled % ASSIST_GIFT_TICKS == 0)
        drop_gift(state, stalled / ASSIST_GIFT_TICKS - 1);
}

void breakout_assist_tick(BreakoutState *state, const BreakoutLevel *level)
{
    if (breakout_assist_can_skip(state, level))
        state->assist.skippable_ticks++;
    if (level->arcs && state->phase == BREAKOUT_PHASE_RALLY)
        breakout_arcs_tick(state, level);
    else if (level->assists && is_a_ball_in_flight(state))
        tick_gifts_and_lightning(state, level);
}

#include "games/breakout/rules/score.h"

#include "games/breakout/rules/speed.h"

int breakout_score_multiplier(const BreakoutState *state, const BreakoutLevel *level)
{
    const int combo = level->scoring == BRICK_SCORING_COMBO
                          ? min_int(1 + state->streak / BRICKS_PER_COMBO, BRICK_COMBO_MAX)
                          : 1;
    return combo << breakout_speed_doublings(state, level);
}

int breakout_score_brick(BreakoutState *state, const BreakoutLevel *level, const Brick *brick)
{
    const int worth = BREAKOUT_BRICKS[brick->kind].points * (brick->loose ? BRICK_FALL_WORTH : 1);
    const int points = level->scoring == BRICK_SCORING_COMBO ? worth : 1;
    const int multiplier = breakout_score_multiplier(state, level);

    carry_add_score(&state->carry, points * multiplier);
    state->streak++;
    state->best_streak = max_int(state->best_streak, state->streak);
    if (breakout_score_multiplier(state, level) > multiplier && state->notice.ticks_left == 0)
        breakout_notify(state, BREAKOUT_NOTICE_COMBO, multiplier + 1);
    return points * multiplier;
}

void breakout_score_wall(BreakoutState *state, const BreakoutLevel *level)
{
    const int ticks_saved =
        max_int(0, (WALL_PAR_SECONDS - state->misses * WALL_SECONDS_PER_MISS) * TICKS_PER_SECOND -
                       state->ticks);

    if (level->scoring != BRICK_SCORING_COMBO || state->wall.initial.bricks == 0)
        return;
    state->award = WALL_CLEAR_POINTS +
                   ticks_saved * WALL_POINTS_PER_SECOND_SAVED / TICKS_PER_SECOND +
                   (state->misses == 0 ? WALL_FLAWLESS_POINTS : 0);
    carry_add_score(&state->carry, state->award);
}

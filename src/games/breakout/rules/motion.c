/* Sliding rows. They move a whole column at a time, as the screen shows them, and wait while a ball
 * is in the way, so a brick never lands on a ball or crushes one. */
#include "games/breakout/rules/wall.h"

/* The step (-1, 0 or 1) that brings the rows' middle nearer to `column` within the field. */
static int step_toward(const RowMotion *motion, const RowSlide *slide, int column)
{
    const int centered = (motion->min_shift + motion->max_shift) / 2;
    const int wanted =
        clamp_int(centered + column - FIELD_COLUMNS / 2, motion->min_shift, motion->max_shift);
    return clamp_int(wanted - slide->shift, -1, 1);
}

static int sway_step(const RowMotion *motion, RowSlide *slide)
{
    const int next = slide->shift + slide->direction;
    if (next >= motion->min_shift && next <= motion->max_shift)
        return slide->direction;
    slide->direction = -slide->direction;
    return 0;
}

static int next_step(const BreakoutState *state, const RowMotion *motion, RowSlide *slide)
{
    switch ((RowMotionKind)motion->kind) {
    case ROW_MOTION_SWAY:
        return sway_step(motion, slide);
    case ROW_MOTION_GUARD:
        return state->ball_count > 0
                   ? step_toward(motion, slide, cell_of(state->balls[0].position.x))
                   : 0;
    case ROW_MOTION_HUNT:
        return step_toward(motion, slide, state->paddle.column);
    case ROW_MOTION_BELT:
        break;
    }
    return slide->direction;
}

static float core_damage_speedup(const Wall *wall)
{
    const int hits_taken = wall->initial.core_hits - wall->remaining.core_hits;
    return 1 +
           WALL_CORE_SPEED_GAIN * (float)hits_taken / (float)max_int(wall->initial.core_hits, 1);
}

void breakout_wall_slide_rows(BreakoutState *state, const BreakoutLevel *level)
{
    const float factor =
        breakout_difficulty(state->difficulty).speed_factor * core_damage_speedup(&state->wall);

    for (int i = 0; i < level->motion_count; i++) {
        const RowMotion *motion = &level->motions[i];
        RowSlide *slide = &state->wall.slides[i];

        slide->pending_columns += fabsf(motion->speed) * factor * TICK_SECONDS;
        if (slide->pending_columns < 1)
            continue;

        const int before = slide->shift;
        slide->shift = (before + next_step(state, motion, slide)) % FIELD_COLUMNS;
        if (breakout_wall_covers_a_ball(state, level)) {
            slide->shift = before;
            slide->pending_columns = 1;
        } else {
            slide->pending_columns = min_float(slide->pending_columns - 1, 1);
        }
    }
}

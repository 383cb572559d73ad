/* Rows move a whole column at a time, as the screen shows them, and wait while a ball is in the
 * way. So a brick never lands on a ball or crushes one. */
#include "games/breakout/rules/motion.h"

#include "games/breakout/rules/wall.h"

/* The way that brings the middle of the rows nearer to a column, as far as the sides allow. */
static int way_toward(const Motion *motion, const Slide *slide, int column)
{
    const int centered = (motion->least_shift + motion->most_shift) / 2;
    const int wanted =
        clamp_int(centered + column - FIELD_COLUMNS / 2, motion->least_shift, motion->most_shift);
    return clamp_int(wanted - slide->shift, -1, 1);
}

static int way_of_sway(const Motion *motion, Slide *slide)
{
    const int next = slide->shift + slide->direction;
    if (next >= motion->least_shift && next <= motion->most_shift)
        return slide->direction;
    slide->direction = -slide->direction;
    return 0;
}

static int next_way(const Breakout *game, const Motion *motion, Slide *slide)
{
    switch ((MotionKind)motion->kind) {
    case MOTION_SWAY:
        return way_of_sway(motion, slide);
    case MOTION_GUARD:
        return game->ball_count > 0 ? way_toward(motion, slide, cell_of(game->balls[0].position.x))
                                    : 0;
    case MOTION_HUNT:
        return way_toward(motion, slide, game->paddle.column);
    case MOTION_BELT:
        break;
    }
    return slide->direction;
}

static float frenzy_of(const Wall *wall)
{
    const int hits_taken = wall->at_start.core_hits - wall->left.core_hits;
    return 1 + FRENZY_GAIN * (float)hits_taken / (float)max_int(wall->at_start.core_hits, 1);
}

void breakout_motion_tick(Breakout *game, const Layout *layout)
{
    const float factor = breakout_challenge(game->difficulty).speed_factor * frenzy_of(&game->wall);

    for (int i = 0; i < layout->motion_count; i++) {
        const Motion *motion = &layout->motions[i];
        Slide *slide = &game->wall.slides[i];

        slide->owed += fabsf(motion->speed) * factor * TICK_SECONDS;
        if (slide->owed < 1)
            continue;

        const int before = slide->shift;
        slide->shift = (before + next_way(game, motion, slide)) % FIELD_COLUMNS;
        if (breakout_wall_covers_a_ball(game, layout)) {
            slide->shift = before;
            slide->owed = 1;
        } else {
            slide->owed = min_float(slide->owed - 1, 1);
        }
    }
}

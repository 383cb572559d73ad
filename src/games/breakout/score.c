#include "games/breakout/score.h"

#include "games/breakout/speed.h"

int breakout_score_multiplier(const Breakout *game, const Layout *layout)
{
    const int combo = layout->scoring == SCORING_COMBO
                          ? min_int(1 + game->streak / BRICKS_PER_COMBO, COMBO_MAX)
                          : 1;
    return combo << breakout_speed_doublings(game, layout);
}

void breakout_score_brick(Breakout *game, const Layout *layout, const BrickKind *kind)
{
    const int points = layout->scoring == SCORING_COMBO ? kind->points : 1;

    carry_add_score(&game->carry, points * breakout_score_multiplier(game, layout));
    game->streak++;
    game->best_streak = max_int(game->best_streak, game->streak);
}

void breakout_score_wall(Breakout *game, const Layout *layout)
{
    const int seconds_saved = max_int(0, PAR_SECONDS - game->ticks / TICKS_PER_SECOND);

    if (layout->scoring != SCORING_COMBO || game->wall.at_start.bricks == 0)
        return;
    game->award = CLEAR_POINTS + seconds_saved * POINTS_PER_SECOND_SAVED +
                  (game->misses == 0 ? FLAWLESS_POINTS : 0);
    carry_add_score(&game->carry, game->award);
}

void breakout_announce(Breakout *game, const char *text, Ink ink, int ticks)
{
    /* What was given more time is not pushed aside before it could be read. */
    if (game->notice.ticks_left > ticks)
        return;
    game->notice = (Notice){.ink = ink, .ticks_left = ticks};
    span_to_ascii(span_of(text), game->notice.text, sizeof game->notice.text);
}

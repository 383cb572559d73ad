#include "games/breakout/rules/score.h"

#include <stdio.h>

#include "games/breakout/rules/speed.h"

int breakout_score_multiplier(const Breakout *game, const Layout *layout)
{
    const int combo = layout->scoring == SCORING_COMBO
                          ? min_int(1 + game->streak / BRICKS_PER_COMBO, COMBO_MAX)
                          : 1;
    return combo << breakout_speed_doublings(game, layout);
}

static void announce_combo(Breakout *game, int multiplier)
{
    char text[sizeof game->notice.text];
    snprintf(text, sizeof text, "combo x%d", multiplier);
    breakout_announce(game, text, INK_YELLOW);
}

void breakout_score_brick(Breakout *game, const Layout *layout, const BrickKind *kind)
{
    const int points = layout->scoring == SCORING_COMBO ? kind->points : 1;
    const int multiplier = breakout_score_multiplier(game, layout);

    carry_add_score(&game->carry, points * multiplier);
    game->streak++;
    game->best_streak = max_int(game->best_streak, game->streak);
    if (breakout_score_multiplier(game, layout) > multiplier && game->notice.ticks_left == 0)
        announce_combo(game, multiplier + 1);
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

void breakout_announce(Breakout *game, const char *text, Ink ink)
{
    game->notice = (Notice){.ink = ink, .ticks_left = NOTICE_TICKS};
    span_to_ascii(span_of(text), game->notice.text, sizeof game->notice.text);
}

#include "games/breakout/draw/report.h"

#include <ctype.h>
#include <string.h>

#include "games/breakout/rules/assist.h"
#include "games/breakout/rules/score.h"
#include "games/breakout/rules/wall.h"

static void report_results(const Breakout *game, const Layout *layout, Report *report)
{
    report_add(report, "CLEARED", INK_PLAIN, "%d%%", breakout_wall_cleared_percent(&game->wall));
    report_add_time(report, "TIME", INK_PLAIN, game->ticks);
    if (layout->scoring == SCORING_COMBO)
        report_add(report, "STREAK", INK_PLAIN, "%d bricks", game->best_streak);
    else
        report_add(report, "CATCHES", INK_PLAIN, "%d", game->catches);
    if (game->award > 0)
        report_add(report, game->misses == 0 ? "FLAWLESS" : "AWARD", INK_YELLOW, "+%d",
                   game->award);
    if (game->forgiven)
        report_add(report, "LIFE BACK", INK_GREEN, "+1");
}

static void report_timer(Report *report, Bonus bonus, int ticks)
{
    char label[sizeof report->rows[0].label];

    span_to_ascii(span_of(BREAKOUT_BONUSES[bonus].name), label, sizeof label);
    for (char *letter = label; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    report_add(report, label, breakout_bonus_ink(bonus), "%ds",
               (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
}

void breakout_panel_report(const Breakout *game, const Layout *layout, Report *report)
{
    const int multiplier = breakout_score_multiplier(game, layout);

    if (game->outcome != OUTCOME_PLAYING) {
        report_results(game, layout, report);
        return;
    }
    /* First, because a narrow HUD has room for three or four figures. */
    for (int bonus = 0; bonus < BONUS_COUNT; bonus++)
        if (game->effect_ticks[bonus] > 0)
            report_timer(report, (Bonus)bonus, game->effect_ticks[bonus]);
    if (game->wall.left.core_hits > 0)
        report_add(report, "CORE", INK_MAGENTA, "%d", game->wall.left.core_hits);
    report_add(report, layout->scoring == SCORING_COMBO ? "COMBO" : "WORTH",
               multiplier > 1 ? INK_YELLOW : INK_PLAIN, "x%d", multiplier);
    if (layout->speedup == SPEEDUP_DOUBLING)
        report_add(report, "CATCHES", INK_PLAIN, "%d", game->catches);
    if (breakout_help_may_leave(game, layout))
        report_add(report, "ENTER", INK_CYAN, "leaves");
    report_add(report, "BRICKS", INK_PLAIN, "%d", game->wall.left.bricks);
}

static void add_bricks(const Layout *layout, Legend *legend, bool plain)
{
    for (int index = BRICK_KIND_COUNT - 1; index > BRICK_NONE; index--) {
        const BrickKind *kind = &BREAKOUT_BRICKS[index];
        if (((kind->traits & TRAIT_PLAIN) != 0) == plain &&
            memchr(layout->bricks, index, sizeof layout->bricks))
            legend_add(legend, breakout_brick_look(kind, kind->hits), kind->ink, kind->meaning);
    }
}

/* Points speak for themselves, and would crowd the start card. */
static void add_bonus(Legend *legend, Bonus bonus)
{
    const BonusKind *kind = &BREAKOUT_BONUSES[bonus];
    if (bonus != BONUS_NONE && kind->points == 0)
        legend_add(legend, kind->look, breakout_bonus_ink(bonus), kind->meaning);
}

static void add_held_bonuses(const Layout *layout, Legend *legend)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const Bonus bonus = layout->bonuses[slot];
        const char *mark = breakout_layout_gift_mark(layout, layout->bricks[slot], bonus);

        if (mark)
            legend_add(legend, mark, INK_REVERSE,
                       BREAKOUT_BONUSES[bonus].worth == WORTH_GOOD ? "holds a gift"
                                                                   : "holds a risk");
        if (layout->bricks[slot] != BRICK_NONE)
            add_bonus(legend, bonus);
    }
}

void breakout_panel_legend(const Layout *layout, Legend *legend)
{
    add_bricks(layout, legend, false);
    /* A wall names first the drop that it brings in, and the start card has room for few. */
    add_bonus(legend, layout->scatter[0]);
    add_held_bonuses(layout, legend);
    for (int i = 0; i < layout->scatter_count; i++)
        add_bonus(legend, layout->scatter[i]);
    add_bricks(layout, legend, true);
    legend_add(legend, "[===]", INK_PLAIN, layout->aim ? "its ends aim wide" : "your paddle");
}

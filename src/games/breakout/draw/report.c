/* The rows of the HUD, the results card and the legend. */
#include "games/breakout/draw/draw.h"

#include <ctype.h>
#include <string.h>

#include "games/breakout/draw/looks.h"
#include "games/breakout/rules/assist.h"
#include "games/breakout/rules/score.h"
#include "games/breakout/rules/wall.h"

static void report_results(const BreakoutState *state, const BreakoutLevel *level, Report *report)
{
    report_add(report, "CLEARED", STYLE_TEXT, "%d%%", breakout_wall_cleared_percent(&state->wall));
    report_add_time(report, "TIME", STYLE_TEXT, state->ticks);
    if (level->scoring == BRICK_SCORING_COMBO)
        report_add(report, "STREAK", STYLE_TEXT, "%d bricks", state->best_streak);
    else
        report_add(report, "CATCHES", STYLE_TEXT, "%d", state->catches);
    if (state->award > 0)
        report_add(report, state->misses == 0 ? "FLAWLESS" : "AWARD", STYLE_HEADING, "+%d",
                   state->award);
    if (state->life_restored)
        report_add(report, "LIFE BACK", STYLE_GOOD, "+1");
}

static int seconds_left(int ticks)
{
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

static void report_timer(Report *report, Bonus bonus, int ticks)
{
    char label[sizeof report->rows[0].label];

    span_to_ascii(span_of(BREAKOUT_BONUSES[bonus].name), label, sizeof label);
    for (char *letter = label; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    report_add(report, label,
               BREAKOUT_BONUSES[bonus].category == BONUS_CATEGORY_GOOD ? STYLE_GOOD : STYLE_BAD,
               "%ds", seconds_left(ticks));
}

/* The hits that the cores can still take, as a bar and a number. */
static void report_core(const Wall *wall, Report *report)
{
    static const char BARS[] = "########........";
    const int length = (int)strlen(BARS) / 2;
    const int lost =
        length * (wall->initial.core_hits - wall->remaining.core_hits) / wall->initial.core_hits;

    report_add(report, "CORE", STYLE_BAD, "%.*s %d", length, BARS + lost,
               wall->remaining.core_hits);
}

void breakout_report(const BreakoutState *state, const BreakoutLevel *level, Report *report)
{
    const int multiplier = breakout_score_multiplier(state, level);

    if (state->outcome != OUTCOME_PLAYING) {
        report_results(state, level, report);
        return;
    }
    /* Timers come first, because a narrow HUD has room for only three or four rows. */
    if (breakout_clock_ticks(state, level) > 0)
        report_add(report, "CLOCK", STYLE_HEADING, "%ds",
                   seconds_left(breakout_clock_ticks(state, level)));
    for (int bonus = 0; bonus < BONUS_COUNT; bonus++)
        if (state->bonus_ticks[bonus] > 0)
            report_timer(report, (Bonus)bonus, state->bonus_ticks[bonus]);
    if (state->wall.remaining.core_hits > 0)
        report_core(&state->wall, report);
    report_add(report, level->scoring == BRICK_SCORING_COMBO ? "COMBO" : "WORTH",
               multiplier > 1 ? STYLE_HEADING : STYLE_TEXT, "x%d", multiplier);
    if (breakout_taken(state, BREAKOUT_UP_GOLD_RUSH) > 0)
        report_add(report, "COINS", STYLE_TEXT, "%d/%d", state->carry.gear[BREAKOUT_GEAR_COINS],
                   GOLD_RUSH_COINS);
    if (level->speedup == BALL_SPEEDUP_DOUBLING)
        report_add(report, "CATCHES", STYLE_TEXT, "%d", state->catches);
    if (breakout_assist_can_skip(state, level))
        report_add(report, "EXIT", STYLE_GOOD, "open");
    report_add(report, "BRICKS", STYLE_TEXT, "%d", state->wall.remaining.bricks);
}

static void add_bricks(const BreakoutLevel *level, Legend *legend, bool plain)
{
    for (int index = BRICK_KIND_COUNT - 1; index > BRICK_NONE; index--) {
        const BrickKind *kind = &BREAKOUT_BRICKS[index];
        const BrickLook *look = &BREAKOUT_BRICK_LOOKS[index];
        if (((kind->flags & BRICK_FLAG_PLAIN) != 0) == plain &&
            memchr(level->bricks, index, sizeof level->bricks))
            legend_add(legend, breakout_brick_glyphs(index, kind->hits)->small, look->style,
                       look->meaning);
    }
}

/* Point bonuses are left out: they explain themselves, and would crowd the start card. */
static void add_bonus(Legend *legend, Bonus bonus)
{
    const BonusLook *look = &BREAKOUT_BONUS_LOOKS[bonus];
    if (bonus != BONUS_NONE && BREAKOUT_BONUSES[bonus].points == 0)
        legend_add(legend, look->glyphs, breakout_drop_style(bonus), look->meaning);
}

static void add_held_bonuses(const BreakoutLevel *level, Legend *legend)
{
    for (int slot = 0; slot < WALL_SLOT_COUNT; slot++) {
        const Bonus bonus = level->bonuses[slot];
        const BrickGlyphs *gift = breakout_gift_glyphs(level, level->bricks[slot], bonus);

        if (gift)
            legend_add(legend, gift->small, BREAKOUT_STYLE_WHITE,
                       BREAKOUT_BONUSES[bonus].category == BONUS_CATEGORY_GOOD ? "holds a gift"
                                                                               : "holds a risk");
        if (level->bricks[slot] != BRICK_NONE)
            add_bonus(legend, bonus);
    }
}

void breakout_legend(const BreakoutLevel *level, Legend *legend)
{
    if (level->armour > 0)
        legend_add(legend, breakout_brick_glyphs(BRICK_PLAIN_D, 1 + level->armour)->small,
                   BREAKOUT_STYLE_RED, "armoured");
    add_bricks(level, legend, false);
    /* A level lists the drop that it introduces first. That drop goes early in the legend, because
     * the start card shows few rows. */
    add_bonus(legend, level->random_drops[0]);
    add_held_bonuses(level, legend);
    for (int i = 0; i < level->random_drop_count; i++)
        add_bonus(legend, level->random_drops[i]);
    add_bricks(level, legend, true);
    legend_add(legend, "O", BREAKOUT_STYLE_BALL, "the ball");
    legend_add(legend, "[===]", BREAKOUT_STYLE_PADDLE,
               level->aim ? "its ends aim wide" : "your paddle");
}

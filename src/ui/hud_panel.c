#include "ui/hud_panel.h"

#include <stdio.h>
#include <string.h>

#include "engine/medals.h"
#include "ui/paint.h"
#include "ui/result_text.h"

enum { FIGURES_WIDTH = 17, SCORE_ROW = 3, MEDALS_ROW = 37 };

static void draw_figure(Canvas *column, int y, const char *label, const char *value, Style style)
{
    canvas_text(column, 0, y, label, STYLE_NOTE);
    canvas_text(column, column->width - (int)strlen(value), y, value, style);
}

static void draw_number(Canvas *column, int y, const char *label, int number)
{
    char value[16];

    snprintf(value, sizeof value, "%d", number);
    draw_figure(column, y, label, value, STYLE_POPUP);
}

/* As wide as fits. A score that is too long is given in thousands. */
static void draw_large_score(Canvas *panel, int y, int score)
{
    const int room = panel->width - 2;
    char digits[16];

    snprintf(digits, sizeof digits, "%d", score);
    if (blocks_width(digits) > room)
        snprintf(digits, sizeof digits, "%dK", score / 1000);

    const int width = blocks_width(digits);
    const int scale = 2 * width <= room ? 2 : 1;
    if (width <= panel->width)
        blocks_text(panel, (panel->width - scale * width) / 2, y, digits,
                    (BlockPen){scale, 1, STYLE_LOGO, true});
}

/* Returns the row after the last. */
static int draw_report(Canvas *column, int y, int step, const Report *report)
{
    for (int i = 0; i < report->count; i++, y += step)
        draw_figure(column, y, report->rows[i].label, report->rows[i].value, report->rows[i].style);
    return y;
}

static void draw_medals(Canvas *column, int y, const Level *level, const Medals *medals)
{
    for (Medal medal = medal_after(medals, MEDAL_NONE); medal != MEDAL_NONE;
         medal = medal_after(medals, medal))
        draw_figure(column, y++, MEDAL_NAMES[medal],
                    result_text(level->timed, medals->needs[medal]).text, medal_style(medal));
}

/* As many as fit above row `end`, and then how many more there are. */
static void draw_build(Canvas *column, int y, int end, const Play *play)
{
    int left = 0;

    for (int i = 0; i < UPGRADE_MAX; i++)
        left += play->build.counts[i] > 0;
    for (int i = 0; i < UPGRADE_MAX && left > 0 && y < end; i++) {
        const int count = play->build.counts[i];
        if (y == end - 1 && left > 1)
            canvas_printf(column, 0, y++, STYLE_NOTE, "and %d more", left);
        else if (count > 0)
            canvas_printf(column, 0, y++, STYLE_KEY, count > 1 ? "%s x%d" : "%s",
                          play->game->gauntlet->upgrades[i].name, count);
        left -= count > 0;
    }
}

void hud_panel_draw(Canvas *panel, const LevelSet *set, const Play *play, const Report *report,
                    const HudExtras *extras)
{
    const bool is_large = panel->scale > 1 && panel->theme->look == LOOK_FULL && !panel->sparse;
    const int width = panel->scale > 1 ? panel->width - 4 : FIGURES_WIDTH;
    const int step = panel->scale;
    Canvas column = canvas_window(panel, 2, 0, width, panel->height);
    int y = SCORE_ROW;

    canvas_fill(panel, 0, 0, panel->width, panel->height, ' ', STYLE_PANEL);
    canvas_fill(panel, 0, 0, panel->width, 2, ' ', STYLE_TRAY);
    canvas_text(&column, 0, 0, paint_capitalised(set->game->name).text, STYLE_TITLE);
    canvas_text(&column, 0, 1, extras->kind ? extras->kind : set->name, STYLE_KEY);
    if (is_large) {
        draw_large_score(panel, y, play->status.carry.score);
        y += BLOCK_LETTER_ROWS + 1;
    }
    draw_number(&column, y, "SCORE", play->status.carry.score);
    if (!play->free_lives)
        draw_number(&column, y + step, "LIVES", play->status.carry.lives);
    y = draw_report(&column, y + step + 2, 1, &extras->pace);
    y = draw_report(&column, y + (extras->pace.count > 0), step, report);
    draw_build(&column, y + 1, FIELD_ROWS * step + 1, play);
    if (y < MEDALS_ROW && step > 1)
        draw_medals(&column, MEDALS_ROW, play->level, &extras->medals);
    if (play->level->author[0]) {
        y = FIELD_ROWS * step - 2;
        canvas_text(&column, 0, y, "by", STYLE_NOTE);
        paint_wrapped(&column, y + 1, play->level->author, STYLE_KEY);
    }
    canvas_fill(panel, 0, FIELD_ROWS * step + 1, panel->width, 1, ' ', STYLE_TRAY);
}

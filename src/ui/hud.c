#include "ui/hud.h"

#include <string.h>

#include "ui/paint.h"

enum {
    PANEL_WIDTH = 17,
    PANEL_COLUMN = MIN_WIDTH + 2,
    FULL_WIDTH = 80,
    WIDEST_WORLD = 250,
    TALLEST_WORLD = 70,
};

static bool has_panel(const Canvas *screen, const Game *game)
{
    return !game->fills_screen && screen->width >= FULL_WIDTH;
}

/* The field, its frame, the panel and the foot. */
static Canvas layout_area(const Canvas *screen, const Game *game)
{
    if (game->fills_screen)
        return paint_centered_window(screen, WIDEST_WORLD, TALLEST_WORLD);
    return paint_centered_window(screen, has_panel(screen, game) ? FULL_WIDTH : MIN_WIDTH,
                                 MIN_HEIGHT + 1);
}

Canvas hud_field(const Canvas *screen, const Game *game)
{
    const Canvas area = layout_area(screen, game);
    return game->fills_screen ? canvas_window(&area, 0, 1, area.width, area.height - 1)
                              : canvas_window(&area, 1, 1, FIELD_COLUMNS, FIELD_ROWS);
}

/* Returns the column after the last figure. */
static int draw_top_row(Canvas *row, const Status *status, const Report *report)
{
    int x = canvas_printf(row, 0, 0, INK_PLAIN, " SCORE %d  LIVES %d ", status->carry.score,
                          status->carry.lives);

    for (int i = 0; i < report->count; i++) {
        const char *label = report->rows[i].label;
        const char *value = report->rows[i].value;
        if (x + (int)(strlen(label) + strlen(value)) + 3 > row->width)
            break;
        x = canvas_printf(row, x, 0, INK_PLAIN, " %s ", label);
        x = canvas_printf(row, x, 0, report->rows[i].ink, "%s ", value);
    }
    return x;
}

static void draw_figure(Canvas *panel, int y, const char *label, const char *value, Ink ink)
{
    canvas_text(panel, 0, y, label, INK_PLAIN);
    canvas_text(panel, panel->width - (int)strlen(value), y, value, ink);
}

static void draw_panel(Canvas *panel, const LevelSet *set, const Play *play, const Report *report)
{
    canvas_text(panel, 0, 0, paint_capitalised(set->game->name).text, INK_TITLE);
    canvas_text(panel, 0, 1, set->name, INK_KEY);
    canvas_printf(panel, 0, 3, INK_PLAIN, "SCORE %11d", play->status.carry.score);
    canvas_printf(panel, 0, 4, INK_PLAIN, "LIVES %11d", play->status.carry.lives);
    for (int i = 0; i < report->count; i++)
        draw_figure(panel, 6 + i, report->rows[i].label, report->rows[i].value,
                    report->rows[i].ink);
    if (play->level->author[0]) {
        canvas_text(panel, 0, FIELD_ROWS - 2, "by", INK_PLAIN);
        paint_wrapped(panel, FIELD_ROWS - 1, play->level->author, INK_KEY);
    }
}

void hud_draw(Canvas *screen, const LevelSet *set, const Play *play, int number, const char *footer)
{
    const Game *game = play->game;
    const Caption caption = paint_caption(set, play->level, number);
    Canvas area = layout_area(screen, game);
    Canvas field = hud_field(screen, game);
    Canvas top = canvas_window(&area, game->fills_screen ? 0 : 1, 0, field.width, 1);
    Report report;

    report.count = 0;
    game->draw(play->state, play->level, &field);
    game->report(play->state, play->level, &report);
    if (!game->fills_screen) {
        Canvas below = canvas_window(&area, 0, MIN_HEIGHT, MIN_WIDTH, 1);
        Canvas frame = canvas_window(&area, 0, 0, MIN_WIDTH, MIN_HEIGHT);
        paint_field_frame(&frame);
        canvas_centered(&below, 0, footer, INK_PLAIN);
    }
    if (has_panel(screen, game)) {
        Canvas panel = canvas_window(&area, PANEL_COLUMN, 0, PANEL_WIDTH, MIN_HEIGHT);
        draw_panel(&panel, set, play, &report);
        canvas_printf(&top, 1, 0, INK_PLAIN, " %s ", caption.text);
        return;
    }
    const int caption_column = top.width - text_columns(caption.text) - 2;
    if (draw_top_row(&top, &play->status, &report) <= caption_column)
        canvas_printf(&top, caption_column, 0, INK_KEY, " %s ", caption.text);
}

#include "ui/hud.h"

#include <stdio.h>
#include <string.h>

#include "engine/themes.h"
#include "ui/hud_panel.h"
#include "ui/paint.h"
#include "ui/scenery.h"

enum { PANEL_WIDTH = 20, WIDEST_PANEL = 36 };

/* In a narrow HUD, only this many of the game's figures count for more than the pace. */
enum { FIGURES_BEFORE_PACE = 2 };

/* Scenery that drifts must step on multiples of this, or the margins would lag behind the field. */
enum { MARGIN_PERIOD_TICKS = TICKS_PER_SECOND / 4 };
enum { FIGURE_PERIOD_TICKS = TICKS_PER_SECOND / 2 };

typedef struct {
    int scale;
    int panel_width; /* 0 without one */
    Canvas area;     /* the field, its frame, the panel and the footer */
    Canvas field;
} Layout;

int hud_scale(const Canvas *screen)
{
    return screen->width >= DOUBLE_WIDTH && screen->height >= DOUBLE_HEIGHT ? screen->scale : 1;
}

static Layout layout_of(const Canvas *screen, const Game *game)
{
    Layout layout = {.scale = hud_scale(screen)};
    const int width = FIELD_COLUMNS * layout.scale;
    const int height = FIELD_ROWS * layout.scale;

    if (game->fills_screen) {
        layout.area = paint_centered_window(screen, WIDEST_WORLD * layout.scale,
                                            TALLEST_WORLD * layout.scale);
        layout.field = canvas_window(&layout.area, 0, 1, layout.area.width, layout.area.height - 1);
    } else {
        /* Where there is room for a panel on both sides, the field itself is centred. */
        const int spare = screen->width - width - 2;
        const int widest = layout.scale > 1 ? WIDEST_PANEL : PANEL_WIDTH;
        const int panel = spare >= PANEL_WIDTH ? min_int(spare, widest) : 0;
        const int left = spare >= 2 * panel ? spare / 2 : (spare - panel) / 2;
        layout.panel_width = panel;
        layout.area = canvas_window(screen, left, max_int(0, screen->height - height - 2) / 2,
                                    width + 2 + panel, height + 2);
        layout.field = canvas_window(&layout.area, 1, 1, width, height);
    }
    layout.field.scale = layout.scale;
    return layout;
}

Canvas hud_field(const Canvas *screen, const Game *game)
{
    return layout_of(screen, game).field;
}

Canvas hud_strip(const Canvas *screen, const Game *game)
{
    const Layout layout = layout_of(screen, game);
    const int below = layout.field.height + 1;

    return layout.area.height > below ? canvas_window(&layout.area, 0, below, layout.area.width, 1)
                                      : canvas_window(&layout.field, 0, 0, layout.field.width, 1);
}

/* Returns the column after it. */
static int draw_figure(Canvas *row, int x, const char *label, const char *value, Style style)
{
    canvas_fill(row, x, 0, (int)(strlen(label) + strlen(value)) + 3, 1, ' ', STYLE_PANEL);
    x = canvas_padded_text(row, x, 0, label, STYLE_NOTE);
    return canvas_text(row, canvas_text(row, x, 0, value, style), 0, " ", style);
}

static int figure_width(const Report *report, int row)
{
    return (int)(strlen(report->rows[row].label) + strlen(report->rows[row].value)) + 3;
}

/* Draws the rows that end by column `limit`, and in any case the first `least` that fit at all. */
static int draw_figures(Canvas *row, int x, const Report *report, int least, int limit)
{
    for (int i = 0;
         i < report->count && x + figure_width(report, i) <= (i < least ? row->width : limit); i++)
        x = draw_figure(row, x, report->rows[i].label, report->rows[i].value,
                        report->rows[i].style);
    return x;
}

/* Returns the column after the last figure. */
static int draw_top_row(Canvas *row, const Play *play, const Report *report, const Report *pace)
{
    char score[16];
    char lives[16];

    snprintf(score, sizeof score, "%d", play->status.carry.score);
    snprintf(lives, sizeof lives, "%d", play->status.carry.lives);

    int x = draw_figure(row, 0, "SCORE", score, STYLE_POPUP);
    if (!play->free_lives)
        x = draw_figure(row, x, "LIVES", lives, STYLE_POPUP);
    x = draw_figures(row, x, report, FIGURES_BEFORE_PACE,
                     row->width - (pace->count > 0 ? figure_width(pace, 0) : 0));
    return draw_figures(row, x, pace, 0, row->width);
}

static void draw_caption(Canvas *row, int x, const char *caption, Style style)
{
    canvas_fill(row, x, 0, text_columns(caption) + 2, 1, ' ', STYLE_PANEL);
    canvas_text(row, x + 1, 0, caption, style);
}

/* `kind` may be NULL. It comes before the level's name, and stays where both do not fit. */
static void draw_top_caption(Canvas *row, int room, const char *kind, const char *name)
{
    Caption caption = paint_capitalised(kind ? kind : name);

    if (kind && text_columns(kind) + text_columns(name) + 5 <= room)
        text_append(caption.text, sizeof caption.text, " - %s", name);

    const int width = text_columns(caption.text) + 2;
    if (width <= room)
        draw_caption(row, row->width - width, caption.text, STYLE_KEY);
}

static void draw_frame(const Layout *layout, const char *footer)
{
    const int width = layout->field.width + 2;
    const int height = layout->field.height + 1;
    Canvas frame = canvas_window(&layout->area, 0, 0, width, height);
    Canvas below = canvas_window(&layout->area, 0, height, width, 1);

    paint_field_frame(&frame);
    canvas_fill(&below, 0, 0, width, 1, ' ', STYLE_PANEL);
    paint_footer(&below, footer);
}

/* For a screen that has no row for the footer: as many of its items as fit in `room` columns, at
 * the right end of the frame's top. */
static void draw_footer_on_top(const Canvas *top, int room, const char *footer)
{
    const Span fitting = footer_fitting(footer, room - 3);
    Caption items;

    span_to_text(fitting, items.text, sizeof items.text);

    const int width = text_columns(items.text) + 2;
    Canvas place = canvas_window(top, top->width - width - 1, 0, width, 1);
    if (fitting.length > 0)
        paint_footer(&place, items.text);
}

static bool shows_hundredths(const Canvas *canvas, const Play *play)
{
    return play->trial && play->level->timed && !canvas->sparse;
}

static void draw_ghost(Canvas *field, const Play *play, const Play *ghost)
{
    if (ghost && play->game->draw_ghost)
        play->game->draw_ghost(play->state, ghost->state, play->level, field);
}

static HudFrame frame_of(Canvas field, const Play *play, bool has_margins)
{
    const int period = play->ticks / (has_margins ? MARGIN_PERIOD_TICKS : FIGURE_PERIOD_TICKS);

    field.notice_area = NULL; /* it lasts for one frame */
    return (HudFrame){field, play->status.carry.score, play->status.carry.lives, period,
                      has_margins};
}

bool hud_update(const HudFrame *last, const Play *play, const Play *ghost)
{
    HudFrame next = frame_of(last->field, play, last->has_margins);

    if (next.score != last->score || next.lives != last->lives || next.period != last->period ||
        shows_hundredths(&next.field, play))
        return false;
    play->game->draw(play->state, play->level, &next.field);
    draw_ghost(&next.field, play, ghost);
    return true;
}

HudFrame hud_draw(Canvas *screen, const LevelSet *set, const Play *play, int number,
                  const char *footer)
{
    static const HudExtras NONE;
    return hud_draw_with(screen, set, play, number, footer, &NONE);
}

HudFrame hud_draw_with(Canvas *screen, const LevelSet *set, const Play *play, int number,
                       const char *footer, const HudExtras *extras)
{
    const Game *game = play->game;

    screen->theme = theme_for(screen->theme->look, game, play->level);

    const Caption caption = paint_caption(set, play->level, number);
    const Layout layout = layout_of(screen, game);
    const Canvas *area = &layout.area;
    Canvas top = canvas_window(area, game->fills_screen ? 0 : 1, 0, layout.field.width, 1);
    Canvas field = layout.field;
    Report report;

    report.count = 0;
    report.has_hundredths = shows_hundredths(screen, play);
    /* At 80x24 the HUD would cover all of the margins, and a sparse canvas gets none. */
    Canvas behind = *screen;
    behind.sparse |= area->width == screen->width && area->height == screen->height;
    scenery_game(&behind, field, play);
    for (int i = 0; i < GHOSTS_MAX; i++)
        draw_ghost(&field, play, extras->ghosts[i]);
    canvas_mark_notice_area(screen, layout.field);
    game->report(play->state, play->level, &report);
    if (game->fills_screen)
        canvas_fill(&top, 0, 0, top.width, 1, ' ', STYLE_PANEL);
    else
        draw_frame(&layout, footer);
    if (layout.panel_width > 0) {
        Canvas panel =
            canvas_window(area, layout.field.width + 2, 0, layout.panel_width, area->height);
        panel.scale = layout.scale;
        hud_panel_draw(&panel, set, play, &report, extras);
        draw_caption(&top, 1, caption.text, STYLE_TEXT);
        if (area->height < layout.field.height + 2)
            draw_footer_on_top(&top, top.width - text_columns(caption.text) - 3, footer);
    } else {
        const int used = draw_top_row(&top, play, &report, &extras->pace);
        draw_top_caption(&top, top.width - used, play->trial ? extras->kind : NULL, caption.text);
    }
    return frame_of(field, play, !behind.sparse);
}

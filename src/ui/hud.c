#include "ui/hud.h"

#include <string.h>

#include "engine/themes.h"
#include "ui/paint.h"

enum { PANEL_WIDTH = 17, PANEL_GAP = 2, PANEL_ROOM = 20, WIDEST_WORLD = 250, TALLEST_WORLD = 70 };

typedef struct {
    int scale;
    bool has_panel;
    Canvas area; /* the field, its frame, the panel and the footer */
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
        const int left =
            spare >= 2 * PANEL_ROOM || spare < PANEL_ROOM ? spare / 2 : (spare - PANEL_ROOM) / 2;
        layout.has_panel = spare >= PANEL_ROOM;
        layout.area = canvas_window(screen, left, max_int(0, screen->height - height - 2) / 2,
                                    width + 2 + (layout.has_panel ? PANEL_ROOM : 0), height + 2);
        layout.field = canvas_window(&layout.area, 1, 1, width, height);
    }
    layout.field.scale = layout.scale;
    return layout;
}

Canvas hud_field(const Canvas *screen, const Game *game)
{
    return layout_of(screen, game).field;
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

static void draw_scene(Canvas *screen, const Play *play, const Layout *layout)
{
    Canvas whole = *screen;
    Canvas field = layout->field;
    int left;
    int top;

    canvas_clear(screen);
    canvas_locate(screen, &field, &left, &top);
    whole.scale = layout->scale;
    if (play->game->draw_margins && !screen->sparse) {
        play->game->draw_margins(play->state, play->level, &whole,
                                 box_at((Vec2){(float)left, (float)top},
                                        (Vec2){(float)field.width, (float)field.height}));
        canvas_clear(&field);
    }
    play->game->draw(play->state, play->level, &field);
}

void hud_draw(Canvas *screen, const LevelSet *set, const Play *play, int number, const char *footer)
{
    const Game *game = play->game;

    screen->theme = theme_for(screen->theme->look, game, play->level);

    const Caption caption = paint_caption(set, play->level, number);
    const Layout layout = layout_of(screen, game);
    const Canvas *area = &layout.area;
    const int frame_width = layout.field.width + 2;
    const int frame_height = layout.field.height + 1;
    Canvas top = canvas_window(area, game->fills_screen ? 0 : 1, 0, layout.field.width, 1);
    Report report;

    report.count = 0;
    draw_scene(screen, play, &layout);
    game->report(play->state, play->level, &report);
    canvas_fill(&top, 0, 0, top.width, 1, ' ', STYLE_PANEL);
    if (!game->fills_screen) {
        Canvas below = canvas_window(area, 0, frame_height, frame_width, 1);
        Canvas frame = canvas_window(area, 0, 0, frame_width, frame_height);
        canvas_fill(&frame, 0, 0, 1, frame_height, ' ', STYLE_PANEL);
        canvas_fill(&frame, frame_width - 1, 0, 1, frame_height, ' ', STYLE_PANEL);
        canvas_fill(&below, 0, 0, frame_width, 1, ' ', STYLE_PANEL);
        paint_field_frame(&frame);
        canvas_centered(&below, 0, footer, INK_PLAIN);
    }
    if (layout.has_panel) {
        Canvas side = canvas_window(area, frame_width, 0, PANEL_ROOM, area->height);
        Canvas panel = canvas_window(&side, PANEL_GAP, 0, PANEL_WIDTH, MIN_HEIGHT);
        canvas_fill(&side, 0, 0, side.width, side.height, ' ', STYLE_PANEL);
        draw_panel(&panel, set, play, &report);
        canvas_printf(&top, 1, 0, INK_PLAIN, " %s ", caption.text);
        return;
    }
    const int caption_column = top.width - text_columns(caption.text) - 2;
    if (draw_top_row(&top, &play->status, &report) <= caption_column)
        canvas_printf(&top, caption_column, 0, INK_KEY, " %s ", caption.text);
}

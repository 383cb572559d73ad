/* All of a game's brushes on one page. */
#include "engine/themes.h"
#include "ui/editor/paint_view.h"
#include "ui/paint.h"

enum { SAMPLE_COLUMN = 2, NAME_COLUMN = 8, NARROW_NAME_COLUMN = 6, NARROW_WIDTH = 18 };
enum { WIDEST = 120, TALLEST = 28 };

typedef struct {
    Scene scene;
    Editor *editor;
    int cursor;
    int x, y, rows, column_width; /* on the screen, as last drawn */
} PalettePage;

static void pick(PalettePage *page, const Brush *brush)
{
    if (!brush)
        return;
    painter_choose(&page->editor->painter, brush);
    scene_pop(&page->scene);
}

static bool point(PalettePage *page, const Event *event)
{
    const int row = event->y - page->y;
    const int index = (event->x - page->x) / max_int(page->column_width, 1) * page->rows + row;
    const bool hits = event->x >= page->x && row >= 0 && row < page->rows &&
                      index < page->editor->painter.palette.count;

    if (hits)
        page->cursor = index;
    return hits;
}

static bool input(Scene *scene, const Event *event, Command command)
{
    PalettePage *page = (PalettePage *)scene;
    const Painter *painter = &page->editor->painter;
    const Brush *brushes = painter->palette.brushes;
    const int key = event->kind == EVENT_KEY && event->phase != KEY_PHASE_UP ? event->key : 0;
    const int step = (key == KEYCODE_DOWN) - (key == KEYCODE_UP) +
                     page->rows * ((key == KEYCODE_RIGHT) - (key == KEYCODE_LEFT));

    (void)command;
    if (event->kind == EVENT_POINT)
        point(page, event);
    page->cursor = clamp_int(page->cursor + step, 0, painter->palette.count - 1);
    if (key == KEYCODE_ESCAPE || key == KEYCODE_TAB || event->kind == EVENT_RIGHT_CLICK)
        scene_pop(scene);
    else if (key == ' ' || key == KEYCODE_ENTER ||
             (event->kind == EVENT_CLICK && point(page, event)))
        pick(page, &brushes[page->cursor]);
    else if (key != 0 && !event->control)
        pick(page, painter_brush_for(painter, event->character, brushes[page->cursor].layer));
    scene->ui->redraw = true;
    return true;
}

static bool repeats(const Event *event, Command command)
{
    (void)command;
    return event->key >= KEYCODE_LEFT;
}

static void draw_brush(Canvas cell, const Brush *brush, bool is_current)
{
    const int name_column = cell.width < NARROW_WIDTH ? NARROW_NAME_COLUMN : NAME_COLUMN;
    Canvas sample = canvas_window(&cell, SAMPLE_COLUMN, 0, name_column - SAMPLE_COLUMN - 1, 1);

    canvas_put(&cell, 0, 0, brush->symbol, is_current ? STYLE_CURSOR : STYLE_KEY);
    paint_view_draw_sample(&sample, 0, 0, brush);
    canvas_text(&cell, name_column, 0, brush->name, is_current ? STYLE_CURSOR : STYLE_TEXT);
}

static void draw(Scene *scene, Canvas *screen)
{
    PalettePage *page = (PalettePage *)scene;
    const Editor *editor = page->editor;
    const Palette *palette = &editor->painter.palette;

    screen->theme = theme_for(screen->theme->look, editor->game, editor->level);

    /* The names need more room than a page has. */
    Canvas whole = paint_centered_window(screen, WIDEST, TALLEST);
    Canvas footer = canvas_window(&whole, 0, whole.height - 1, whole.width, 1);
    Canvas inside = canvas_window(&whole, 1, 1, whole.width - 1, whole.height - 2);
    canvas_fill(screen, 0, 0, screen->width, screen->height, ' ', STYLE_PAGE);
    paint_rule(&whole, 0, " Brushes");
    paint_footer(&footer, "Space or its symbol choose   Esc back");

    const int columns = (palette->count - 1) / (inside.height - 2) + 1;
    canvas_locate(screen, &inside, &page->x, &page->y);
    page->rows = (palette->count - 1) / columns + 1;
    page->column_width = inside.width / columns;
    for (int i = 0; i < palette->count; i++)
        draw_brush(canvas_window(&inside, i / page->rows * page->column_width, i % page->rows,
                                 page->column_width - 1, 1),
                   &palette->brushes[i], i == page->cursor);
    canvas_printf(&inside, 0, inside.height - 1, STYLE_VALUE, "> %s",
                  palette->brushes[page->cursor].name);
}

void editor_palette_open(Editor *editor)
{
    static const SceneType PALETTE = {.size = sizeof(PalettePage),
                                      .keys = KEYS_AS_TYPED,
                                      .input = input,
                                      .repeats = repeats,
                                      .needs = editor_needs,
                                      .draw = draw};
    const Painter *painter = &editor->painter;

    scene_push(editor->scene.ui, &PALETTE,
               &(PalettePage){.editor = editor, .cursor = painter->slots[painter->slot]});
}

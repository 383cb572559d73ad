#include "ui/editor/paint_view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ui/hud.h"
#include "ui/paint.h"

/* The view scrolls when the cursor comes this close to its edge. A jump must fit above it. */
enum { MARGIN_COLUMNS = 15, MARGIN_ABOVE = 7, MARGIN_BELOW = 2 };

enum { NARROWEST_SLOT = 6, WIDEST_SLOT = 18, SAMPLE_COLUMNS = 5 };

static const char MAIN_KEYS[] =
    "Space paint   Tab brushes   p play   Ctrl-S save   Del erase   u undo   l line   "
    "b box   f fill   c copy   v paste   k properties   w bot   e $EDITOR";

static const char *const FOOTERS[] = {
    [TOOL_NONE] = MAIN_KEYS,
    [TOOL_PEN] = "Arrows draw   Space stop",
    [TOOL_TYPE] = "Symbols paint   Enter newline   Esc stop",
    [TOOL_LINE] = "Arrows stretch   Space paint   Esc cancel",
    [TOOL_BOX] = "Arrows stretch   Space paint   Esc cancel",
    [TOOL_COPY] = "Arrows select   Space copy   Esc cancel",
    [TOOL_CUT] = "Arrows select   Space cut   Esc cancel",
    [TOOL_PASTE] = "Arrows move   Space paste   Esc cancel",
};

/* The level's part of the view. A field of a fixed size gets its walls. */
static Canvas field_in(const Editor *editor, const Canvas *view)
{
    const int scale = editor->game->fills_screen ? 1 : hud_scale(&editor->scene.ui->screen);
    const int width = FIELD_COLUMNS * scale;
    Canvas field = *view;

    if (!editor->game->fills_screen) {
        const int top = max_int(0, view->height - FIELD_ROWS * scale) / 2;
        Canvas frame =
            canvas_window(view, (view->width - width) / 2 - 1, top, width + 2, FIELD_ROWS * scale);
        blocks_fill(&frame, 0, 0, frame.width, frame.height, '|', STYLE_FRAME);
        field = canvas_window(&frame, 1, 0, width, frame.height);
        canvas_clear(&field);
    }
    field.scale = scale;
    return field;
}

static void scroll(Painter *painter)
{
    Viewport *view = &painter->viewport;
    const int spare_rows = painter->grid.rows - view->height;

    if (painter->follows_cursor) {
        const int x = painter->cursor.column * view->spacing.pitch;
        const int y = painter->cursor.row;

        view->left =
            clamp_int(view->left, x + MARGIN_COLUMNS + 1 - view->width, x - MARGIN_COLUMNS);
        view->top = clamp_int(view->top, y + MARGIN_BELOW + 1 - view->height, y - MARGIN_ABOVE);
    }
    view->left =
        clamp_int(view->left, 0, painter->grid.columns * view->spacing.pitch - view->width);
    view->top = spare_rows < 0 ? spare_rows : clamp_int(view->top, 0, spare_rows);
}

static void place_viewport(Editor *editor, const Canvas *field, const Level *level)
{
    Painter *painter = &editor->painter;
    Viewport *view = &painter->viewport;

    /* The first view has the cursor in its lower part, as play has the hero. */
    if (view->scale == 0 && editor->game->fills_screen)
        view->top = painter->cursor.row - field->height * 3 / 4;
    canvas_locate(&editor->scene.ui->screen, field, &view->x, &view->y);
    view->width = field->width;
    view->height = field->height;
    view->scale = field->scale;
    view->spacing = painter->painting->spacing(level);
    if (editor->game->fills_screen)
        scroll(painter);
}

/* The part of the field that shows a region. */
static Canvas window_on(const Viewport *view, const Canvas *field, Region region)
{
    const ColumnSpacing spacing = view->spacing;
    const int x = (spacing.left + region.first.column * spacing.pitch - view->left) * view->scale;
    const int y = (region.first.row - view->top) * view->scale;
    const int columns = (region.last.column - region.first.column) * spacing.pitch + spacing.width;
    const int rows = region.last.row - region.first.row + 1;

    return canvas_window(field, max_int(x, 0), max_int(y, 0),
                         max_int(0, columns * view->scale + min_int(x, 0)),
                         max_int(0, rows * view->scale + min_int(y, 0)));
}

static Canvas window_on_spot(const Viewport *view, const Canvas *field, Spot spot)
{
    return window_on(view, field, (Region){spot, spot});
}

static void highlight(Canvas area, Style style)
{
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            canvas_put_glyph(&area, x, y, canvas_get(&area, x, y).glyph, style);
}

/* Says what the picture does not: a symbol that is hidden in play or has a fault, and
 * where there is only room to paint. */
static void label_cell(const Painter *painter, const Canvas *field, const Grid *wanted,
                       const Grid *sketched, Spot spot)
{
    Canvas cell = window_on_spot(&painter->viewport, field, spot);
    const int middle = (cell.width - 1) / 2;
    const char symbol = grid_symbol(wanted, spot, 0);

    if (symbol == GRID_EMPTY && spot.column >= wanted->written_columns) {
        canvas_fill(&cell, 0, 0, cell.width, cell.height, ' ', STYLE_PANEL);
        canvas_put(&cell, middle, 0, '.', STYLE_FAINT);
    }
    for (int layer = 0; layer < GRID_LAYERS && symbol != GRID_EMPTY; layer++) {
        const char own = grid_symbol(wanted, spot, layer);
        const Brush *brush = palette_find(&painter->palette, own, layer);

        if (own != GRID_EMPTY && (!brush || own != grid_symbol(sketched, spot, layer)))
            canvas_printf(&cell, middle - 1, 0, STYLE_NOTICE, "?%c?", own);
        else if (brush && brush->is_hidden)
            canvas_put(&cell, middle, 0, own, STYLE_CURSOR);
    }
}

static void draw_labels(const Painter *painter, const Canvas *field, const Grid *wanted,
                        const Grid *sketched)
{
    const Viewport *view = &painter->viewport;
    const int end = min_int(wanted->columns, (view->left + view->width) / view->spacing.pitch + 1);

    for (int column = view->left / view->spacing.pitch; column < end; column++)
        for (int row = 0; row < wanted->rows; row++)
            label_cell(painter, field, wanted, sketched, (Spot){column, row});
}

static void draw_dots(const Viewport *view, Canvas *field, const Vec2 *points, int count,
                      char glyph, Style style)
{
    for (const Vec2 *point = points; point < points + count; point++) {
        const int x = canvas_cell_of(field, point->x - (float)view->left);
        const int y = canvas_cell_of(field, point->y - (float)view->top);
        if (canvas_get(field, x, y).paint.role == ROLE_BACKDROP ||
            canvas_get(field, x, y).glyph == ' ')
            canvas_put(field, x, y, glyph, style);
    }
}

static void draw_arc(const Painter *painter, Canvas *field, const Play *play)
{
    Arc arc = {.count = 0};

    if (!painter->painting->trace_jump || painter->hides_arc || painter->tool != TOOL_NONE)
        return;
    painter->painting->trace_jump(play->state, play->level, painter->cursor, painter->facing, &arc);
    draw_dots(&painter->viewport, field, arc.points, arc.count, '.', STYLE_STRONG);
}

static void draw_cursor(const Painter *painter, const Canvas *field)
{
    Canvas cell = window_on_spot(&painter->viewport, field, painter->cursor);

    if (painter->tool >= TOOL_COPY && painter->tool != TOOL_PASTE)
        highlight(window_on(&painter->viewport, field, painter_region(painter)), STYLE_CURSOR);
    highlight(cell, STYLE_NOTICE);
    canvas_fill(&cell, 0, 0, 1, cell.height, '>', STYLE_NOTICE);
    canvas_fill(&cell, cell.width - 1, 0, 1, cell.height, '<', STYLE_NOTICE);
}

static void draw_level(Editor *editor, Canvas field)
{
    const Painter *painter = &editor->painter;
    const Viewport *view = &painter->viewport;
    const Start start = editor_start(editor);
    Grid wanted = painter_preview(painter);
    Grid sketched = grid_clone(&wanted);
    Level *level = sketched.cells ? calloc(1, editor->game->level_size) : NULL;

    if (level)
        painter->painting->sketch(level, editor->level, &sketched);

    Play *play = level ? play_new(editor->game, level, &start) : NULL;
    if (play) {
        place_viewport(editor, &field, level);
        painter->painting->draw(play->state, level, &field,
                                (Vec2){(float)view->left, (float)view->top});
        draw_labels(painter, &field, &wanted, &sketched);
        draw_dots(view, &field, painter->trail, painter->trail_count, 'o', STYLE_HEADING);
        draw_arc(painter, &field, play);
        draw_cursor(painter, &field);
    }
    free(play);
    free(level);
    grid_free(&sketched);
    grid_free(&wanted);
}

static int slot_width(const Canvas *screen)
{
    return clamp_int(screen->width / PAINTER_SLOTS, NARROWEST_SLOT, WIDEST_SLOT);
}

int paint_view_slot_at(const Canvas *screen, int x)
{
    return x >= 0 && x < PAINTER_SLOTS * slot_width(screen) ? x / slot_width(screen) : -1;
}

void paint_view_draw_sample(Canvas *canvas, int x, int y, const Brush *brush)
{
    if (brush->glyphs[0] && canvas_shows(canvas, brush->style) &&
        !(canvas->theme->paints[brush->style].flags & PAINT_BLANK))
        canvas_text(canvas, x, y, brush->glyphs, brush->style);
    else if (brush->glyphs[0])
        canvas_text(canvas, x, y, brush->glyphs, STYLE_TEXT);
    else
        canvas_put(canvas, x + 1, y, brush->symbol, STYLE_TEXT);
}

static bool has_twin(const Palette *palette, const Brush *brush)
{
    for (const Brush *other = palette->brushes; other < palette->brushes + palette->count; other++)
        if (other != brush && brush->glyphs[0] && strcmp(other->glyphs, brush->glyphs) == 0)
            return true;
    return false;
}

static void draw_slots(const Painter *painter, const Canvas *strip)
{
    const int width = slot_width(strip);

    for (int i = 0; i < PAINTER_SLOTS; i++) {
        const Brush *brush = &painter->palette.brushes[painter->slots[i]];
        Canvas slot = canvas_window(strip, i * width, 0, width - (width > NARROWEST_SLOT), 1);

        canvas_put(&slot, 0, 0, (char)('1' + i), i == painter->slot ? STYLE_NOTICE : STYLE_KEY);
        paint_view_draw_sample(&slot, 1, 0, brush);
        /* Its symbol tells it from a brush that differs only in colour. */
        if (has_twin(&painter->palette, brush))
            canvas_put(&slot, 2, 0, brush->symbol, STYLE_STRONG);
        if (width >= 2 * NARROWEST_SLOT)
            canvas_text(&slot, 1 + SAMPLE_COLUMNS, 0, brush->name, STYLE_NOTE);
    }
}

static void draw_status(const Editor *editor, const EditorLayout *layout)
{
    const Painter *painter = &editor->painter;
    const Brush *under = painter_brush_at(painter, painter->cursor);
    const char *chosen = painter_brush(painter)->name;
    const char *other = under ? under->name : "";
    char place[32];

    snprintf(place, sizeof place, "  at %d,%d ", painter->cursor.column + 1,
             painter->cursor.row + 1);
    if (painter->pointed_slot > 0) {
        snprintf(place, sizeof place, "  %d is ", painter->pointed_slot);
        other = painter->palette.brushes[painter->slots[painter->pointed_slot - 1]].name;
    }

    const int columns = text_columns(chosen) + text_columns(place) + text_columns(other);
    Canvas area = editor_status_area(editor, layout, columns);
    int x = columns + text_columns("brush ") <= area.width
                ? canvas_text(&area, 0, 0, "brush ", STYLE_NOTE)
                : 0;

    x = canvas_text(&area, x, 0, chosen, STYLE_VALUE);
    x = canvas_text(&area, x, 0, place, STYLE_NOTE);
    canvas_text(&area, x, 0, other, STYLE_TEXT);
}

const char *paint_view_draw(Editor *editor, EditorLayout *layout)
{
    Painter *painter = &editor->painter;
    Viewport *view = &painter->viewport;

    draw_level(editor, field_in(editor, &layout->view));
    canvas_locate(&editor->scene.ui->screen, &layout->strip, &(int){0}, &view->strip_y);
    draw_slots(painter, &layout->strip);
    draw_status(editor, layout);
    editor_draw_fault(editor, &layout->view,
                      (painter->cursor.row - view->top) * view->scale > view->height / 2);
    return FOOTERS[painter->tool];
}

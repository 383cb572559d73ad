/* Painting a level with keys and the mouse. Each change goes into the text at once. */
#include "edit/captions.h"
#include "ui/editor/paint_view.h"

/* How far Shift with an arrow goes, and a turn of the wheel. */
enum { STRIDE = 5 };

static const PictureFormat *format_of(const Editor *editor)
{
    return &editor->painter.painting->format;
}

static bool load(Editor *editor)
{
    const Game *game = editor->game;
    const Span text = editor->source.text;

    if (!editor->level || !game->editing || !game->editing->painting ||
        game_is_foreign_text(game, text))
        return false;

    const Painting *painting = game->editing->painting;
    const Grid grid = pictures_read(text, &painting->format);
    if (!grid.cells)
        return false;
    painter_set_grid(&editor->painter, painting, grid);
    captions_read(&editor->painter.grid, text, &painting->format, &editor->painter.captions);
    return true;
}

/* Takes over the grid. */
static void write_grid(Editor *editor, Grid grid, Splice splice)
{
    Painter *painter = &editor->painter;
    const bool is_stroke = painter->is_dragging || painter->tool == TOOL_PEN;
    Spot spot;

    if (grid.cells && (splice.step != 0 || grid_find_difference(&grid, &painter->grid, &spot) ||
                       painter->tool == TOOL_PASTE)) {
        Buffer text = editor_take_text(editor);
        pictures_write(&text, format_of(editor), &grid, splice);
        captions_write(&text, format_of(editor), &painter->grid, &grid, &painter->captions);
        editor_put_text(editor, &text, is_stroke ? painter->stroke : 0);
    }
    grid_free(&grid);
}

static void paint_from(Editor *editor, Spot from, const Brush *brush)
{
    const Painter *painter = &editor->painter;
    Player *player = editor->scene.ui->player;
    Grid grid = grid_clone(&painter->grid);

    grid_line(&grid, from, painter->cursor, brush);
    if (grid_symbol(&grid, painter->cursor, brush->layer) != brush->symbol)
        player_notify(player, "Paint something here first, to hold it.");
    else if (brush->symbol == format_of(editor)->captioned)
        player_notify(player, "k changes what it says.");
    write_grid(editor, grid, (Splice){0});
}

static void paint_here(Editor *editor, const Brush *brush)
{
    paint_from(editor, editor->painter.cursor, brush);
}

/* What a cell holds goes first, and then the cell. */
static void erase(Editor *editor)
{
    const Brush *under = painter_brush_at(&editor->painter, editor->painter.cursor);
    Brush eraser = GRID_ERASER;

    eraser.layer = under ? under->layer : 0;
    paint_here(editor, &eraser);
}

static void move_to(Editor *editor, Spot spot)
{
    Painter *painter = &editor->painter;
    const Spot from = painter->cursor;

    painter_move_to(painter, spot);
    if (painter->tool == TOOL_PEN || painter->is_dragging)
        paint_from(editor, from, painter_brush(painter));
}

static void move_by(Editor *editor, int columns, int rows)
{
    const Spot cursor = editor->painter.cursor;
    move_to(editor, (Spot){cursor.column + columns, cursor.row + rows});
}

static void finish_tool(Editor *editor)
{
    Painter *painter = &editor->painter;
    const Region region = painter_region(painter);
    Grid grid = painter_preview(painter);

    if (painter->tool == TOOL_COPY || painter->tool == TOOL_CUT) {
        grid_free(&painter->clipboard);
        painter->clipboard = grid_copy(&grid, region);
        painter_move_to(painter, region.first);
        player_notify(editor->scene.ui->player, "v pastes these %d by %d cells.",
                      painter->clipboard.columns, painter->clipboard.rows);
    }
    if (painter->tool == TOOL_CUT)
        grid_box(&grid, region, &GRID_ERASER);
    write_grid(editor, grid, (Splice){0});
    painter->tool = TOOL_NONE;
}

static void paint_or_finish(Editor *editor)
{
    if (editor->painter.tool == TOOL_NONE)
        paint_here(editor, painter_brush(&editor->painter));
    else
        finish_tool(editor);
}

/* A tool's own key finishes it too. */
static void use_tool(Editor *editor, Tool tool)
{
    Painter *painter = &editor->painter;

    if (painter->tool == tool) {
        finish_tool(editor);
        return;
    }
    painter->tool = tool;
    painter->anchor = painter->cursor;
    painter->stroke++;
    if (tool == TOOL_PEN)
        paint_here(editor, painter_brush(painter));
}

static void use_pen(Editor *editor)
{
    use_tool(editor, TOOL_PEN);
}

static void use_typing(Editor *editor)
{
    use_tool(editor, TOOL_TYPE);
}

static void use_line(Editor *editor)
{
    use_tool(editor, TOOL_LINE);
}

static void use_box(Editor *editor)
{
    use_tool(editor, TOOL_BOX);
}

static void use_copy(Editor *editor)
{
    use_tool(editor, TOOL_COPY);
}

static void use_cut(Editor *editor)
{
    use_tool(editor, TOOL_CUT);
}

static void use_paste(Editor *editor)
{
    if (editor->painter.clipboard.cells)
        use_tool(editor, TOOL_PASTE);
    else
        player_notify(editor->scene.ui->player, "Nothing to paste yet: c copies, and x cuts.");
}

static void fill(Editor *editor)
{
    Grid grid = grid_clone(&editor->painter.grid);

    grid_fill(&grid, editor->painter.cursor, painter_brush(&editor->painter));
    write_grid(editor, grid, (Splice){0});
}

static void grab_brush(Editor *editor)
{
    const Brush *under = painter_brush_at(&editor->painter, editor->painter.cursor);

    if (under)
        painter_choose(&editor->painter, under);
}

static void explain_refusal(const Editor *editor, Splice splice)
{
    const Grid *grid = &editor->painter.grid;
    const bool is_row = splice.axis == SPLICE_ROW;
    const int count = is_row ? grid->written_rows : grid->written_columns;
    const int most = is_row ? format_of(editor)->max_rows : format_of(editor)->max_columns;
    const char *line = is_row ? "row" : "column";
    const char *noun = editor->game->level_noun;
    Player *player = editor->scene.ui->player;

    if (splice.step > 0 && count >= most)
        player_notify(player, "A %s has at most %d %ss. %c removes one.", noun, most, line,
                      is_row ? 'D' : 'X');
    else if (splice.step < 0 && count == 1)
        player_notify(player, "A %s needs at least one %s.", noun, line);
    else
        player_notify(player, "The %s has no %s here yet. Paint here, and it grows.", noun, line);
}

/* `offset` is from the cursor. Above a map that grows upward, a row is added to its top. */
static void splice_at_cursor(Editor *editor, SpliceAxis axis, int offset, int step)
{
    Painter *painter = &editor->painter;
    const Grid *grid = &painter->grid;
    const PictureFormat *format = format_of(editor);
    const int place = axis == SPLICE_ROW ? painter->cursor.row : painter->cursor.column;
    const Splice splice = {axis, place + offset, step};
    const Spot cursor = painter->cursor;

    if (!pictures_allow(format, grid, splice)) {
        explain_refusal(editor, splice);
        return;
    }
    painter->tool = TOOL_NONE;
    write_grid(editor, grid_spliced(grid, splice), splice);
    if (axis == SPLICE_COLUMN)
        painter_move_to(painter, (Spot){splice.at, cursor.row});
    else if (format->grows_upward)
        painter_move_to(painter, (Spot){cursor.column, painter->cursor.row + offset - (step > 0)});
    else
        painter_move_to(painter, (Spot){cursor.column, splice.at});
}

static void add_column_left(Editor *editor)
{
    splice_at_cursor(editor, SPLICE_COLUMN, 0, 1);
}

static void add_column_right(Editor *editor)
{
    splice_at_cursor(editor, SPLICE_COLUMN, 1, 1);
}

static void remove_column(Editor *editor)
{
    splice_at_cursor(editor, SPLICE_COLUMN, 0, -1);
}

static void add_row_above(Editor *editor)
{
    splice_at_cursor(editor, SPLICE_ROW, 0, 1);
}

static void add_row_below(Editor *editor)
{
    splice_at_cursor(editor, SPLICE_ROW, 1, 1);
}

static void remove_row(Editor *editor)
{
    splice_at_cursor(editor, SPLICE_ROW, 0, -1);
}

static void toggle_arc(Editor *editor)
{
    editor->painter.hides_arc = !editor->painter.hides_arc;
}

static void open_form(Editor *editor)
{
    const Painter *painter = &editor->painter;
    const int caption = captions_index_at(&painter->grid, format_of(editor), painter->cursor);

    editor_form_open(editor, caption < 0 ? NULL : format_of(editor)->caption_key, caption);
}

static bool move_by_key(Editor *editor, const Event *event, int key)
{
    const Painter *painter = &editor->painter;
    const int step = event->shift || event->control ? STRIDE : 1;
    const int page = painter->viewport.width / max_int(1, painter->viewport.spacing.pitch);

    if (key == KEYCODE_LEFT || key == KEYCODE_RIGHT)
        move_by(editor, key == KEYCODE_LEFT ? -step : step, 0);
    else if (key == KEYCODE_UP || key == KEYCODE_DOWN)
        move_by(editor, 0, key == KEYCODE_UP ? -step : step);
    else if (key == KEYCODE_PAGE_UP || key == KEYCODE_PAGE_DOWN)
        move_by(editor, key == KEYCODE_PAGE_UP ? -page : page, 0);
    else if (key == KEYCODE_HOME || key == KEYCODE_END)
        move_to(editor, (Spot){key == KEYCODE_HOME ? 0 : painter->grid.written_columns - 1,
                               painter->cursor.row});
    else
        return false;
    return true;
}

static bool type_symbol(Editor *editor, int key)
{
    Painter *painter = &editor->painter;
    const Brush *brush = key == ' ' || key == GRID_EMPTY
                             ? &GRID_ERASER
                             : painter_brush_for(painter, key, painter_brush(painter)->layer);

    if (brush) {
        paint_here(editor, brush);
        move_by(editor, 1, 0);
    } else if (key == KEYCODE_BACKSPACE) {
        move_by(editor, -1, 0);
        erase(editor);
    } else if (key == KEYCODE_ENTER) {
        move_to(editor, (Spot){painter->anchor.column, painter->cursor.row + 1});
    } else if (key > ' ' && key < KEYCODE_LEFT) {
        player_notify(editor->scene.ui->player, "That is no symbol here. Esc stops typing.");
    } else {
        return false;
    }
    return true;
}

static void choose_slot(Painter *painter, int slot)
{
    painter_choose(painter, &painter->palette.brushes[painter->slots[slot]]);
}

/* Anywhere but on another brush, it opens them all. */
static void click_on_strip(Editor *editor, int x)
{
    const int slot = paint_view_slot_at(&editor->scene.ui->screen, x);

    if (slot < 0 || slot == editor->painter.slot)
        editor_palette_open(editor);
    else
        choose_slot(&editor->painter, slot);
}

/* Returns whether the mouse is on the grid. */
static bool point(Editor *editor, const Event *event)
{
    Painter *painter = &editor->painter;
    const Viewport *view = &painter->viewport;
    const int x = event->x - view->x;
    const int y = event->y - view->y;

    if (x < 0 || x >= view->width || y < 0 || y >= view->height)
        return false;

    const int column = view->left + x / view->scale;
    const int row = view->top + y / view->scale;
    const Spot spot = painter_spot_of(painter, (Vec2){(float)column, (float)row});
    if (!grid_cell(&painter->grid, spot))
        return false;
    move_to(editor, spot);
    painter->follows_cursor = false;
    return true;
}

static void scroll_by_wheel(Editor *editor, int direction)
{
    Painter *painter = &editor->painter;

    if (editor->game->fills_screen)
        painter->viewport.left += direction * STRIDE * painter->viewport.spacing.pitch;
    move_by(editor, direction * STRIDE, 0);
}

static void use_mouse(Editor *editor, const Event *event)
{
    Painter *painter = &editor->painter;

    painter->is_dragging &= event->kind == EVENT_POINT;
    painter->pointed_slot = event->kind == EVENT_POINT && event->y == painter->viewport.strip_y
                                ? paint_view_slot_at(&editor->scene.ui->screen, event->x) + 1
                                : 0;
    if (event->kind == EVENT_WHEEL) {
        scroll_by_wheel(editor, event->value);
    } else if (event->kind == EVENT_CLICK && event->y == painter->viewport.strip_y) {
        click_on_strip(editor, event->x);
    } else if (event->kind == EVENT_UNCLICK || !point(editor, event)) {
        return;
    } else if (event->kind == EVENT_RIGHT_CLICK) {
        erase(editor);
    } else if (event->kind == EVENT_CLICK) {
        painter->is_dragging = painter->tool == TOOL_NONE;
        painter->stroke++;
        paint_or_finish(editor);
    }
}

static bool input(Editor *editor, const Event *event, int key)
{
    Painter *painter = &editor->painter;

    if (event_is_mouse(event)) {
        use_mouse(editor, event);
        return true;
    }
    /* The release of a button outside the window may never be reported. */
    painter->is_dragging = false;
    painter->pointed_slot = 0;
    if (move_by_key(editor, event, key) || (painter->tool == TOOL_TYPE && type_symbol(editor, key)))
        return true;
    if (key >= '1' && key < '1' + PAINTER_SLOTS)
        choose_slot(painter, key - '1');
    else if (key == KEYCODE_ESCAPE && painter->tool != TOOL_NONE)
        painter->tool = TOOL_NONE;
    else
        return false;
    return true;
}

static const char *place(const Editor *editor)
{
    return pictures_place_of(editor->source.text, format_of(editor), editor->painter.cursor);
}

static void go_to(Editor *editor, const char *at)
{
    Spot spot;

    if (pictures_spot_at(editor->source.text, format_of(editor), at, &spot))
        painter_move_to(&editor->painter, spot);
    else
        player_notify(editor->scene.ui->player,
                      "That is outside the picture: k changes properties, and e the text.");
}

static void begin_here(const Editor *editor, Play *play)
{
    const Painting *painting = editor->painter.painting;

    if (painting->place_player)
        painting->place_player(play->state, play->level, editor->painter.cursor);
}

static const EditorKey KEYS[] = {
    {' ', paint_or_finish, "Space", "paint"},
    {KEYCODE_ENTER, .run = paint_or_finish},
    {KEYCODE_DELETE, erase, "Del", "erase"},
    {KEYCODE_BACKSPACE, .run = erase},
    {KEYCODE_TAB, editor_palette_open, "Tab", "all brushes"},
    {'g', grab_brush, "g", "grab this brush"},
    {'d', use_pen, "d", "draw while moving"},
    {'t', use_typing, "t", "type symbols"},
    {'l', use_line, "l", "line"},
    {'b', use_box, "b", "box"},
    {'f', fill, "f", "fill"},
    {'c', use_copy, "c x v", "copy, cut, paste"},
    {'x', .run = use_cut},
    {'v', .run = use_paste},
    {'i', add_column_left, "i a", "column left, right"},
    {'a', .run = add_column_right},
    {'O', add_row_above, "O o", "row above, below"},
    {'o', .run = add_row_below},
    {'X', remove_column, "X D", "remove column, row"},
    {'D', .run = remove_row},
    {'j', toggle_arc, "j", "jump's arc on, off"},
    {'k', .run = open_form},
    {0},
};

const EditorMode PAINTER_MODE = {
    .keys = KEYS,
    .advice = "Arrows move, with Shift by five; so do Home, End, PgUp and PgDn. 1 to 9 choose a "
              "brush. The left mouse button paints, the right one erases.",
    .load = load,
    .input = input,
    .draw = paint_view_draw,
    .place = place,
    .go_to = go_to,
    .begin_here = begin_here,
};

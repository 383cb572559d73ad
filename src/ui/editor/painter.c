#include "ui/editor/painter.h"

/* The first from `from` on, in reading order, so that the first Space destroys nothing. */
static Spot empty_spot(const Grid *grid, Spot from)
{
    const int cells = grid->written_columns * grid->rows;

    for (int i = 0; i < cells; i++) {
        const int cell = (from.row * grid->written_columns + from.column + i) % cells;
        const Spot spot = {cell % grid->written_columns, cell / grid->written_columns};
        if (grid_symbol(grid, spot, 0) == GRID_EMPTY)
            return spot;
    }
    return from;
}

static void begin(Painter *painter, const Painting *painting, const Grid *grid)
{
    painter_free(painter);
    painter->painting = painting;
    painter->facing = 1;
    painter->slot_uses[0] = painter->uses = 1;
    painting->fill_palette(&painter->palette);
    for (int i = 0; i < PAINTER_SLOTS; i++)
        painter->slots[i] = i % painter->palette.count;
    if (!grid_find(grid, painting->home, &painter->cursor) && painting->format.grows_upward)
        painter->cursor.row = grid->rows - 1;
    painter->cursor = empty_spot(grid, painter->cursor);
}

void painter_set_grid(Painter *painter, const Painting *painting, Grid grid)
{
    if (painter->painting != painting) {
        begin(painter, painting, &grid);
    } else if (painting->format.grows_upward) {
        painter->cursor.row += grid.rows - painter->grid.rows;
        painter->viewport.top += grid.rows - painter->grid.rows;
    }
    grid_free(&painter->grid);
    painter->grid = grid;
    painter->trail_count = 0;

    const bool followed = painter->follows_cursor || painter->viewport.scale == 0;
    painter_move_to(painter, painter->cursor);
    painter->follows_cursor = followed;
}

void painter_free(Painter *painter)
{
    grid_free(&painter->grid);
    grid_free(&painter->clipboard);
    buffer_free(&painter->captions);
    *painter = (Painter){0};
}

const Brush *painter_brush(const Painter *painter)
{
    return &painter->palette.brushes[painter->slots[painter->slot]];
}

void painter_choose(Painter *painter, const Brush *brush)
{
    const int index = (int)(brush - painter->palette.brushes);
    int slot = 0;

    for (int i = 1; i < PAINTER_SLOTS && painter->slots[slot] != index; i++)
        if (painter->slots[i] == index || painter->slot_uses[i] <= painter->slot_uses[slot])
            slot = i;
    painter->slot = slot;
    painter->slots[slot] = index;
    painter->slot_uses[slot] = ++painter->uses;
}

const Brush *painter_brush_for(const Painter *painter, int symbol, int layer)
{
    const Brush *brush = palette_find(&painter->palette, symbol, layer);
    return brush ? brush : palette_find(&painter->palette, symbol, GRID_LAYERS - 1 - layer);
}

const Brush *painter_brush_at(const Painter *painter, Spot spot)
{
    const Brush *brush = NULL;

    for (int layer = GRID_LAYERS - 1; layer >= 0 && !brush; layer--)
        brush = palette_find(&painter->palette, grid_symbol(&painter->grid, spot, layer), layer);
    return brush;
}

void painter_move_to(Painter *painter, Spot spot)
{
    if (spot.column != painter->cursor.column)
        painter->facing = spot.column < painter->cursor.column ? -1 : 1;
    painter->cursor = (Spot){clamp_int(spot.column, 0, painter->grid.columns - 1),
                             clamp_int(spot.row, 0, painter->grid.rows - 1)};
    painter->follows_cursor = true;
}

Region painter_region(const Painter *painter)
{
    const Spot cursor = painter->cursor;

    if (painter->tool == TOOL_PASTE)
        return (Region){cursor,
                        {cursor.column + painter->clipboard.columns - 1,
                         cursor.row + painter->clipboard.rows - 1}};
    return region_between(painter->tool >= TOOL_BOX ? painter->anchor : cursor, cursor);
}

/* A symbol of which a level has one is pasted only if the level has none. */
static void paste(const Painter *painter, Grid *grid)
{
    const Palette *palette = &painter->palette;

    grid_paste(grid, painter->cursor, &painter->clipboard);
    for (const Brush *brush = palette->brushes; brush < palette->brushes + palette->count;
         brush++) {
        Spot old;
        if (brush->is_single && grid_find(&painter->grid, brush->symbol, &old) &&
            grid_symbol(grid, old, 0) == brush->symbol)
            grid_paint(grid, old, brush);
    }
}

Grid painter_preview(const Painter *painter)
{
    Grid grid = grid_clone(&painter->grid);

    if (painter->tool == TOOL_LINE)
        grid_line(&grid, painter->anchor, painter->cursor, painter_brush(painter));
    else if (painter->tool == TOOL_BOX)
        grid_box(&grid, painter_region(painter), painter_brush(painter));
    else if (painter->tool == TOOL_PASTE)
        paste(painter, &grid);
    return grid;
}

Spot painter_spot_of(const Painter *painter, Vec2 position)
{
    const ColumnSpacing spacing = painter->viewport.spacing;
    return (Spot){cell_of((position.x - (float)spacing.left) / (float)max_int(spacing.pitch, 1)),
                  cell_of(position.y)};
}

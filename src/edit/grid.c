#include "edit/grid.h"

#include <stdlib.h>
#include <string.h>

#include "base/basics.h"

const Brush GRID_ERASER = {.symbol = GRID_EMPTY, .name = "nothing", .glyphs = ""};

static const GridCell EMPTY_CELL = {{GRID_EMPTY, GRID_EMPTY}, 0};

static GridCell cell_at(const Grid *grid, Spot spot)
{
    const GridCell *cell = grid_cell(grid, spot);
    return cell ? *cell : EMPTY_CELL;
}

static bool are_alike(GridCell a, GridCell b)
{
    return memcmp(a.symbols, b.symbols, GRID_LAYERS) == 0;
}

static int cell_count(const Grid *grid)
{
    return grid->columns * grid->rows;
}

static Spot spot_of(const Grid *grid, int index)
{
    return (Spot){index / grid->rows, index % grid->rows};
}

Region region_between(Spot a, Spot b)
{
    return (Region){{min_int(a.column, b.column), min_int(a.row, b.row)},
                    {max_int(a.column, b.column), max_int(a.row, b.row)}};
}

Grid grid_new(int columns, int rows)
{
    const int count = columns * rows;
    GridCell *cells = count > 0 ? malloc((size_t)count * sizeof *cells) : NULL;

    if (!cells)
        return (Grid){0};
    for (int i = 0; i < count; i++)
        cells[i] = EMPTY_CELL;
    return (Grid){cells, columns, rows, columns, rows};
}

Grid grid_clone(const Grid *grid)
{
    return grid_spliced(grid, (Splice){0});
}

void grid_free(Grid *grid)
{
    free(grid->cells);
    *grid = (Grid){0};
}

GridCell *grid_cell(const Grid *grid, Spot spot)
{
    if (spot.column < 0 || spot.column >= grid->columns || spot.row < 0 || spot.row >= grid->rows)
        return NULL;
    return &grid->cells[spot.column * grid->rows + spot.row];
}

char grid_symbol(const Grid *grid, Spot spot, int layer)
{
    return cell_at(grid, spot).symbols[layer];
}

bool grid_find(const Grid *grid, char symbol, Spot *spot)
{
    for (int i = 0; i < cell_count(grid); i++) {
        if (grid->cells[i].symbols[0] == symbol) {
            *spot = spot_of(grid, i);
            return true;
        }
    }
    return false;
}

bool grid_find_difference(const Grid *a, const Grid *b, Spot *spot)
{
    for (int i = 0; i < cell_count(a); i++) {
        if (!are_alike(a->cells[i], cell_at(b, spot_of(a, i)))) {
            *spot = spot_of(a, i);
            return true;
        }
    }
    return false;
}

void grid_paint(Grid *grid, Spot spot, const Brush *brush)
{
    GridCell *cell = grid_cell(grid, spot);

    if (!cell || (brush->layer > 0 && cell->symbols[0] == GRID_EMPTY))
        return;
    for (Spot other; brush->is_single && grid_find(grid, brush->symbol, &other);)
        *grid_cell(grid, other) = EMPTY_CELL;
    cell->symbols[brush->layer] = brush->symbol;
    if (cell->symbols[0] == GRID_EMPTY)
        *cell = EMPTY_CELL;
}

/* `from` moved `step` of `steps` toward `to`, to the nearest whole number. */
static int between(int from, int to, int step, int steps)
{
    const int moved = (2 * abs(to - from) * step + steps) / (2 * steps);
    return to < from ? from - moved : from + moved;
}

void grid_line(Grid *grid, Spot from, Spot to, const Brush *brush)
{
    const int steps = max_int(1, max_int(abs(to.column - from.column), abs(to.row - from.row)));

    for (int step = 0; step <= steps; step++)
        grid_paint(grid,
                   (Spot){between(from.column, to.column, step, steps),
                          between(from.row, to.row, step, steps)},
                   brush);
}

void grid_box(Grid *grid, Region region, const Brush *brush)
{
    for (int column = region.first.column; column <= region.last.column; column++)
        for (int row = region.first.row; row <= region.last.row; row++)
            grid_paint(grid, (Spot){column, row}, brush);
}

void grid_fill(Grid *grid, Spot spot, const Brush *brush)
{
    static const Spot SIDES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const GridCell old = cell_at(grid, spot);

    grid_paint(grid, spot, brush);
    if (brush->is_single || are_alike(old, cell_at(grid, spot)))
        return;

    /* A cell is painted as it is pushed, so none is pushed twice. */
    Spot *pending = malloc((size_t)cell_count(grid) * sizeof *pending);
    int count = 0;
    if (pending)
        pending[count++] = spot;
    while (count > 0) {
        const Spot from = pending[--count];
        for (const Spot *side = SIDES; side < SIDES + COUNT_OF(SIDES); side++) {
            const Spot next = {from.column + side->column, from.row + side->row};
            const GridCell *cell = grid_cell(grid, next);
            if (!cell || next.column >= grid->written_columns || !are_alike(*cell, old))
                continue;
            grid_paint(grid, next, brush);
            pending[count++] = next;
        }
    }
    free(pending);
}

Grid grid_copy(const Grid *grid, Region region)
{
    Grid piece = grid_new(region.last.column - region.first.column + 1,
                          region.last.row - region.first.row + 1);

    grid_paste(&piece, (Spot){-region.first.column, -region.first.row}, grid);
    return piece;
}

void grid_paste(Grid *grid, Spot corner, const Grid *piece)
{
    for (int i = 0; i < cell_count(piece); i++) {
        const Spot from = spot_of(piece, i);
        GridCell *cell =
            grid_cell(grid, (Spot){corner.column + from.column, corner.row + from.row});
        if (cell)
            *cell = piece->cells[i];
    }
}

static Spot moved_to(Spot spot, SpliceAxis axis, int place)
{
    return axis == SPLICE_COLUMN ? (Spot){place, spot.row} : (Spot){spot.column, place};
}

/* At an edge, the two cells next to it decide. */
static GridCell continued_cell(const Grid *grid, Spot spot, Splice splice)
{
    const int extent = splice.axis == SPLICE_COLUMN ? grid->written_columns : grid->rows;
    const int second = clamp_int(splice.at, 1, extent - 1);
    const GridCell a = cell_at(grid, moved_to(spot, splice.axis, second - 1));

    return are_alike(a, cell_at(grid, moved_to(spot, splice.axis, second))) ? a : EMPTY_CELL;
}

Grid grid_spliced(const Grid *grid, Splice splice)
{
    const int columns = splice.axis == SPLICE_COLUMN ? splice.step : 0;
    const int rows = splice.step - columns;
    Grid spliced = grid_new(grid->columns + columns, grid->rows + rows);

    for (int i = 0; i < cell_count(&spliced); i++) {
        const Spot spot = spot_of(&spliced, i);
        const int place = splice.axis == SPLICE_COLUMN ? spot.column : spot.row;
        const int old_place = place < splice.at ? place : place - splice.step;

        spliced.cells[i] = splice.step > 0 && place == splice.at
                               ? continued_cell(grid, spot, splice)
                               : cell_at(grid, moved_to(spot, splice.axis, old_place));
    }
    spliced.written_columns = grid->written_columns + columns;
    spliced.written_rows = grid->written_rows + rows;
    return spliced;
}

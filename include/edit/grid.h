/* The symbols of a level's pictures, and what can be painted on them. */
#ifndef EDIT_GRID_H
#define EDIT_GRID_H

#include "render/style.h"

/* The second layer says what the first one's things hold, and so is empty where that is. */
enum { GRID_LAYERS = 2, GRID_EMPTY = '.' };

typedef struct {
    int column, row;
} Spot;

/* Both corners are included. */
typedef struct {
    Spot first, last;
} Region;

typedef struct {
    char symbols[GRID_LAYERS];
    uint16_t caption; /* see edit/captions.h; 0 for none */
} GridCell;

/* All zeros is no grid, which is also the result when memory runs out. */
typedef struct {
    GridCell *cells;
    int columns, rows;
    int written_columns, written_rows; /* in the text; the rest is room to paint in */
} Grid;

typedef struct {
    char symbol;
    const char *name;
    const char *glyphs; /* a sample of up to 5 columns */
    Style style;
    int layer;
    bool is_single; /* a level has one, so painting it moves it */
    bool is_hidden; /* play does not show which it is, so the editor shows its symbol */
} Brush;

typedef enum { SPLICE_COLUMN, SPLICE_ROW } SpliceAxis;

/* Adds a column or a row before `at` (a step of 1), or removes that one (-1). All zeros is none. */
typedef struct {
    SpliceAxis axis;
    int at, step;
} Splice;

extern const Brush GRID_ERASER;

Region region_between(Spot a, Spot b);

Grid grid_new(int columns, int rows);
Grid grid_clone(const Grid *grid);
void grid_free(Grid *grid);

/* NULL outside the grid. */
GridCell *grid_cell(const Grid *grid, Spot spot);

/* GRID_EMPTY outside the grid. */
char grid_symbol(const Grid *grid, Spot spot, int layer);

/* Both search column by column, as the loaders do. */
bool grid_find(const Grid *grid, char symbol, Spot *spot);
bool grid_find_difference(const Grid *a, const Grid *b, Spot *spot);

/* These skip whatever falls outside the grid. */
void grid_paint(Grid *grid, Spot spot, const Brush *brush);
void grid_line(Grid *grid, Spot from, Spot to, const Brush *brush);
void grid_box(Grid *grid, Region region, const Brush *brush);

/* Paints the like cells that are joined side to side, within the written columns. */
void grid_fill(Grid *grid, Spot spot, const Brush *brush);

Grid grid_copy(const Grid *grid, Region region);
void grid_paste(Grid *grid, Spot corner, const Grid *piece);

/* A new column or row continues whatever runs through its place, such as the ground. */
Grid grid_spliced(const Grid *grid, Splice splice);

#endif

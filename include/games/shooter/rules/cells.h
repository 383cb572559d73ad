/* Things move by fractions of a cell, but collide as the whole cells in which they are drawn. The
 * player is therefore hit only by what was on the screen. */
#ifndef GAMES_SHOOTER_RULES_CELLS_H
#define GAMES_SHOOTER_RULES_CELLS_H

#include "base/units.h"
#include "world/collision.h"

#define FIELD_BOX ((Box){{0, 0}, {FIELD_COLUMNS, FIELD_ROWS}})

/* A box of whole cells, relative to the cell that holds `position`. */
static inline Box cells_at(Vec2 position, int left, int top, int width, int height)
{
    const Vec2 corner = {(float)(cell_of(position.x) + left), (float)(cell_of(position.y) + top)};
    return box_at(corner, (Vec2){(float)width, (float)height});
}

static inline Box cell_at(Vec2 position)
{
    return cells_at(position, 0, 0, 1, 1);
}

/* Whether `position` lies in a box of whole cells. It is quicker than overlapping its cell_at(). */
static inline bool is_in_cells(Vec2 position, Box cells)
{
    return position.y >= cells.min.y && position.y < cells.max.y && position.x >= cells.min.x &&
           position.x < cells.max.x;
}

static inline Vec2 middle_of_cell(int column, int row)
{
    return (Vec2){(float)column + 0.5f, (float)row + 0.5f};
}

/* The middle of the cell that holds `position`. */
static inline Vec2 snap_to_cell(Vec2 position)
{
    return middle_of_cell(cell_of(position.x), cell_of(position.y));
}

/* Returns cells a tick. `speed` is in columns a second. */
static inline Vec2 velocity_toward(Vec2 from, Vec2 to, float speed)
{
    return vec_resized(vec_sub(to, from), speed * TICK_SECONDS);
}

#endif

/* Finds bricks that no ball can reach, by a flood fill from below the wall. */
#include "games/breakout/level/level.h"

/* The grid has an extra row below the bricks, where the fill starts, and an extra column at each
 * side. */
typedef struct {
    const BreakoutLevel *level;
    bool gates_open;
    bool reached[WALL_ROWS + 1][WALL_COLUMNS + 2];
} FloodFill;

static bool is_passable(const FloodFill *flood, int column, int row)
{
    const BreakoutLevel *level = flood->level;
    if (row == level->rows || level->motion_of_row[row] > 0)
        return true;
    if (column < 0 || column >= level->columns)
        return breakout_level_left(level) > 1;

    const unsigned flags = BREAKOUT_BRICKS[level->bricks[row * WALL_COLUMNS + column]].flags;
    return flags & BRICK_FLAG_GATE ? flood->gates_open : !(flags & BRICK_FLAG_UNBREAKABLE);
}

static bool has_reached_neighbour(const FloodFill *flood, int x, int y)
{
    return y == flood->level->rows || flood->reached[y + 1][x] ||
           (y > 0 && flood->reached[y - 1][x]) || (x > 0 && flood->reached[y][x - 1]) ||
           (x <= flood->level->columns && flood->reached[y][x + 1]);
}

static bool spread(FloodFill *flood)
{
    bool grew = false;
    for (int y = flood->level->rows; y >= 0; y--)
        for (int x = 0; x < flood->level->columns + 2; x++)
            if (!flood->reached[y][x] && has_reached_neighbour(flood, x, y) &&
                is_passable(flood, x - 1, y))
                flood->reached[y][x] = grew = true;
    return grew;
}

int breakout_find_unreachable_brick(const BreakoutLevel *level, bool gates_open)
{
    FloodFill flood = {.level = level, .gates_open = gates_open};

    if (level->brick_gap > 0)
        return WALL_NO_SLOT;
    while (spread(&flood)) {
    }
    for (int slot = 0; slot < WALL_SLOT_COUNT; slot++) {
        const int kind = level->bricks[slot];
        const bool counts = gates_open ? breakout_brick_must_break(kind)
                                       : (BREAKOUT_BRICKS[kind].flags & BRICK_FLAG_KEY) != 0;
        if (counts && !flood.reached[slot / WALL_COLUMNS][slot % WALL_COLUMNS + 1])
            return slot;
    }
    return WALL_NO_SLOT;
}

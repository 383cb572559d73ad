#include "games/breakout/level/level.h"

void breakout_level_init(BreakoutLevel *level)
{
    *level = (BreakoutLevel){.brick_width = BRICK_MIN_WIDTH,
                             .reload_seconds = 3,
                             .speed = BALL_DEFAULT_SPEED,
                             .paddle = PADDLE_DEFAULT_LENGTH,
                             .aim = true,
                             .assists = true};
}

static bool fail_on_symbol(Reader *reader, const char *at, const char *what)
{
    const Span where = {at, 1};
    if (*at == ' ')
        return reader_fail(reader, where, "a space in a picture; an empty cell is '.'");
    if (*at < ' ' || *at > '~')
        return reader_fail(reader, where, "byte 0x%02x is no %s", (unsigned char)*at, what);
    return reader_fail(reader, where, "unknown %s '%c'; cellcade-levels(5) lists them", what, *at);
}

static bool read_brick(BreakoutLevel *level, int slot, const char *at, Reader *reader)
{
    const int kind =
        breakout_brick_from_symbol(*at, level->imported ? BRICK_LBREAKOUT_COUNT : BRICK_KIND_COUNT);
    if (kind < 0)
        return fail_on_symbol(reader, at, "brick");
    level->bricks[slot] = (uint8_t)kind;
    return true;
}

static bool read_bonus(BreakoutLevel *level, int slot, const char *at, Reader *reader)
{
    const int bonus = breakout_bonus_from_symbol(*at, level->imported ? BONUS_SPLIT : BONUS_COUNT);
    if (bonus < 0)
        return fail_on_symbol(reader, at, "bonus");
    level->bonuses[slot] = (uint8_t)bonus;
    return true;
}

bool breakout_level_read_row(BreakoutLevel *level, WallPicture picture, int row, Span text,
                             Reader *reader)
{
    for (int column = 0; column < (int)text.length; column++) {
        const char *at = text.start + column;
        const int slot = row * WALL_COLUMNS + column;
        if (*at == ' ' && level->imported)
            continue;
        if (!(picture == WALL_PICTURE_BRICKS ? read_brick : read_bonus)(level, slot, at, reader))
            return false;
    }
    return true;
}

/* It has one more row below the bricks, where it starts, and one more column at each side. */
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

#include "games/breakout/level/level.h"

void breakout_level_init(BreakoutLevel *level)
{
    *level = (BreakoutLevel){.brick_width = BRICK_MIN_WIDTH,
                             .reload_seconds = 3,
                             .speed = BALL_DEFAULT_SPEED,
                             .paddle = PADDLE_DEFAULT_LENGTH,
                             .core_hits = BREAKOUT_BRICKS[BRICK_CORE].hits,
                             .life_back = true,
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

#include "games/breakout/level/level.h"

#include <string.h>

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

/* LBreakoutHD reads a symbol that it does not know as an empty cell. */
static void report_unknown_symbol(const BreakoutLevel *level, Reader *reader, const char *at,
                                  const char *what)
{
    const Span where = {at, 1};

    if (level->imported && (*at < ' ' || *at > '~'))
        source_warn(reader->source, where.start, "byte 0x%02x is no %s, and is read as empty",
                    (unsigned char)*at, what);
    else if (level->imported)
        source_warn(reader->source, where.start, "unknown %s '%c', which is read as empty", what,
                    *at);
    else if (*at == ' ')
        reader_fail(reader, where, "a space in a picture; an empty cell is '.'");
    else
        reader_fail(reader, where, "unknown %s '%c'; cellcade-levels(5) lists them", what, *at);
}

/* LBreakoutHD writes a plain brick that a seed has grown as a capital. */
static int brick_of(const BreakoutLevel *level, char symbol)
{
    if (!level->imported)
        return breakout_brick_from_symbol(symbol, BRICK_KIND_COUNT);
    if (symbol >= 'F' && symbol <= 'K')
        symbol = (char)(symbol - 'A' + 'a');
    return breakout_brick_from_symbol(symbol, BRICK_LBREAKOUT_COUNT);
}

bool breakout_level_read_row(BreakoutLevel *level, WallPicture picture, int row, Span text,
                             Reader *reader)
{
    const bool is_bricks = picture == WALL_PICTURE_BRICKS;
    uint8_t *slots = (is_bricks ? level->bricks : level->bonuses) + row * WALL_COLUMNS;
    bool is_known = true;

    for (size_t column = 0; column < text.length; column++) {
        const char *at = text.start + column;
        const int kind =
            is_bricks ? brick_of(level, *at)
                      : breakout_bonus_from_symbol(*at, level->imported ? BONUS_LBREAKOUT_COUNT
                                                                        : BONUS_COUNT);
        if (kind >= 0) {
            slots[column] = (uint8_t)kind;
        } else if (!(*at == ' ' && level->imported) && !memchr(text.start, *at, column)) {
            report_unknown_symbol(level, reader, at, is_bricks ? "brick" : "bonus");
            is_known = false;
        }
    }
    return is_known;
}

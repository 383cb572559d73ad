#include "games/breakout/level/level.h"

#include "games/breakout/rules/tuning.h"

void breakout_layout_init(Layout *layout)
{
    *layout = (Layout){.brick_width = LOOK_WIDTH,
                       .reload_seconds = 3,
                       .speed = USUAL_SPEED,
                       .paddle = PADDLE_USUAL,
                       .aim = true,
                       .help = true};
}

const char *breakout_layout_gift_mark(const Layout *layout, int kind, Bonus bonus)
{
    if (bonus == BONUS_NONE || layout->imported || !(BREAKOUT_BRICKS[kind].traits & TRAIT_PLAIN))
        return NULL;
    return BREAKOUT_BONUSES[bonus].worth == WORTH_GOOD ? "_$_|" : "_?_|";
}

static bool refuse_symbol(Reader *reader, const char *at, const char *what)
{
    const Span where = {at, 1};
    if (*at == ' ')
        return reader_fail(reader, where, "a space in a picture; an empty cell is '.'");
    if (*at < ' ' || *at > '~')
        return reader_fail(reader, where, "byte 0x%02x is no %s", (unsigned char)*at, what);
    return reader_fail(reader, where, "unknown %s '%c'; cellcade-levels(5) lists them", what, *at);
}

static bool read_brick(Layout *layout, int slot, const char *at, Reader *reader)
{
    const int kind =
        breakout_brick_of(*at, layout->imported ? BRICK_LBREAKOUT_COUNT : BRICK_KIND_COUNT);
    if (kind < 0)
        return refuse_symbol(reader, at, "brick");
    layout->bricks[slot] = (uint8_t)kind;
    return true;
}

static bool read_bonus(Layout *layout, int slot, const char *at, Reader *reader)
{
    const int bonus = breakout_bonus_of(*at, layout->imported ? BONUS_SPLIT : BONUS_COUNT);
    if (bonus < 0)
        return refuse_symbol(reader, at, "bonus");
    layout->bonuses[slot] = (uint8_t)bonus;
    return true;
}

bool breakout_layout_read_row(Layout *layout, Picture picture, int row, Span text, Reader *reader)
{
    for (int column = 0; column < (int)text.length; column++) {
        const char *at = text.start + column;
        const int slot = row * GRID_COLUMNS + column;
        if (*at == ' ' && layout->imported)
            continue;
        if (!(picture == PICTURE_BRICKS ? read_brick : read_bonus)(layout, slot, at, reader))
            return false;
    }
    return true;
}

/* It has one more row below the bricks, where it starts, and one more column at each side. */
typedef struct {
    const Layout *layout;
    bool gates_open;
    bool reached[GRID_ROWS + 1][GRID_COLUMNS + 2];
} Flood;

static bool lets_a_ball_pass(const Flood *flood, int column, int row)
{
    const Layout *layout = flood->layout;
    if (row == layout->rows || layout->motion_of_row[row] > 0)
        return true;
    if (column < 0 || column >= layout->columns)
        return breakout_layout_left(layout) > 1;

    const unsigned traits = BREAKOUT_BRICKS[layout->bricks[row * GRID_COLUMNS + column]].traits;
    return traits & TRAIT_GATE ? flood->gates_open : !(traits & TRAIT_ETERNAL);
}

static bool is_beside(const Flood *flood, int x, int y)
{
    return y == flood->layout->rows || flood->reached[y + 1][x] ||
           (y > 0 && flood->reached[y - 1][x]) || (x > 0 && flood->reached[y][x - 1]) ||
           (x <= flood->layout->columns && flood->reached[y][x + 1]);
}

static bool spread(Flood *flood)
{
    bool grew = false;
    for (int y = flood->layout->rows; y >= 0; y--)
        for (int x = 0; x < flood->layout->columns + 2; x++)
            if (!flood->reached[y][x] && is_beside(flood, x, y) &&
                lets_a_ball_pass(flood, x - 1, y))
                flood->reached[y][x] = grew = true;
    return grew;
}

int breakout_layout_sealed_slot(const Layout *layout, bool gates_open)
{
    Flood flood = {.layout = layout, .gates_open = gates_open};

    if (layout->brick_gap > 0)
        return NO_SLOT;
    while (spread(&flood)) {
    }
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const int kind = layout->bricks[slot];
        const bool counts = gates_open ? breakout_must_break(kind)
                                       : (BREAKOUT_BRICKS[kind].traits & TRAIT_KEY) != 0;
        if (counts && !flood.reached[slot / GRID_COLUMNS][slot % GRID_COLUMNS + 1])
            return slot;
    }
    return NO_SLOT;
}

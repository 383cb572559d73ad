#include "games/breakout/layout.h"

#include "games/breakout/tuning.h"

void breakout_layout_init(Layout *layout)
{
    *layout = (Layout){.brick_width = LOOK_WIDTH,
                       .reload_seconds = 3,
                       .speed = USUAL_SPEED,
                       .paddle = PADDLE_USUAL,
                       .aim = true,
                       .help = true};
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

/* The flood runs on a grid with one more slot below, where it starts, and at each side. */
typedef bool Reached[GRID_ROWS + 1][GRID_COLUMNS + 2];

static bool lets_a_ball_pass(const Layout *layout, int column, int row)
{
    const bool is_margin = column < 0 || column >= layout->columns;
    if (row == layout->rows || layout->motion_of_row[row] > 0)
        return true;
    if (is_margin)
        return breakout_layout_left(layout) > 1;

    const unsigned traits = BREAKOUT_BRICKS[layout->bricks[row * GRID_COLUMNS + column]].traits;
    return !(traits & TRAIT_ETERNAL) || traits & TRAIT_GATE;
}

static bool is_beside_the_flood(const Layout *layout, Reached reached, int x, int y)
{
    return y == layout->rows || reached[y + 1][x] || (y > 0 && reached[y - 1][x]) ||
           (x > 0 && reached[y][x - 1]) || (x <= layout->columns && reached[y][x + 1]);
}

static bool spread(const Layout *layout, Reached reached)
{
    bool grew = false;
    for (int y = layout->rows; y >= 0; y--) {
        for (int x = 0; x < layout->columns + 2; x++) {
            if (!reached[y][x] && is_beside_the_flood(layout, reached, x, y) &&
                lets_a_ball_pass(layout, x - 1, y))
                reached[y][x] = grew = true;
        }
    }
    return grew;
}

int breakout_layout_sealed_slot(const Layout *layout)
{
    Reached reached = {{false}};

    if (layout->brick_gap > 0)
        return NO_SLOT;
    while (spread(layout, reached)) {
    }
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (breakout_must_break(layout->bricks[slot]) &&
            !reached[slot / GRID_COLUMNS][slot % GRID_COLUMNS + 1])
            return slot;
    return NO_SLOT;
}

/* Compares a row as it is drawn with the same row as the terminal shows it. */
#ifndef TERM_CELL_ROWS_H
#define TERM_CELL_ROWS_H

#include "render/canvas.h"

/* A blank looks the same in any foreground. */
static inline bool cell_is_blank(Cell cell)
{
    return cell.glyph == ' ' && !(cell.paint.flags & PAINT_REVERSE);
}

static inline bool paint_has_same_foreground(Paint a, Paint b)
{
    return a.foreground == b.foreground && !((a.flags ^ b.flags) & PAINT_ATTRIBUTES);
}

/* The first column from `x` on in which the rows look different, or else `end`. */
int row_next_change(const Cell *drawn, const Cell *shown, int x, int end);

/* Whether shifting `shown` one cell left is cheaper than patching it. A row with text or an actor
 * that stays in place, such as the player, is never shifted, because that cell would flicker. Nor
 * is a row with a wide letter, which a shift could cut in two. */
bool row_has_scrolled(const Cell *drawn, const Cell *shown, int width);

#endif

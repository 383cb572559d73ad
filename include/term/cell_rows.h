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

enum { ROW_MAX_WIDTH = 500 };

/* The columns in which two rows look different, from the left. */
typedef struct {
    int count;
    int patches; /* runs of neighbouring columns */
    int16_t columns[ROW_MAX_WIDTH];
} RowChanges;

/* From column `left` to just before `right`. */
void row_find_changes(RowChanges *changes, const Cell *drawn, const Cell *shown, int left,
                      int right);

bool row_has_wide_letter(const Cell *row, int width);

/* The columns by which to shift `shown` to the left before patching it, because that is cheaper:
 * negative for the right, and 0 for no shift. `changes` are those of the whole row.
 *
 * A row with text or an actor that stays in place, such as the player, is never shifted, because
 * that cell could flicker. Nor is a row with a wide letter, which a shift could cut in two. */
int row_best_shift(const RowChanges *changes, const Cell *drawn, const Cell *shown, int width);

#endif

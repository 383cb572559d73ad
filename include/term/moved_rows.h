/* ncursesw scrolls the screen when a row's characters turn up in another row, whatever their
 * colours. Our blanks have all kinds of inks, so it then repaints far more than it has saved. It
 * cannot be told not to, but it sees no move if the two rows change in separate updates. */
#ifndef TERM_MOVED_ROWS_H
#define TERM_MOVED_ROWS_H

#include "render/canvas.h"

enum { MOVED_ROWS_MAX = 200 };

typedef struct {
    uint32_t hashes[MOVED_ROWS_MAX]; /* of each row's characters in the last frame */
} MovedRows;

/* Sets `waits` for each row: whether it should go in a second update. Returns whether any does.
 * The canvas has at most MOVED_ROWS_MAX rows. */
bool moved_rows_separate(MovedRows *rows, const Canvas *drawn, const bool has_changed[],
                         bool waits[]);

#endif

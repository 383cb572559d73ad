#include "term/cell_rows.h"

#include <stdlib.h>
#include <string.h>

enum { PATCHES_WORTH_A_SHIFT = 2 };

/* Few cells change, so the rest are passed over in groups. This many are three 64-bit words. */
enum { GROUP_CELLS = 4 };

static inline bool looks_the_same(const Cell *a, const Cell *b)
{
    return a->glyph == b->glyph && a->paint.background == b->paint.background &&
           (paint_has_same_foreground(a->paint, b->paint) ||
            (cell_is_blank(*a) && cell_is_blank(*b)));
}

/* Stops once there are more patches than `most`. */
static void find_changes(RowChanges *changes, const Cell *drawn, const Cell *shown, int count,
                         int first_column, int most)
{
    int found = 0;
    int patches = 0;
    int after_last = -1;

    for (int x = 0; x < count && patches <= most;) {
        const int end = min_int(x + GROUP_CELLS, count);
        if (end - x == GROUP_CELLS && memcmp(&drawn[x], &shown[x], GROUP_CELLS * sizeof(Cell)) == 0)
            x = end;
        for (; x < end; x++) {
            if (looks_the_same(&drawn[x], &shown[x]))
                continue;
            changes->columns[found++] = (int16_t)(first_column + x);
            patches += x != after_last;
            after_last = x + 1;
        }
    }
    changes->count = found;
    changes->patches = patches;
}

void row_find_changes(RowChanges *changes, const Cell *drawn, const Cell *shown, int left,
                      int right)
{
    find_changes(changes, drawn + left, shown + left, right - left, left, ROW_MAX_WIDTH);
}

static bool would_flicker(const RowChanges *after_shift, const Cell *drawn, const Cell *shown)
{
    for (int i = 0; i < after_shift->count; i++) {
        const int x = after_shift->columns[i];
        if (drawn[x].paint.role >= ROLE_TEXT && drawn[x].glyph != ' ' &&
            looks_the_same(&drawn[x], &shown[x]))
            return true;
    }
    return false;
}

bool row_has_wide_letter(const Cell *row, int width)
{
    if (!canvas_has_drawn_wide())
        return false;
    for (int x = 0; x < width; x++)
        if (row[x].glyph == GLYPH_RIGHT_HALF)
            return true;
    return false;
}

int row_best_shift(const RowChanges *changes, const Cell *drawn, const Cell *shown, int width)
{
    static const int SHIFTS[] = {1, -1, 2, -2};
    const int most = changes->patches - PATCHES_WORTH_A_SHIFT;
    RowChanges after;

    if (most < 0 || row_has_wide_letter(shown, width))
        return 0;
    for (size_t i = 0; i < COUNT_OF(SHIFTS); i++) {
        const int shift = SHIFTS[i];
        const int left = max_int(0, -shift);
        find_changes(&after, drawn + left, shown + left + shift, width - abs(shift), left, most);
        if (after.patches <= most && !would_flicker(&after, drawn, shown))
            return shift;
    }
    return 0;
}

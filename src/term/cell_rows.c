#include "term/cell_rows.h"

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

int row_next_change(const Cell *drawn, const Cell *shown, int x, int end)
{
    for (; x < end && looks_the_same(&drawn[x], &shown[x]); x++)
        while (x + GROUP_CELLS < end &&
               memcmp(&drawn[x + 1], &shown[x + 1], GROUP_CELLS * sizeof(Cell)) == 0)
            x += GROUP_CELLS;
    return x;
}

/* A patch is a run of changed cells. The count stops at `most`. */
static int count_patches(const Cell *drawn, const Cell *shown, int end, int most)
{
    int count = 0;

    for (int x = 0; count < most && (x = row_next_change(drawn, shown, x, end)) < end; count++)
        while (x < end && !looks_the_same(&drawn[x], &shown[x]))
            x++;
    return count;
}

static bool shift_would_flicker(const Cell *drawn, const Cell *shown, int end)
{
    for (int x = 0; (x = row_next_change(drawn, shown + 1, x, end)) < end; x++)
        if (drawn[x].paint.role >= ROLE_TEXT && drawn[x].glyph != ' ' &&
            looks_the_same(&drawn[x], &shown[x]))
            return true;
    return false;
}

static bool has_wide_letter(const Cell *row, int width)
{
    for (int x = 0; x < width; x++)
        if (row[x].glyph == GLYPH_RIGHT_HALF)
            return true;
    return false;
}

bool row_has_scrolled(const Cell *drawn, const Cell *shown, int width)
{
    const int end = width - 1;
    const int most = count_patches(drawn, shown, end, width) - PATCHES_WORTH_A_SHIFT;

    return count_patches(drawn, shown + 1, end, most + 1) <= most &&
           !shift_would_flicker(drawn, shown, end) &&
           !(canvas_has_drawn_wide() && has_wide_letter(shown, width));
}

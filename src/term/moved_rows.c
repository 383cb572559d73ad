#include "term/moved_rows.h"

#include <string.h>

enum { NO_ROW = -1 };

/* Weak but quick: the two sums do not wait for each other. A collision only costs output. */
static uint32_t hash_row(const Canvas *canvas, int y)
{
    const Cell *row = canvas->cells + y * canvas->stride;
    const int half = canvas->width / 2;
    uint32_t left = 0;
    uint32_t right = row[canvas->width - 1].glyph;

    for (int x = 0; x < half; x++) {
        left = left * 33 + row[x].glyph;
        right = right * 33 + row[half + x].glyph;
    }
    return left * 65599 + right;
}

static int only_row_with(uint32_t hash, const uint32_t hashes[], int height)
{
    int found = NO_ROW;

    for (int y = 0; y < height; y++) {
        if (hashes[y] == hash && found != NO_ROW)
            return NO_ROW;
        if (hashes[y] == hash)
            found = y;
    }
    return found;
}

bool moved_rows_separate(MovedRows *rows, const Canvas *drawn, const bool has_changed[],
                         bool waits[])
{
    const int height = drawn->height;
    uint32_t before[MOVED_ROWS_MAX];
    uint32_t *after = rows->hashes;
    bool any = false;

    memcpy(before, after, sizeof before);
    for (int y = 0; y < height; y++) {
        if (has_changed[y])
            after[y] = hash_row(drawn, y);
        waits[y] = false;
    }
    for (int y = 0; y < height; y++) {
        const int from = after[y] == before[y] ? NO_ROW : only_row_with(after[y], before, height);
        if (from == NO_ROW)
            continue;
        /* The upper of the two has its turn already. */
        waits[max_int(y, from)] = !waits[min_int(y, from)];
        any = true;
    }
    return any;
}

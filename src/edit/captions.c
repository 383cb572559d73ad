#include "edit/captions.h"

#include "edit/entries.h"
#include "edit/rewrite.h"

/* More than any level may have. Each takes a pass over the text. */
enum { MOST_CAPTIONS = 64 };

static const char NEW_CAPTION[] = "Hello!";

typedef struct {
    GridCell *cells[MOST_CAPTIONS];
    int count;
} Captioned;

static Captioned captioned_cells(const Grid *grid, const PictureFormat *format)
{
    Captioned found = {.count = 0};

    for (int i = 0; i < grid->columns * grid->rows && found.count < MOST_CAPTIONS; i++)
        if (grid->cells[i].symbols[0] == format->captioned)
            found.cells[found.count++] = &grid->cells[i];
    return found;
}

/* The pool has a line for each text, and a caption is that line's number. */
static uint16_t intern(Buffer *pool, Span text)
{
    Span rest = buffer_text(pool);
    uint16_t number = 1;

    for (Span line; span_next_line(&rest, &line); number++)
        if (spans_match(line, text))
            return number;
    buffer_add(pool, text);
    buffer_add(pool, span_of("\n"));
    return number;
}

static Span text_of(const Buffer *pool, uint16_t caption)
{
    const Span lines = buffer_text(pool);
    return caption > 0 ? line_around(lines, line_place(lines, caption, 1)) : span_of(NEW_CAPTION);
}

void captions_read(Grid *grid, Span text, const PictureFormat *format, Buffer *pool)
{
    const Captioned found = captioned_cells(grid, format);

    for (int i = 0; i < found.count; i++) {
        const Span value = entries_get(text, format->caption_key, i);
        found.cells[i]->caption = value.start ? intern(pool, value) : 0;
    }
}

void captions_write(Buffer *text, const PictureFormat *format, const Grid *before,
                    const Grid *after, const Buffer *pool)
{
    const Captioned old = captioned_cells(before, format);
    const Captioned new = captioned_cells(after, format);
    const char *key = format->caption_key;

    for (int i = old.count - 1; i >= new.count; i--)
        entries_remove(text, key, i);
    for (int i = 0; i < new.count; i++) {
        const uint16_t caption = new.cells[i]->caption;
        /* A new symbol at the end takes a line that had none. */
        if (caption > 0 || i < old.count || !entries_get(buffer_text(text), key, i).start)
            entries_set(text, key, i, text_of(pool, caption));
    }
}

int captions_index_at(const Grid *grid, const PictureFormat *format, Spot spot)
{
    const Captioned found = captioned_cells(grid, format);

    for (int i = 0; i < found.count; i++)
        if (found.cells[i] == grid_cell(grid, spot))
            return i;
    return -1;
}

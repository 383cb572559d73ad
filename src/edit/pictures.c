#include "edit/pictures.h"

#include <stdlib.h>
#include <string.h>

#include "edit/entries.h"
#include "edit/outline.h"
#include "edit/rewrite.h"

enum { MOST_PICTURES = 256 };

typedef struct {
    const Line *heading; /* its rows follow it in the outline */
    int layer;
    int left, width, height;
    bool is_last; /* of its layer */
} Picture;

/* Where a text's pictures are, in the text's order. */
typedef struct {
    const PictureFormat *format;
    Outline outline;
    Picture pictures[MOST_PICTURES];
    int count;
    int written_columns, written_rows, rows;
    bool is_garbled;
} Layout;

static Span row_of(const Picture *picture, int row)
{
    return picture->heading[1 + row].value;
}

static Picture *last_of_layer(Layout *layout, int layer)
{
    for (int i = layout->count - 1; i >= 0; i--)
        if (layout->pictures[i].layer == layer)
            return &layout->pictures[i];
    return NULL;
}

static void add_picture(Layout *layout, const Line *heading, int layer)
{
    const Line *end = layout->outline.lines + layout->outline.count;
    Picture *before = last_of_layer(layout, layer);
    Picture picture = {heading, layer, .left = before ? before->left + before->width : 0,
                       .is_last = true};

    for (const Line *line = heading + 1; line < end && line->kind == LINE_ROW; line++) {
        const Span row = line->value;
        /* Without its "end", a picture has swallowed keys, comments or the next heading. */
        layout->is_garbled |= memchr(row.start, ' ', row.length) || span_end(row)[-1] == ':';
        picture.width = max_int(picture.width, (int)row.length);
        picture.height++;
    }
    if (before)
        before->is_last = false;
    layout->written_columns = max_int(layout->written_columns, picture.left + picture.width);
    layout->written_rows = max_int(layout->written_rows, picture.height);
    layout->pictures[layout->count++] = picture;
    layout->is_garbled |= layout->count == MOST_PICTURES;
}

static void layout_open(Layout *layout, Span text, const PictureFormat *format)
{
    *layout = (Layout){.format = format, .outline = outline_of(text)};
    for (int i = 0; i < layout->outline.count && !layout->is_garbled; i++)
        for (int layer = 0; layer < GRID_LAYERS && format->names[layer]; layer++)
            if (line_is(&layout->outline.lines[i], LINE_PICTURE, format->names[layer]))
                add_picture(layout, &layout->outline.lines[i], layer);
    layout->rows = max_int(layout->written_rows, format->least_rows);
}

/* The grid's row that holds a picture's first. */
static int top_of(const Layout *layout, const Picture *picture)
{
    return layout->format->grows_upward ? layout->rows - picture->height : 0;
}

static void read_picture(Grid *grid, const Picture *picture, int top)
{
    for (int row = 0; row < picture->height; row++) {
        const Span symbols = row_of(picture, row);
        for (int i = 0; i < (int)symbols.length; i++)
            grid_cell(grid, (Spot){picture->left + i, top + row})->symbols[picture->layer] =
                symbols.start[i];
    }
}

Grid pictures_read(Span text, const PictureFormat *format)
{
    Layout layout;
    Grid grid = {0};

    layout_open(&layout, text, format);

    /* Somewhat too large a picture can still be cut down to size. */
    const int written = layout.written_columns;
    const int roomy = written > 0 || format->spare_columns > 0 ? written + format->spare_columns
                                                               : format->max_columns;
    if (!layout.is_garbled && written <= 2 * format->max_columns &&
        layout.rows <= 2 * format->max_rows)
        grid = grid_new(max_int(written, min_int(roomy, format->max_columns)), layout.rows);
    for (int i = 0; grid.cells && i < layout.count; i++)
        read_picture(&grid, &layout.pictures[i], top_of(&layout, &layout.pictures[i]));
    if (grid.cells && written > 0)
        grid.written_columns = written;
    grid.written_rows = layout.written_rows;
    free(layout.outline.lines);
    return grid;
}

static bool is_blank(const Grid *grid, int layer, Region region)
{
    for (int column = region.first.column; column <= region.last.column; column++)
        for (int row = region.first.row; row <= region.last.row; row++)
            if (grid_symbol(grid, (Spot){column, row}, layer) != GRID_EMPTY)
                return false;
    return true;
}

static int used_columns(const Grid *grid)
{
    int count = grid->columns;

    while (count > grid->written_columns &&
           is_blank(grid, 0, (Region){{count - 1, 0}, {count - 1, grid->rows - 1}}))
        count--;
    return count;
}

/* The rows that a picture needs for what the grid has in its columns. */
static int used_rows(const Layout *layout, const Grid *grid, const Picture *picture)
{
    int count = grid->rows;

    for (; count > 0; count--) {
        const int row = layout->format->grows_upward ? grid->rows - count : count - 1;
        const Region edge = {{picture->left, row}, {picture->left + picture->width - 1, row}};
        if (!is_blank(grid, picture->layer, edge))
            break;
    }
    return count;
}

/* What a picture becomes. */
static Picture resized(const Layout *layout, const Picture *old, const Grid *grid, Splice splice)
{
    const int top = top_of(layout, old);
    Picture new = *old;

    if (splice.axis == SPLICE_ROW) {
        if (splice.at >= top && splice.at < top + old->height + (splice.step > 0))
            new.height += splice.step;
    } else if (splice.at < old->left) {
        new.left += splice.step;
    } else if (splice.at < old->left + old->width) {
        new.width += splice.step;
    }
    if (old->is_last)
        new.width = used_columns(grid) - new.left;
    /* Without a row it would lose its columns too. */
    new.height = max_int(new.height, old->layer == 0);
    new.height = new.width > 0 ? max_int(new.height, used_rows(layout, grid, &new)) : 0;
    return new;
}

/* Rows come and go on the side to which the picture grows. */
static void write_picture(Rewrite *rewrite, const Layout *layout, const Picture *old,
                          const Grid *grid, Splice splice)
{
    const bool upward = layout->format->grows_upward;
    const Picture new = resized(layout, old, grid, splice);
    const int count = max_int(old->height, new.height);
    const char *above = old->heading->key.start;

    for (int i = 0; i < count; i++) {
        const int depth = upward ? count - 1 - i : i; /* rows from the side that stays */
        const int row = upward ? grid->rows - 1 - depth : depth;
        const Span written =
            depth < old->height ? row_of(old, upward ? old->height - 1 - depth : depth) : (Span){0};
        Buffer symbols = {0};

        for (int column = new.left; column < new.left + new.width; column++)
            buffer_add(&symbols,
                       (Span){&(char){grid_symbol(grid, (Spot){column, row}, new.layer)}, 1});
        if (!written.start)
            rewrite_add_line(rewrite, above, buffer_text(&symbols));
        else if (depth < new.height)
            rewrite_replace(rewrite, written, buffer_text(&symbols));
        else
            rewrite_remove_line(rewrite, written.start);
        above = written.start ? written.start : above;
        buffer_free(&symbols);
    }
}

/* In the last line above the first section and its comments. */
static const char *end_of_header(Span text, const Outline *outline)
{
    const char *section = outline->header_count < outline->count
                              ? outline->lines[outline->header_count].key.start
                              : span_end(text);
    const bool takes_any_line = outline->ends_in_picture && section == span_end(text);
    const char *last = text.start;

    for (Span line; span_next_line(&text, &line) && span_end(line) <= section;) {
        const Span words = span_trimmed(line);
        if (words.length > 0 && (words.start[0] != '#' || takes_any_line))
            last = line.start;
    }
    return last;
}

static void add_missing_picture(Buffer *text, const PictureFormat *format, int layer)
{
    Rewrite rewrite = rewrite_begin(text);
    Layout layout;
    Buffer heading = {0};

    layout_open(&layout, rewrite.whole, format);
    buffer_printf(&heading, "%s:", format->names[layer]);
    if (!last_of_layer(&layout, layer)) {
        const Outline *outline = &layout.outline;
        const char *above = end_of_header(rewrite.whole, outline);

        if (outline->ends_in_picture && outline->header_count == outline->count)
            rewrite_add_line(&rewrite, above, span_of("end"));
        rewrite_add_line(&rewrite, above, span_of(""));
        rewrite_add_line(&rewrite, above, buffer_text(&heading));
        rewrite_add_line(&rewrite, above, span_of("end"));
    }
    free(layout.outline.lines);
    buffer_free(&heading);
    rewrite_finish(&rewrite, text);
}

void pictures_write(Buffer *text, const PictureFormat *format, const Grid *grid, Splice splice)
{
    const Region whole = {{0, 0}, {grid->columns - 1, grid->rows - 1}};
    Layout layout;

    for (int layer = 0; layer < GRID_LAYERS && format->names[layer]; layer++)
        if (!is_blank(grid, layer, whole))
            add_missing_picture(text, format, layer);

    Rewrite rewrite = rewrite_begin(text);
    layout_open(&layout, rewrite.whole, format);
    for (int i = 0; i < layout.count; i++)
        write_picture(&rewrite, &layout, &layout.pictures[i], grid, splice);
    free(layout.outline.lines);
    rewrite_finish(&rewrite, text);
    if (splice.axis == SPLICE_ROW && format->first_row_key) {
        /* A first row that is removed leaves its number to the next. */
        entries_renumber(text, format->first_row_key, splice.at + 1 + (splice.step < 0),
                         splice.step);
        entries_renumber(text, format->last_row_key, splice.at + 1, splice.step);
    }
}

bool pictures_allow(const PictureFormat *format, const Grid *grid, Splice splice)
{
    const bool of_rows = splice.axis == SPLICE_ROW;
    const int count = of_rows ? grid->written_rows : grid->written_columns;
    const int first = of_rows && format->grows_upward ? grid->rows - count : 0;

    if (splice.step > 0)
        return splice.at >= first && splice.at <= first + count &&
               count < (of_rows ? format->max_rows : format->max_columns);
    return splice.at >= first && splice.at < first + count && count > 1;
}

const char *pictures_place_of(Span text, const PictureFormat *format, Spot spot)
{
    const char *place = text.start;
    Layout layout;

    layout_open(&layout, text, format);
    for (const Picture *picture = layout.pictures; picture < layout.pictures + layout.count;
         picture++) {
        if (picture->layer > 0 || picture->height == 0 || picture->left > spot.column)
            continue;
        const Span row =
            row_of(picture, clamp_int(spot.row - top_of(&layout, picture), 0, picture->height - 1));
        place = row.start + min_int(spot.column - picture->left, (int)row.length - 1);
    }
    free(layout.outline.lines);
    return place;
}

bool pictures_spot_at(Span text, const PictureFormat *format, const char *at, Spot *spot)
{
    bool found = false;
    Layout layout;

    layout_open(&layout, text, format);
    for (const Picture *picture = layout.pictures; picture < layout.pictures + layout.count;
         picture++) {
        for (int row = 0; row < picture->height; row++) {
            const Span symbols = row_of(picture, row);
            if (at < symbols.start || at >= span_end(symbols))
                continue;
            *spot =
                (Spot){picture->left + (int)(at - symbols.start), top_of(&layout, picture) + row};
            found = true;
        }
    }
    free(layout.outline.lines);
    return found;
}

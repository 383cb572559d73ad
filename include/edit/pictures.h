/* Reads a level's pictures into a grid, and writes a grid back over their rows. Pictures of one
 * name are joined from left to right. */
#ifndef EDIT_PICTURES_H
#define EDIT_PICTURES_H

#include "base/buffer.h"
#include "edit/grid.h"

typedef struct {
    const char *names[GRID_LAYERS]; /* of each layer's pictures; the second may be NULL */
    int max_columns, max_rows;
    int least_rows;    /* a grid has this many, however few are written */
    int spare_columns; /* that a grid has right of the written ones */
    bool grows_upward; /* the pictures' bottom rows are level, and not their top ones */

    /* Optional keys whose values are a first and a last row, from 1. They follow those rows. */
    const char *first_row_key, *last_row_key;

    /* Optional. Each such symbol has a line with this key; see edit/captions.h. */
    char captioned;
    const char *caption_key;
} PictureFormat;

/* No grid if the pictures are too large, or if one seems to lack its "end". */
Grid pictures_read(Span text, const PictureFormat *format);

/* `grid` was read from `text` and then painted, or spliced by `splice`. A picture grows to hold
 * what was painted beyond it, and short rows are filled. */
void pictures_write(Buffer *text, const PictureFormat *format, const Grid *grid, Splice splice);

/* Whether a splice is within the written pictures and the format's limits. */
bool pictures_allow(const PictureFormat *format, const Grid *grid, Splice splice);

/* The place in the text that is nearest to a cell. */
const char *pictures_place_of(Span text, const PictureFormat *format, Spot spot);

/* False if `at` is in no row of a picture. */
bool pictures_spot_at(Span text, const PictureFormat *format, const char *at, Spot *spot);

#endif

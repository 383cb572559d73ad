/* A level's text as a list of its entries, headings and rows. Lines with faults are left out, so a
 * level that does not load has an outline too. */
#ifndef EDIT_OUTLINE_H
#define EDIT_OUTLINE_H

#include "base/reader.h"

typedef struct {
    Line *lines; /* for free() */
    int count, capacity;
    int header_count;     /* the lines above the first section */
    bool ends_in_picture; /* the last picture has no line "end" */
} Outline;

Outline outline_of(Span text);

static inline bool line_is(const Line *line, LineKind kind, const char *key)
{
    return line->kind == kind && span_is(line->key, key);
}

#endif

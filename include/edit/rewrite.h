/* Copies a text with some pieces changed, and keeps every other byte. */
#ifndef EDIT_REWRITE_H
#define EDIT_REWRITE_H

#include "base/buffer.h"

/* The places of its changes must come in the text's order. */
typedef struct {
    Span whole, rest;
    Buffer out;
} Rewrite;

static inline const char *span_end(Span span)
{
    return span.start + span.length;
}

bool spans_match(Span a, Span b);

/* The line that holds `at`, without its ending, and its number from 1. */
Span line_around(Span text, const char *at);
int line_number_of(Span text, const char *at);

/* The place of a line and column, both from 1, or the text's end. */
const char *line_place(Span text, int line, int column);

Rewrite rewrite_begin(const Buffer *text);
void rewrite_replace(Rewrite *rewrite, Span old, Span new);

/* Adds a line below the one that holds `at`, with that one's indentation and ending. */
void rewrite_add_line(Rewrite *rewrite, const char *at, Span line);
void rewrite_remove_line(Rewrite *rewrite, const char *at);

/* Puts the result in `text`. False, with `text` as it was, if memory ran out. */
bool rewrite_finish(Rewrite *rewrite, Buffer *text);

#endif

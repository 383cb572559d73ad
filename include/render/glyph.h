/* What a cell shows, in 16 bits. Art is printable ASCII; names and titles may have any letter. */
#ifndef RENDER_GLYPH_H
#define RENDER_GLYPH_H

#include "base/unicode.h"

/* A code point, or the number of a letter that has marks or does not fit 16 bits. */
typedef uint16_t Glyph;

/* The second cell of a wide letter. */
enum { GLYPH_RIGHT_HALF = 0x80 };

enum { GLYPH_MAX_CHARACTERS = 5 };

/* A character and its combining marks, ended by 0. */
typedef struct {
    uint32_t codes[GLYPH_MAX_CHARACTERS + 1];
} Letter;

static inline bool glyph_is_ascii(Glyph glyph)
{
    return glyph < GLYPH_RIGHT_HALF;
}

/* For the result of span_next_letter(). One that cannot be shown gives '?'. Not for threads. */
Glyph glyph_of(Span text);

/* A right half has no characters. */
Letter glyph_letter(Glyph glyph);

bool glyph_is_wide(Glyph glyph);

#endif

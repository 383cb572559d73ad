/* Text that people write: names, titles, hints. It is kept as UTF-8 and measured in columns.
 * Letters beyond ASCII need the locale that os/locale.h sets. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include "base/text.h"

enum { UTF8_MAX_BYTES = 4 };

/* The size of a char array for this many columns of text. */
#define TEXT_SIZE(columns) (UTF8_MAX_BYTES * (columns) + 1)

/* Takes one character off `rest`, which must not be empty. A byte that is not UTF-8 is Latin-1. */
uint32_t span_next_character(Span *rest);

/* Takes a character and the combining marks after it. */
Span span_next_letter(Span *rest);

/* Takes as many whole letters as fit. */
Span span_take_columns(Span *rest, int columns);

typedef struct {
    char text[UTF8_MAX_BYTES + 1];
} Utf8;

Utf8 unicode_encode(uint32_t code);

/* False for control characters, and for those that change the direction of text. */
bool unicode_is_allowed(uint32_t code);

/* 0 for a combining mark, 2 for a wide character, and -1 for one that cannot be shown. */
int unicode_width(uint32_t code);

/* A character that cannot be shown counts as one column, for its '?'. */
int text_columns(const char *text);

/* Copies as UTF-8. A control character becomes '?', and others that are not allowed are left out.
 * `size` is a TEXT_SIZE(), and the text is cut to that many columns. */
void span_to_text(Span span, char *out, size_t size);

/* Copies as printable ASCII, for art and identifiers. Anything else becomes '?'. */
void span_to_ascii(Span span, char *out, size_t size);

typedef struct {
    char text[TEXT_SIZE(80)];
} Padded;

/* Cuts the text, or adds spaces, so that it has exactly this many columns, up to 80. */
Padded text_padded(const char *text, int columns);

#endif

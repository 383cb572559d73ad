/* Spans, which point into a text without owning it, and errors with a file, line and column. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/basics.h"

/* Not ended by a NUL. */
typedef struct {
    const char *start;
    size_t length;
} Span;

/* For "%.*s". Prints at most 40 bytes, so that the rest of the message still fits. */
#define SPAN_ARGS(span) span_quoted_length(span), (span).start
int span_quoted_length(Span span);

typedef struct {
    const char *name;      /* of the file, for messages */
    Span file;             /* the whole file, for counting lines */
    Span text;             /* the part to read: less than `file` if that holds many levels */
    struct Faults *faults; /* NULL, or where a check collects all that is wrong; see reader.h */
} Source;

static inline bool source_is_part(const Source *source)
{
    return source->text.length < source->file.length;
}

typedef struct {
    char file[512];
    int line, column; /* from 1; 0 if the error is not in one place */
    char cause[240];
} Error;

Span span_of(const char *string);
Span span_trimmed(Span span);

/* From `start` up to `end`, trimmed. */
Span span_between(const char *start, const char *end);

/* Whether the span equals this word, in any letter case. */
bool span_is(Span span, const char *word);

/* Each takes its piece off the front of `rest`. A line ends with LF, CRLF or CR and comes without
 * that ending. Words are separated by blanks; after the last one the result is empty. */
Span span_take(Span *rest, size_t length);
bool span_next_line(Span *rest, Span *line);
Span span_next_word(Span *rest);

/* The whole span must be the number: decimal or hexadecimal digits, without a sign. */
bool span_to_unsigned(Span span, unsigned base, uint64_t *value);

/* Adds to the string in `text`, which has `size` bytes. What does not fit is cut off. */
void text_append(char *text, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

/* "1:05", or with hundredths "1:05.42". */
typedef struct {
    char text[16];
} TimeText;
TimeText time_text(int ticks, bool with_hundredths);

/* The source for a whole file. A byte-order mark is left out of the text. */
Source source_of(const char *name, Span file);

/* `at` points into the source's file, or is NULL. All return false, for `return error_at(...)`. */
bool error_at(Error *error, const Source *source, const char *at, const char *format, ...)
    PRINTF_LIKE(4, 5);
bool error_at_list(Error *error, const Source *source, const char *at, const char *format,
                   va_list arguments) PRINTF_LIKE(4, 0);
bool error_on_line(Error *error, const char *file, int line, const char *format, ...)
    PRINTF_LIKE(4, 5);
bool error_in(Error *error, const char *file, const char *format, ...) PRINTF_LIKE(3, 4);

/* As "FILE:LINE:COLUMN: cause". */
void error_describe(const Error *error, char *out, size_t size);

#endif

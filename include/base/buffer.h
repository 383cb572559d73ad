/* Text that grows. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/text.h"

/* All zeros is an empty buffer. */
typedef struct {
    char *bytes;
    size_t length, capacity;
    bool failed; /* memory ran out, and something was left out */
} Buffer;

void buffer_add(Buffer *buffer, Span text);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Any bytes as printable ASCII: the others, a backslash, a semicolon and a final space become a
 * backslash and two hexadecimal digits. The reverse returns false on a backslash without them. */
void buffer_add_escaped(Buffer *buffer, Span text);
bool buffer_add_unescaped(Buffer *buffer, Span text);

Span buffer_text(const Buffer *buffer);

/* Removes the first `count` bytes. */
void buffer_consume(Buffer *buffer, size_t count);

void buffer_free(Buffer *buffer);

#endif

#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Leaves room for the NUL that vsnprintf writes. */
static bool reserve(Buffer *buffer, size_t more)
{
    if (buffer->length + more < buffer->capacity)
        return true;

    const size_t capacity = 2 * (buffer->length + more) + 64;
    char *bytes = realloc(buffer->bytes, capacity);
    if (!bytes) {
        buffer->failed = true;
        return false;
    }
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return true;
}

void buffer_add(Buffer *buffer, Span text)
{
    if (text.length > 0 && reserve(buffer, text.length)) {
        memcpy(buffer->bytes + buffer->length, text.start, text.length);
        buffer->length += text.length;
    }
}

/* The text usually fits the spare room, and is then formatted only once. */
void buffer_printf(Buffer *buffer, const char *format, ...)
{
    const size_t room = buffer->capacity - buffer->length;
    char *end = room > 0 ? buffer->bytes + buffer->length : NULL;
    va_list arguments;

    va_start(arguments, format);
    const size_t length = (size_t)vsnprintf(end, room, format, arguments);
    va_end(arguments);
    if (length >= room) {
        if (!reserve(buffer, length))
            return;
        va_start(arguments, format);
        vsnprintf(buffer->bytes + buffer->length, length + 1, format, arguments);
        va_end(arguments);
    }
    buffer->length += length;
}

static bool needs_escape(Span text, size_t at)
{
    const unsigned char byte = (unsigned char)text.start[at];
    const bool is_final_space = byte == ' ' && at + 1 == text.length;

    return byte < ' ' || byte > '~' || byte == '\\' || byte == ';' || is_final_space;
}

void buffer_add_escaped(Buffer *buffer, Span text)
{
    while (text.length > 0) {
        size_t plain = 0;

        while (plain < text.length && !needs_escape(text, plain))
            plain++;
        buffer_add(buffer, span_take(&text, plain));
        if (text.length > 0)
            buffer_printf(buffer, "\\%02x", (unsigned char)span_take(&text, 1).start[0]);
    }
}

bool buffer_add_unescaped(Buffer *buffer, Span text)
{
    for (size_t i = 0; i < text.length; i++) {
        uint64_t byte = (unsigned char)text.start[i];

        if (byte == '\\') {
            if (i + 2 >= text.length || !span_to_unsigned((Span){text.start + i + 1, 2}, 16, &byte))
                return false;
            i += 2;
        }
        buffer_add(buffer, (Span){&(char){(char)byte}, 1});
    }
    return true;
}

Span buffer_text(const Buffer *buffer)
{
    return (Span){buffer->bytes ? buffer->bytes : "", buffer->length};
}

void buffer_consume(Buffer *buffer, size_t count)
{
    buffer->length -= count;
    if (count > 0)
        memmove(buffer->bytes, buffer->bytes + count, buffer->length);
}

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_QUOTE = 40 };

static const char NO_BREAK_SPACE[] = "\xc2\xa0";

/* The bytes of the blank at `at`, or 0. Text that is pasted from a page has no-break spaces. */
static size_t blank_length(Span span, size_t at)
{
    if (at + 1 < span.length && memcmp(span.start + at, NO_BREAK_SPACE, 2) == 0)
        return 2;
    return at < span.length && (span.start[at] == ' ' || span.start[at] == '\t');
}

static size_t last_blank_length(Span span)
{
    if (span.length >= 2 && blank_length(span, span.length - 2) == 2)
        return 2;
    return span.length > 0 ? blank_length(span, span.length - 1) : 0;
}

static int lowered(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static bool is_continuation_byte(char c)
{
    return ((unsigned char)c & 0xc0) == 0x80;
}

Span span_take(Span *rest, size_t length)
{
    const Span front = {rest->start, length};
    rest->start += length;
    rest->length -= length;
    return front;
}

Span span_of(const char *string)
{
    return (Span){string, strlen(string)};
}

static bool is_visible_ascii(char c)
{
    return c > ' ' && c <= '~';
}

Span span_trimmed(Span span)
{
    /* Most spans have nothing to trim, and loading a level trims thousands. */
    if (span.length == 0 ||
        (is_visible_ascii(span.start[0]) && is_visible_ascii(span.start[span.length - 1])))
        return span;
    for (size_t length; (length = blank_length(span, 0)) > 0;)
        span_take(&span, length);
    for (size_t length; (length = last_blank_length(span)) > 0;)
        span.length -= length;
    return span;
}

Span span_between(const char *start, const char *end)
{
    return span_trimmed((Span){start, (size_t)(end - start)});
}

bool span_is(Span span, const char *word)
{
    size_t same = 0;
    while (same < span.length && word[same] && lowered(span.start[same]) == lowered(word[same]))
        same++;
    return same == span.length && !word[same];
}

bool span_next_line(Span *rest, Span *line)
{
    if (rest->length == 0)
        return false;

    size_t length = 0;
    while (length < rest->length && rest->start[length] != '\n' && rest->start[length] != '\r')
        length++;
    *line = span_take(rest, length);
    if (rest->length > 0 && rest->start[0] == '\r')
        span_take(rest, 1);
    if (rest->length > 0 && rest->start[0] == '\n')
        span_take(rest, 1);
    return true;
}

Span span_next_word(Span *rest)
{
    *rest = span_trimmed(*rest);
    if (rest->length == 0)
        return *rest;

    size_t length = 0;
    while (length < rest->length && blank_length(*rest, length) == 0)
        length++;
    return span_take(rest, length);
}

bool span_to_unsigned(Span span, unsigned base, uint64_t *value)
{
    static const char DIGITS[] = "0123456789abcdef";

    *value = 0;
    for (size_t i = 0; i < span.length; i++) {
        const char *digit = memchr(DIGITS, lowered(span.start[i]), base);
        if (!digit || *value > (UINT64_MAX - (uint64_t)(digit - DIGITS)) / base)
            return false;
        *value = *value * base + (uint64_t)(digit - DIGITS);
    }
    return span.length > 0;
}

int span_quoted_length(Span span)
{
    size_t length = span.length < LONGEST_QUOTE ? span.length : LONGEST_QUOTE;

    while (length > 0 && length < span.length && is_continuation_byte(span.start[length]))
        length--;
    return (int)length;
}

void text_append(char *text, size_t size, const char *format, ...)
{
    const size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, size - used, format, arguments);
    va_end(arguments);
}

TimeText time_text(int ticks, bool with_hundredths)
{
    const int seconds = ticks / TICKS_PER_SECOND;
    TimeText time = {""};

    text_append(time.text, sizeof time.text, "%d:%02d", seconds / 60, seconds % 60);
    if (with_hundredths)
        text_append(time.text, sizeof time.text, ".%02d",
                    ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
    return time;
}

Source source_of(const char *name, Span file)
{
    if (file.length >= 3 && memcmp(file.start, "\xef\xbb\xbf", 3) == 0)
        span_take(&file, 3);
    return (Source){.name = name, .file = file, .text = file};
}

static void locate(Error *error, Span file, const char *at)
{
    error->line = error->column = 1;
    for (const char *c = file.start; c < at; c++) {
        const bool is_half_of_crlf = *c == '\r' && c + 1 < at && c[1] == '\n';
        if (*c == '\n' || (*c == '\r' && !is_half_of_crlf)) {
            error->line++;
            error->column = 1;
        } else if (!is_continuation_byte(*c)) {
            error->column++;
        }
    }
}

bool error_at_list(Error *error, const Source *source, const char *at, const char *format,
                   va_list arguments)
{
    snprintf(error->file, sizeof error->file, "%s", source->name);
    vsnprintf(error->cause, sizeof error->cause, format, arguments);
    error->line = error->column = 0;
    if (at)
        locate(error, source->file, at);
    return false;
}

bool error_at(Error *error, const Source *source, const char *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_at_list(error, source, at, format, arguments);
    va_end(arguments);
    return false;
}

bool error_in(Error *error, const char *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_at_list(error, &(Source){.name = file}, NULL, format, arguments);
    va_end(arguments);
    return false;
}

bool error_on_line(Error *error, const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_at_list(error, &(Source){.name = file}, NULL, format, arguments);
    va_end(arguments);
    error->line = line;
    error->column = 1;
    return false;
}

void error_describe(const Error *error, char *out, size_t size)
{
    if (error->line > 0)
        snprintf(out, size, "%s:%d:%d: %s", error->file, error->line, error->column, error->cause);
    else
        snprintf(out, size, "%s: %s", error->file, error->cause);
}

#include "base/unicode.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

enum { LAST_CODE_POINT = 0x10ffff, NO_BREAK_SPACE = 0xa0 };

static const struct {
    uint32_t first, last;
} FORBIDDEN[] = {
    {0x0000, 0x001f}, /* controls */
    {0x007f, 0x009f}, /* more controls */
    {0x00ad, 0x00ad}, /* the soft hyphen, on whose width terminals differ */
    {0x061c, 0x061c}, /* the Arabic letter mark */
    {0x200b, 0x200b}, /* the zero-width space */
    {0x200e, 0x200f}, /* direction marks */
    {0x2028, 0x202e}, /* line separators, embeddings and overrides */
    {0x2060, 0x206f}, /* invisible operators and isolates */
    {0xd800, 0xdfff}, /* surrogates, to which musl gives a width */
    {0xfeff, 0xfeff}, /* the byte-order mark */
};

uint32_t span_next_character(Span *rest)
{
    const unsigned char first = (unsigned char)rest->start[0];
    wchar_t code = first;
    const size_t length =
        first < 0x80 ? 1 : mbrtowc(&code, rest->start, rest->length, &(mbstate_t){0});
    const bool is_utf8 = length <= UTF8_MAX_BYTES && (uint32_t)code <= LAST_CODE_POINT;

    span_take(rest, is_utf8 ? length : 1);
    return is_utf8 ? (uint32_t)code : first;
}

Utf8 unicode_encode(uint32_t code)
{
    char bytes[MB_LEN_MAX];
    const size_t length = code < 0x80 ? 0 : wcrtomb(bytes, (wchar_t)code, &(mbstate_t){0});
    Utf8 utf8 = {{(char)(code < 0x80 ? code : '?')}};

    if (length <= UTF8_MAX_BYTES)
        memcpy(utf8.text, bytes, length);
    return utf8;
}

bool unicode_is_allowed(uint32_t code)
{
    for (size_t i = 0; i < COUNT_OF(FORBIDDEN) && code >= FORBIDDEN[i].first; i++)
        if (code <= FORBIDDEN[i].last)
            return false;
    return code <= LAST_CODE_POINT;
}

static bool is_printable_ascii(uint32_t code)
{
    return code >= ' ' && code <= '~';
}

int unicode_width(uint32_t code)
{
    if (is_printable_ascii(code))
        return 1;
    return unicode_is_allowed(code) ? wcwidth((wchar_t)code) : -1;
}

static int columns_of(uint32_t code)
{
    const int width = unicode_width(code);
    return width < 0 ? 1 : width;
}

/* Takes the characters up to the first that would not fit. Marks always fit. */
Span span_take_columns(Span *rest, int columns)
{
    Span after = *rest;

    for (Span next = after; next.length > 0; after = next) {
        columns -= columns_of(span_next_character(&next));
        if (columns < 0)
            break;
    }
    return span_take(rest, rest->length - after.length);
}

Span span_next_letter(Span *rest)
{
    const char *start = rest->start;

    span_next_character(rest);
    span_take_columns(rest, 0);
    return (Span){start, (size_t)(rest->start - start)};
}

int text_columns(const char *text)
{
    int columns = 0;
    for (Span rest = span_of(text); rest.length > 0;)
        columns += columns_of(span_next_character(&rest));
    return columns;
}

static uint32_t visible_form(uint32_t code)
{
    if (code == '\t' || code == NO_BREAK_SPACE)
        return ' ';
    return code < NO_BREAK_SPACE && !unicode_is_allowed(code) ? '?' : code;
}

void span_to_text(Span span, char *out, size_t size)
{
    const int room = (int)(size / UTF8_MAX_BYTES);
    size_t used = 0;

    /* Most text is all ASCII, and some is converted in every frame. */
    for (; used < span.length && used < (size_t)room &&
           is_printable_ascii((unsigned char)span.start[used]);
         used++)
        out[used] = span.start[used];

    int columns = (int)span_take(&span, used).length;
    while (span.length > 0) {
        const uint32_t code = visible_form(span_next_character(&span));
        const int width = columns_of(code);
        if (!unicode_is_allowed(code) || (width == 0 && used == 0))
            continue;

        const Utf8 utf8 = unicode_encode(code);
        const size_t length = strlen(utf8.text);
        columns += width;
        if (columns > room || used + length >= size)
            break;
        memcpy(out + used, utf8.text, length);
        used += length;
    }
    out[used] = '\0';
}

void span_to_ascii(Span span, char *out, size_t size)
{
    size_t length = 0;
    while (span.length > 0 && length + 1 < size) {
        const uint32_t code = span_next_character(&span);
        out[length++] = (char)(code >= ' ' && code <= '~' ? code : '?');
    }
    out[length] = '\0';
}

Padded text_padded(const char *text, int columns)
{
    Padded padded;

    span_to_text(span_of(text), padded.text, TEXT_SIZE((size_t)columns));
    text_append(padded.text, sizeof padded.text, "%*s", columns - text_columns(padded.text), "");
    return padded;
}

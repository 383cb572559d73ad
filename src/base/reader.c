/* Splits a text into entries, sections and pictures. reader_values.c parses the entries' values. */
#include "base/reader.h"

#include <string.h>

static Span between(const char *start, const char *end)
{
    return span_trimmed((Span){start, (size_t)(end - start)});
}

Reader reader_open(const Source *source, Error *error)
{
    Reader reader = {.source = source, .error = error, .rest = source->text};
    const Span text = source->text;
    const char *nul = text.length > 0 ? memchr(text.start, '\0', text.length) : NULL;

    if (nul)
        reader_fail(&reader, (Span){nul, 1},
                    "a NUL byte: this file is UTF-16 or not text; save it as UTF-8");
    return reader;
}

bool reader_fail(Reader *reader, Span where, const char *format, ...)
{
    if (!reader->failed) {
        va_list arguments;
        va_start(arguments, format);
        error_at_list(reader->error, reader->source, where.start, format, arguments);
        va_end(arguments);
    }
    reader->failed = true;
    return false;
}

/* A trailing tab is allowed. Any other is an error, because its width in cells is unknown. */
static bool read_row(Reader *reader, Span whole, Span text, Line *line)
{
    for (const char *c = whole.start; c < text.start + text.length; c++) {
        if (*c == '\t')
            return reader_fail(reader, (Span){c, 1}, "a tab in a picture; an empty cell is '.'");
        if (*c < ' ' || *c > '~')
            return reader_fail(reader, (Span){c, 1}, "a picture holds printable ASCII only");
    }
    *line = (Line){LINE_ROW, reader->picture, text};
    return true;
}

static bool read_section(Reader *reader, Span text, Line *line)
{
    const char *last = text.start + text.length - 1;
    if (*last != ']')
        return reader_fail(reader, (Span){last, 1}, "this heading lacks its closing ']'");

    Span inside = between(text.start + 1, last);
    const Span kind = span_next_word(&inside);
    *line = (Line){LINE_SECTION, kind, span_trimmed(inside)};
    reader->fields_seen = 0;
    return true;
}

static bool read_statement(Reader *reader, Span text, Line *line)
{
    const char *end = text.start + text.length;
    const char *equals = memchr(text.start, '=', text.length);

    if (text.start[0] == '[')
        return read_section(reader, text, line);
    if (equals && equals > text.start) {
        *line = (Line){LINE_ENTRY, between(text.start, equals), between(equals + 1, end)};
        return true;
    }
    if (end[-1] == ':' && text.length > 1) {
        reader->picture = between(text.start, end - 1);
        *line = (Line){LINE_PICTURE, reader->picture, {end, 0}};
        return true;
    }
    return reader_fail(reader, text, "expected 'key = value', found '%.*s'", SPAN_ARGS(text));
}

bool reader_next(Reader *reader, Line *line)
{
    Span whole;
    while (!reader->failed && span_next_line(&reader->rest, &whole)) {
        const Span text = span_trimmed(whole);
        if (text.length == 0)
            continue;
        if (reader->picture.length == 0) {
            if (text.start[0] != '#')
                return read_statement(reader, text, line);
        } else if (span_is(text, "end")) {
            reader->picture.length = 0;
        } else {
            return read_row(reader, whole, text, line);
        }
    }
    return false;
}

/* Splits a text into entries, sections and pictures. reader_values.c parses the entries' values. */
#include "base/reader.h"

#include <limits.h>
#include <string.h>

#include "base/line_shapes.h"

Reader reader_open(const Source *source, Error *error)
{
    Reader reader = {.source = source, .error = error, .rest = source->text};
    const Span text = source->text;
    const char *nul = text.length > 0 ? memchr(text.start, '\0', text.length) : NULL;

    if (nul) {
        reader_fail(&reader, (Span){nul, 1},
                    "a NUL byte: this file is UTF-16 or not text; save it as UTF-8");
        reader.stopped = reader.lost_rows = true;
    }
    return reader;
}

/* In a file of many levels, an error that has no place of its own names where its level begins. */
static const char *place_of(const Source *source, Span where)
{
    return where.start || !source_is_part(source) ? where.start : source->text.start;
}

/* Whether a fault reaches into what its author took for a comment after a value. */
static bool is_in_trailing_comment(const Source *source, Span where)
{
    const char *first = place_of(source, where);
    const char *end = source->text.start + source->text.length;
    const char *last = where.start ? first + where.length : first;
    const char *at = first;
    bool in_value = false;

    if (!first || first < source->text.start || last > end)
        return false;
    while (at > source->text.start && at[-1] != '\n')
        at--;
    for (; at < last && *at != '\n'; at++) {
        if (in_value && *at == '#' && (at[-1] == ' ' || at[-1] == '\t'))
            return true;
        in_value |= *at == '=';
    }
    return false;
}

bool reader_fail(Reader *reader, Span where, const char *format, ...)
{
    const Source *source = reader->source;

    if (!reader->stopped) {
        Error error;
        va_list arguments;
        va_start(arguments, format);
        error_at_list(&error, source, place_of(source, where), format, arguments);
        va_end(arguments);
        if (reader->picture.length == 0 && is_in_trailing_comment(source, where))
            text_append(error.cause, sizeof error.cause, "; a comment needs a line of its own");
        if (!reader->failed)
            *reader->error = error;
        reader->stopped = !source->faults || !faults_add(source->faults, FAULT_ERROR, &error);
    }
    reader->failed = true;
    reader->error_count++;
    reader->lost_keys |= reader->picture.length == 0;
    return false;
}

bool reader_skip_picture(Reader *reader)
{
    reader->skips_rows = reader->lost_rows = true;
    return false;
}

static Span from_here_on(const Reader *reader, Span text)
{
    return (Span){text.start, (size_t)(reader->rest.start - text.start) + reader->rest.length};
}

static void describe_missing_end(const Reader *reader, Span text, Error *error)
{
    error_at(error, reader->source, reader->picture.start, "%s", "");
    const int first_line = error->line;
    error_at(error, reader->source, text.start,
             "'end' is missing above this line, to close '%.*s:' of line %d",
             SPAN_ARGS(reader->picture), first_line);
}

/* A picture that is filled out to a rectangle with dots has no use for indents. */
static int measure_margin(Span rows)
{
    size_t margin = INT_MAX;
    size_t width = 0;
    bool is_rectangle = true;
    bool has_dots = false;

    for (Span whole; span_next_line(&rows, &whole) && !span_is(span_trimmed(whole), "end");) {
        const Span text = span_trimmed(whole);
        if (text.length == 0)
            continue;
        if ((size_t)(text.start - whole.start) < margin)
            margin = (size_t)(text.start - whole.start);
        is_rectangle &= width == 0 || width == text.length;
        has_dots |= text.start[0] == '.';
        width = text.length;
    }
    return is_rectangle && has_dots ? INT_MAX : (int)margin;
}

static int indent_of(Reader *reader, Span whole, Span text)
{
    if (text.start == whole.start)
        return 0;
    if (!reader->has_margin)
        reader->margin = measure_margin(reader->rows);
    reader->has_margin = true;
    return max_int(0, (int)(text.start - whole.start) - reader->margin);
}

/* A trailing tab is allowed. Any other is an error, because its width in cells is unknown. */
static bool read_row(Reader *reader, Span whole, Span text, Line *line)
{
    for (const char *c = whole.start; c < text.start + text.length; c++) {
        if (*c >= ' ' && *c <= '~')
            continue;
        reader->lost_rows = true;
        reader_fail(reader, (Span){c, 1},
                    *c == '\t' ? "a tab in a picture; an empty cell is '.'"
                               : "a picture holds printable ASCII only");
        return false;
    }
    *line = (Line){LINE_ROW, reader->picture, text, indent_of(reader, whole, text)};
    return true;
}

static bool read_section(Reader *reader, Span text, Line *line)
{
    const char *end = text.start + text.length;

    if (end[-1] == ']')
        end--;
    else
        reader_fail(reader, (Span){end - 1, 1}, "this heading lacks its closing ']'");

    Span inside = span_between(text.start + 1, end);
    const Span kind = span_next_word(&inside);
    *line = (Line){.kind = LINE_SECTION, .key = kind, .value = span_trimmed(inside)};
    reader->fields_seen = 0;
    return !reader->stopped;
}

/* What follows a line that makes no sense is probably a picture that has lost its heading. */
static void skip_to_statement(Reader *reader)
{
    for (Span whole, rest = reader->rest; span_next_line(&rest, &whole); reader->rest = rest) {
        const Span text = span_trimmed(whole);
        if (line_is_ignored(text))
            continue;
        if (text_begins_with_statement(reader->rest) || line_is_heading(text))
            return;
        reader->lost_rows = true;
        if (span_is(text, "end")) {
            reader->rest = rest;
            return;
        }
    }
}

static bool read_statement(Reader *reader, Span text, Line *line)
{
    const char *end = text.start + text.length;
    const char *equals = memchr(text.start, '=', text.length);

    if (text.start[0] == '[')
        return read_section(reader, text, line);
    if (equals && equals > text.start) {
        *line = (Line){.kind = LINE_ENTRY,
                       .key = span_between(text.start, equals),
                       .value = span_between(equals + 1, end)};
        return true;
    }
    if (end[-1] == ':' && text.length > 1) {
        reader->picture = span_between(text.start, end - 1);
        reader->rows = reader->rest;
        reader->has_margin = reader->skips_rows = false;
        *line = (Line){.kind = LINE_PICTURE, .key = reader->picture, .value = {end, 0}};
        return true;
    }
    reader_fail(reader, text, "expected 'key = value', found '%.*s'", SPAN_ARGS(text));
    if (!reader->stopped)
        skip_to_statement(reader);
    return false;
}

static void close_unended_picture(Reader *reader, Span text)
{
    Error error;

    describe_missing_end(reader, text, &error);
    reader_fail(reader, text, "%s", error.cause);
    reader->picture.length = 0;
}

bool reader_next(Reader *reader, Line *line)
{
    Span whole;

    while (!reader->stopped && span_next_line(&reader->rest, &whole)) {
        const Span text = span_trimmed(whole);
        if (text.length == 0)
            continue;
        if (reader->source->faults && reader->picture.length > 0 &&
            text_follows_picture(from_here_on(reader, text)))
            close_unended_picture(reader, text);

        if (reader->picture.length == 0) {
            if (text.start[0] != '#' && read_statement(reader, text, line))
                return true;
        } else if (span_is(text, "end")) {
            reader->picture.length = 0;
        } else if (!reader->skips_rows && read_row(reader, whole, text, line)) {
            return true;
        }
    }
    return false;
}

bool reader_find_missing_end(const Source *source, Error *error)
{
    Error other;
    Reader reader = reader_open(source, &other);

    for (Line line; reader_next(&reader, &line);) {
        if (line.kind == LINE_ROW && text_follows_picture(from_here_on(&reader, line.value))) {
            describe_missing_end(&reader, line.value, error);
            return true;
        }
    }
    return false;
}

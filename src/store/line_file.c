#include "store/line_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Reads the next line by itself. False at the end; `is_entry` is false for all other lines. */
static bool next_line(LineFile *lines, bool *is_entry)
{
    if (!span_next_line(&lines->rest, &lines->whole))
        return false;

    lines->line_number++;
    lines->line_source = (Source){lines->path.text, lines->whole, lines->whole, NULL};
    lines->reader = reader_open(&lines->line_source, &lines->line_error);
    *is_entry = reader_next(&lines->reader, &lines->line);
    if (*is_entry && lines->line.kind != LINE_ENTRY)
        *is_entry = reader_fail(&lines->reader, lines->line.key, "expected 'key = value'");
    return true;
}

static void rewind_file(LineFile *lines)
{
    lines->rest = lines->source.text;
    lines->line_number = 0;
}

static bool is_format_line(const LineFile *lines)
{
    return span_is(lines->line.key, "format");
}

/* 0 if no line says it. */
static uint64_t find_format(LineFile *lines)
{
    uint64_t format = 0;
    bool is_entry;

    rewind_file(lines);
    while (format == 0 && next_line(lines, &is_entry))
        if (is_entry && is_format_line(lines) && !span_to_unsigned(lines->line.value, 10, &format))
            format = 0;
    rewind_file(lines);
    return format;
}

static bool is_utf16(Span text)
{
    return text.length >= 2 &&
           (memcmp(text.start, "\xff\xfe", 2) == 0 || memcmp(text.start, "\xfe\xff", 2) == 0 ||
            (text.start[0] == '\0') != (text.start[1] == '\0'));
}

static bool read_file(LineFile *lines, Error *error)
{
    const char *path = lines->path.text;

    lines->source = source_of(path, span_of(""));
    if (!file_read(path, &lines->content, error))
        return errno == ENOENT || errno == ENOTDIR;
    lines->source = source_of(path, (Span){lines->content.bytes, lines->content.length});
    if (is_utf16(lines->source.text))
        return error_in(error, path, "this file is UTF-16; save it as UTF-8");
    if (find_format(lines) > FILE_FORMAT) {
        lines->rest.length = 0;
        return error_in(error, path, "written by a newer cellcade, so it is left alone");
    }
    return true;
}

bool line_file_open(LineFile *lines, const Path *path, Error *error)
{
    *lines = (LineFile){.path = *path};
    return read_file(lines, error);
}

bool line_file_open_to_change(LineFile *lines, const Path *path, const char *heading, Error *error)
{
    if (!line_file_open(lines, path, error))
        return false;
    lines->out = open_memstream(&lines->written.bytes, &lines->written.length);
    if (!lines->out)
        return error_in(error, path->text, "%s", strerror(errno));
    if (lines->source.text.length == 0)
        fputs(heading, lines->out);
    if (find_format(lines) == 0)
        fprintf(lines->out, "format = %d\n", FILE_FORMAT);
    return true;
}

bool line_file_next(LineFile *lines)
{
    bool is_entry;
    while (next_line(lines, &is_entry)) {
        if (is_entry && !is_format_line(lines))
            return true;
        line_file_keep(lines);
    }
    return false;
}

void line_file_keep(LineFile *lines)
{
    if (lines->reader.failed) {
        lines->line_error.line = lines->line_number;
        problems_report(lines->problems, &lines->line_error);
        if (lines->first_damage.line == 0)
            lines->first_damage = lines->line_error;
    }
    if (lines->out) {
        fwrite(lines->whole.start, 1, lines->whole.length, lines->out);
        fputc('\n', lines->out);
    }
}

bool line_file_int(LineFile *lines, int min, int max, int *value)
{
    const Span word = span_next_word(&lines->line.value);
    return reader_int(&lines->reader, word, "this", min, max, value);
}

bool line_file_hash(LineFile *lines, uint64_t *value)
{
    return reader_hash(&lines->reader, span_next_word(&lines->line.value), "this", value);
}

/* A larger file could not be read again. */
static bool replace_within_limit(const Path *path, Span text, Error *error)
{
    return text.length <= FILE_MAX_BYTES
               ? file_replace(path->text, text, error)
               : error_in(error, path->text, "it would grow past the limit");
}

bool line_file_commit(LineFile *lines, Error *error)
{
    if (fflush(lines->out) != 0 || ferror(lines->out))
        return error_in(error, lines->path.text, "out of memory");

    const Span old = lines->source.text;
    const Span fresh = {lines->written.bytes, lines->written.length};
    if (old.length == fresh.length && memcmp(old.start, fresh.start, fresh.length) == 0)
        return true;
    return replace_within_limit(&lines->path, fresh, error);
}

static void add_heading(Buffer *text, const char *heading)
{
    buffer_printf(text, "%sformat = %d\n", heading, FILE_FORMAT);
}

bool line_file_append(const LineFile *lines, const char *heading, Span added, Error *error)
{
    const Span old = lines->source.text;
    Buffer text = {0};

    if (old.length == 0)
        add_heading(&text, heading);
    else if (old.start[old.length - 1] != '\n')
        buffer_add(&text, span_of("\n"));
    buffer_add(&text, added);

    const bool appended = file_append(lines->path.text, buffer_text(&text), error);
    buffer_free(&text);
    return appended;
}

void line_file_close(LineFile *lines)
{
    if (lines->out)
        fclose(lines->out);
    free(lines->written.bytes);
    free(lines->content.bytes);
}

bool line_file_replace(const Path *path, const char *heading, Buffer *entries, Error *error)
{
    Buffer text = {.failed = entries->failed};
    LineFile old;

    add_heading(&text, heading);
    buffer_add(&text, buffer_text(entries));

    const bool replaced = line_file_open(&old, path, error) &&
                          (!text.failed || error_in(error, path->text, "out of memory")) &&
                          replace_within_limit(path, buffer_text(&text), error);
    line_file_close(&old);
    buffer_free(&text);
    buffer_free(entries);
    return replaced;
}

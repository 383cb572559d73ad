#include "store/set_file.h"

#include <string.h>

#include "base/line_shapes.h"
#include "os/files.h"

#define INFO_FIELD(member)                                                                         \
    {                                                                                              \
        .key = #member, .kind = FIELD_TEXT, .offset = offsetof(SetInfo, member),                   \
        .max = sizeof(((SetInfo *)0)->member)                                                      \
    }

static const Field FIELDS[] = {INFO_FIELD(title), INFO_FIELD(author), INFO_FIELD(blurb)};

static bool is_heading(Span line, const char *kind)
{
    line = span_trimmed(line);
    if (line.length < 2 || line.start[0] != '[' || line.start[line.length - 1] != ']')
        return false;

    Span inside = {line.start + 1, line.length - 2};
    return span_is(span_next_word(&inside), kind);
}

bool set_file_is(Span text)
{
    for (Span line; span_next_line(&text, &line);)
        if (!line_is_ignored(line))
            return is_heading(line, "set") || is_heading(line, "level");
    return false;
}

Span set_file_take_header(Span *rest)
{
    Span after = *rest;
    const char *end = rest->start;

    for (Span line; span_next_line(&after, &line) && !is_heading(line, "level");)
        end = after.start;
    return span_take(rest, (size_t)(end - rest->start));
}

Span set_file_take_level(Span *rest)
{
    Span heading;

    span_next_line(rest, &heading);
    /* Files that were joined by hand keep their byte-order marks. */
    return source_of("", set_file_take_header(rest)).text;
}

bool set_file_read_header(SetInfo *info, const Source *header, Error *error)
{
    Reader reader = reader_open(header, error);
    Line line;

    reader_next(&reader, &line); /* [set] */
    while (reader_next(&reader, &line)) {
        if (line.kind == LINE_ENTRY && span_is(line.key, "game"))
            return reader_fail(&reader, line.key,
                               "'game' belongs to a level, below a line [level]");
        reader_field(&reader, &line, FIELDS, COUNT_OF(FIELDS), info);
    }
    return !reader.failed;
}

static void write_key(Buffer *out, const char *key, const char *value)
{
    buffer_printf(out, "%s =%s%s\n", key, value[0] ? " " : "", value);
}

static bool write_level(Buffer *out, const Source *level, int number, Error *error)
{
    Span rest = level->text;
    char name[TEXT_SIZE(64)];

    span_to_text(span_of(path_name(level->name)), name, sizeof name);
    if (level->text.length == level->file.length)
        buffer_printf(out, "[level %s]\n", name);
    else
        buffer_printf(out, "[level %d]\n", number);

    Span line = {0};
    while (span_next_line(&rest, &line)) {
        if (is_heading(line, "level"))
            return error_at(error, level, line.start,
                            "in a set file this line would begin a level; change it");
        buffer_add(out, line);
        buffer_add(out, span_of("\n"));
    }
    if (line.length > 0)
        buffer_add(out, span_of("\n"));
    return true;
}

bool set_file_write(const LevelSet *set, const SetInfo *info, Buffer *out, Error *error)
{
    buffer_add(out, span_of("# A level set. Play it with: cellcade --levels FILE\n[set]\n"));
    write_key(out, "title", info->title);
    write_key(out, "author", info->author);
    write_key(out, "blurb", info->blurb);
    buffer_add(out, span_of("\n"));
    for (int number = 1; number <= set->count; number++)
        if (!write_level(out, set_source(set, number), number, error))
            return false;
    if (out->failed)
        return error_in(error, set->name, "out of memory");
    return out->length <= FILE_MAX_BYTES ||
           error_in(error, set->name, "as one file it would be over the limit of %d MB",
                    FILE_MAX_BYTES >> 20);
}

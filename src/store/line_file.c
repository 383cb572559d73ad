#include "store/line_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Reads the next line by itself. False at the end; `is_entry` is false for all other lines. */
static bool next_line(Records *records, bool *is_entry)
{
    if (!span_next_line(&records->rest, &records->whole))
        return false;

    records->line_number++;
    records->line_source = (Source){records->path.text, records->whole, records->whole};
    records->reader = reader_open(&records->line_source, &records->line_fault);
    *is_entry = reader_next(&records->reader, &records->line);
    if (*is_entry && records->line.kind != LINE_ENTRY)
        *is_entry = reader_fail(&records->reader, records->line.key, "expected 'key = value'");
    return true;
}

static void rewind_records(Records *records)
{
    records->rest = records->source.text;
    records->line_number = 0;
}

static bool is_format_line(const Records *records)
{
    return span_is(records->line.key, "format");
}

/* 0 if no line says it. */
static uint64_t find_format(Records *records)
{
    uint64_t format = 0;
    bool is_entry;

    rewind_records(records);
    while (format == 0 && next_line(records, &is_entry))
        if (is_entry && is_format_line(records) &&
            !span_to_unsigned(records->line.value, 10, &format))
            format = 0;
    rewind_records(records);
    return format;
}

static bool is_utf16(Span text)
{
    return text.length >= 2 &&
           (memcmp(text.start, "\xff\xfe", 2) == 0 || memcmp(text.start, "\xfe\xff", 2) == 0 ||
            (text.start[0] == '\0') != (text.start[1] == '\0'));
}

static bool read_file(Records *records, Fault *fault)
{
    const char *path = records->path.text;

    records->source = source_of(path, span_of(""));
    if (!file_read(path, &records->content, fault))
        return errno == ENOENT || errno == ENOTDIR;
    records->source = source_of(path, (Span){records->content.bytes, records->content.length});
    if (is_utf16(records->source.text))
        return fault_in(fault, path, "this file is UTF-16; save it as UTF-8");
    if (find_format(records) > RECORDS_FORMAT) {
        records->rest.length = 0;
        return fault_in(fault, path, "written by a newer cellcade, so it is left alone");
    }
    return true;
}

bool records_open(Records *records, const Path *path, Fault *fault)
{
    *records = (Records){.path = *path, .lock = -1};
    return read_file(records, fault);
}

bool records_open_to_change(Records *records, const Path *path, const char *heading, Fault *fault)
{
    const Path folder = path_folder(path->text);

    *records = (Records){.path = *path, .lock = folder_lock(&folder, fault)};
    if (records->lock < 0 || !read_file(records, fault))
        return false;
    records->out = open_memstream(&records->written.bytes, &records->written.length);
    if (!records->out)
        return fault_in(fault, path->text, "%s", strerror(errno));
    if (records->source.text.length == 0)
        fputs(heading, records->out);
    if (find_format(records) == 0)
        fprintf(records->out, "format = %d\n", RECORDS_FORMAT);
    return true;
}

bool records_next(Records *records)
{
    bool is_entry;
    while (next_line(records, &is_entry)) {
        if (is_entry && !is_format_line(records))
            return true;
        records_keep(records);
    }
    return false;
}

void records_keep(Records *records)
{
    if (records->reader.failed && records->first_damage.line == 0) {
        records->first_damage = records->line_fault;
        records->first_damage.line = records->line_number;
    }
    if (records->out) {
        fwrite(records->whole.start, 1, records->whole.length, records->out);
        fputc('\n', records->out);
    }
}

bool records_int(Records *records, int min, int max, int *value)
{
    const Span word = span_next_word(&records->line.value);
    return reader_int(&records->reader, word, "this", min, max, value);
}

bool records_hex(Records *records, uint64_t *value)
{
    const Span word = span_next_word(&records->line.value);
    uint64_t number;

    if (!span_to_unsigned(word, 16, &number))
        return reader_fail(&records->reader, word, "expected hexadecimal digits");
    *value = number;
    return true;
}

bool records_commit(Records *records, Fault *fault)
{
    if (fflush(records->out) != 0 || ferror(records->out))
        return fault_in(fault, records->path.text, "out of memory");

    const Span old = records->source.text;
    const Span fresh = {records->written.bytes, records->written.length};
    if (fresh.length > FILE_MAX_BYTES)
        return fault_in(fault, records->path.text, "it would grow past the limit");
    if (old.length == fresh.length && memcmp(old.start, fresh.start, fresh.length) == 0)
        return true;
    return file_replace(records->path.text, fresh, fault);
}

void records_close(Records *records)
{
    if (records->out)
        fclose(records->out);
    if (records->lock >= 0)
        close(records->lock);
    free(records->written.bytes);
    free(records->content.bytes);
}

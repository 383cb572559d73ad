#include "store/drafts.h"

#include <inttypes.h>
#include <string.h>

#include "base/hash.h"
#include "store/line_file.h"

Path drafts_folder(const Home *home)
{
    return path_join(&home->state, "drafts");
}

Path draft_path(const Home *home, const Path *file)
{
    const Path folder = drafts_folder(home);
    return path_join(&folder, "%016" PRIx64 ".txt", hash_text(0, file->text, strlen(file->text)));
}

/* A value begins with a bar, which keeps the blanks after it. */
static bool read_value(LineFile *lines, const char *key, Buffer *value)
{
    if (!line_file_next(lines) || !span_is(lines->line.key, key) || lines->line.value.length == 0)
        return false;
    span_take(&lines->line.value, 1);
    return buffer_add_unescaped(value, lines->line.value) && !value->failed;
}

static void write_value(Buffer *out, const char *key, Span value)
{
    buffer_printf(out, "%s = |", key);
    buffer_add_escaped(out, value);
    buffer_printf(out, "\n");
}

bool draft_read(const Path *path, Draft *draft, Error *error)
{
    LineFile lines;
    Buffer file = {0};

    *draft = (Draft){0};
    const bool whole =
        line_file_open(&lines, path, error) &&
        ((read_value(&lines, "file", &file) && read_value(&lines, "base", &draft->base) &&
          read_value(&lines, "text", &draft->text)) ||
         error_in(error, path->text, "this draft is damaged"));

    snprintf(draft->file.text, sizeof draft->file.text, "%.*s", (int)file.length,
             buffer_text(&file).start);
    buffer_free(&file);
    line_file_close(&lines);
    if (!whole)
        draft_free(draft);
    return whole;
}

bool draft_write(const Path *path, const Draft *draft, Error *error)
{
    Buffer out = {0};

    buffer_printf(&out, "# Unsaved edits, which cellcade --edit takes up again.\nformat = %d\n",
                  FILE_FORMAT);
    write_value(&out, "file", span_of(draft->file.text));
    write_value(&out, "base", buffer_text(&draft->base));
    write_value(&out, "text", buffer_text(&draft->text));

    const bool written = out.failed || out.length > FILE_MAX_BYTES
                             ? error_in(error, draft->file.text, "too large for a draft")
                             : file_replace(path->text, buffer_text(&out), error);
    buffer_free(&out);
    return written;
}

void draft_free(Draft *draft)
{
    buffer_free(&draft->base);
    buffer_free(&draft->text);
    *draft = (Draft){0};
}

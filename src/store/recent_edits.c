#include "store/recent_edits.h"

#include <string.h>

#include "base/buffer.h"
#include "store/line_file.h"

static Path list_path(const Home *home)
{
    return path_join(&home->state, "edited.txt");
}

void recent_edits_read(RecentEdits *recent, const Home *home)
{
    const Path path = list_path(home);
    LineFile lines;
    const bool opened = line_file_open(&lines, &path, &(Error){0});

    recent->count = 0;
    while (opened && recent->count < RECENT_EDITS_MAX && line_file_next(&lines)) {
        Buffer name = {0};

        buffer_add_unescaped(&name, lines.line.value);
        buffer_add(&name, (Span){"", 1});
        if (!name.failed && path_exists(name.bytes))
            recent->files[recent->count++] = path_of(name.bytes);
        buffer_free(&name);
    }
    line_file_close(&lines);
}

static void add_line(Buffer *out, const Path *file)
{
    buffer_printf(out, "file = ");
    buffer_add_escaped(out, span_of(file->text));
    buffer_printf(out, "\n");
}

bool recent_edits_add(const Home *home, const Path *file, Error *error)
{
    const Path path = list_path(home);
    RecentEdits recent;
    Buffer out = {0};

    recent_edits_read(&recent, home);
    add_line(&out, file);
    for (int i = 0; i < recent.count; i++)
        if (strcmp(recent.files[i].text, file->text) != 0)
            add_line(&out, &recent.files[i]);
    return line_file_replace(&path, "# The files that the editor saved last.\n", &out, error);
}

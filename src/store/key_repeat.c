#include "store/key_repeat.h"

#include "store/line_file.h"

static const char HEADING[] =
    "# The keyboard's auto-repeat as last seen: delay and interval, in sixtieths of a second.\n";

static Path repeat_path(const Home *home)
{
    return path_join(&home->state, "keyboard.txt");
}

static KeyRepeat read_repeat(LineFile *lines)
{
    KeyRepeat repeat = {0};

    while (line_file_next(lines)) {
        KeyRepeat found;
        if (span_is(lines->line.key, "repeat") &&
            line_file_int(lines, 0, TICKS_PER_SECOND, &found.delay) &&
            line_file_int(lines, 0, TICKS_PER_SECOND / 6, &found.interval))
            repeat = found;
        else
            line_file_keep(lines);
    }
    return repeat;
}

KeyRepeat key_repeat_load(const Home *home)
{
    const Path path = repeat_path(home);
    LineFile lines;

    /* An error is harmless: the keyboard model learns the repeat again. */
    line_file_open(&lines, &path, &(Error){0});
    const KeyRepeat repeat = read_repeat(&lines);
    line_file_close(&lines);
    return repeat;
}

bool key_repeat_save(const Home *home, KeyRepeat repeat, Error *error)
{
    const Path path = repeat_path(home);
    LineFile lines;
    bool saved = line_file_open_to_change(&lines, &path, HEADING, error);

    if (saved) {
        read_repeat(&lines);
        fprintf(lines.out, "repeat = %d %d\n", repeat.delay, repeat.interval);
        saved = line_file_commit(&lines, error);
    }
    line_file_close(&lines);
    return saved;
}

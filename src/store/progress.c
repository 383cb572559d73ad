#include "store/progress.h"

#include "store/line_file.h"

static const char HEADING[] =
    "# The levels reached in a set: number, boss reached, best score, best time in ticks.\n";
static const char REPEAT_HEADING[] =
    "# The keyboard's auto-repeat as last seen: delay and interval, in sixtieths of a second.\n";

static Path progress_path(const Home *home, const LevelSet *set)
{
    return path_join(&home->state, "progress/%s.txt", set->key);
}

static bool read_level(LineFile *lines, int *number, LevelRecord *record)
{
    int boss = 0;
    const bool whole = span_is(lines->line.key, "level") &&
                       line_file_int(lines, 1, LEVEL_NUMBER_MAX, number) &&
                       line_file_int(lines, 0, 1, &boss) &&
                       line_file_int(lines, 0, SCORE_MAX, &record->best_score) &&
                       line_file_int(lines, 0, INT32_MAX, &record->best_ticks);
    record->reached = true;
    record->boss_reached = boss;
    return whole;
}

bool progress_load(SetProgress *progress, const Home *home, const LevelSet *set, Error *error)
{
    const Path path = progress_path(home, set);
    LineFile lines;
    const bool opened = line_file_open(&lines, &path, error);
    LevelRecord record;
    int number;

    while (line_file_next(&lines))
        if (read_level(&lines, &number, &record))
            progress->levels[number] = record;
    line_file_close(&lines);
    return opened;
}

static void keep_the_better(LevelRecord *record, LevelRecord old, bool survival)
{
    record->boss_reached |= old.boss_reached;
    record->best_score = max_int(record->best_score, old.best_score);
    if (survival || record->best_ticks == 0 || old.best_ticks == 0)
        record->best_ticks = max_int(record->best_ticks, old.best_ticks);
    else
        record->best_ticks = min_int(record->best_ticks, old.best_ticks);
}

bool progress_note(const Home *home, const LevelSet *set, int number, bool survival,
                   LevelRecord *record, Error *error)
{
    const Path path = progress_path(home, set);
    LineFile lines;
    bool saved = line_file_open_to_change(&lines, &path, HEADING, error);

    while (saved && line_file_next(&lines)) {
        LevelRecord old;
        int old_number;
        if (read_level(&lines, &old_number, &old) && old_number == number)
            keep_the_better(record, old, survival);
        else
            line_file_keep(&lines);
    }
    if (saved) {
        fprintf(lines.out, "level = %d %d %d %d\n", number, record->boss_reached,
                record->best_score, record->best_ticks);
        saved = line_file_commit(&lines, error);
    }
    line_file_close(&lines);
    return saved;
}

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

KeyRepeat progress_load_repeat(const Home *home)
{
    const Path path = repeat_path(home);
    LineFile lines;

    /* Without it the keyboard only learns again. */
    line_file_open(&lines, &path, &(Error){0});
    const KeyRepeat repeat = read_repeat(&lines);
    line_file_close(&lines);
    return repeat;
}

bool progress_save_repeat(const Home *home, KeyRepeat repeat, Error *error)
{
    const Path path = repeat_path(home);
    LineFile lines;
    bool saved = line_file_open_to_change(&lines, &path, REPEAT_HEADING, error);

    if (saved) {
        read_repeat(&lines);
        fprintf(lines.out, "repeat = %d %d\n", repeat.delay, repeat.interval);
        saved = line_file_commit(&lines, error);
    }
    line_file_close(&lines);
    return saved;
}

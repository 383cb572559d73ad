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

static bool read_level(Records *records, int *number, LevelRecord *record)
{
    int boss = 0;
    const bool whole = span_is(records->line.key, "level") &&
                       records_int(records, 1, LEVEL_NUMBER_MAX, number) &&
                       records_int(records, 0, 1, &boss) &&
                       records_int(records, 0, SCORE_MAX, &record->best_score) &&
                       records_int(records, 0, INT32_MAX, &record->best_ticks);
    record->reached = true;
    record->boss_reached = boss;
    return whole;
}

bool progress_load(SetProgress *progress, const Home *home, const LevelSet *set, Fault *fault)
{
    const Path path = progress_path(home, set);
    Records records;
    const bool opened = records_open(&records, &path, fault);
    LevelRecord record;
    int number;

    while (records_next(&records))
        if (read_level(&records, &number, &record))
            progress->levels[number] = record;
    records_close(&records);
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
                   LevelRecord *record, Fault *fault)
{
    const Path path = progress_path(home, set);
    Records records;
    bool saved = records_open_to_change(&records, &path, HEADING, fault);

    while (saved && records_next(&records)) {
        LevelRecord old;
        int old_number;
        if (read_level(&records, &old_number, &old) && old_number == number)
            keep_the_better(record, old, survival);
        else
            records_keep(&records);
    }
    if (saved) {
        fprintf(records.out, "level = %d %d %d %d\n", number, record->boss_reached,
                record->best_score, record->best_ticks);
        saved = records_commit(&records, fault);
    }
    records_close(&records);
    return saved;
}

static Path repeat_path(const Home *home)
{
    return path_join(&home->state, "keyboard.txt");
}

static Repeat read_repeat(Records *records)
{
    Repeat repeat = {0};

    while (records_next(records)) {
        Repeat found;
        if (span_is(records->line.key, "repeat") &&
            records_int(records, 0, TICKS_PER_SECOND, &found.delay) &&
            records_int(records, 0, TICKS_PER_SECOND / 6, &found.interval))
            repeat = found;
        else
            records_keep(records);
    }
    return repeat;
}

Repeat progress_load_repeat(const Home *home)
{
    const Path path = repeat_path(home);
    Records records;

    /* Without it the keyboard only learns again. */
    records_open(&records, &path, &(Fault){0});
    const Repeat repeat = read_repeat(&records);
    records_close(&records);
    return repeat;
}

bool progress_save_repeat(const Home *home, Repeat repeat, Fault *fault)
{
    const Path path = repeat_path(home);
    Records records;
    bool saved = records_open_to_change(&records, &path, REPEAT_HEADING, fault);

    if (saved) {
        read_repeat(&records);
        fprintf(records.out, "repeat = %d %d\n", repeat.delay, repeat.interval);
        saved = records_commit(&records, fault);
    }
    records_close(&records);
    return saved;
}

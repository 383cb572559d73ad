#include "store/daily.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/array.h"
#include "os/clock.h"
#include "store/line_file.h"
#include "store/runs.h"

static const char HEADING[] =
    "# attempt = DAY RUN FINISHED WON SCORE LEVELS; a day's first run counts\n";

static Path file_of(const Home *home, const Game *game)
{
    return path_join(&home->state, "daily/%s.txt", game->name);
}

/* From the end, because the latest days are asked for most. */
static DailyAttempt *find(const DailyLog *log, int day)
{
    for (int i = log->count; log->attempts && i-- > 0;)
        if (log->attempts[i].day == day)
            return &log->attempts[i];
    return NULL;
}

const DailyAttempt *daily_find(const DailyLog *log, int day)
{
    return find(log, day);
}

static void read_attempt(DailyLog *log, LineFile *lines)
{
    DailyAttempt attempt = {0};
    int finished;
    int won;

    if (!line_file_int(lines, 1, DAY_MAX, &attempt.day) || !line_file_hash(lines, &attempt.run) ||
        !line_file_int(lines, 0, 1, &finished) || !line_file_int(lines, 0, 1, &won) ||
        !line_file_int(lines, 0, SCORE_MAX, &attempt.score))
        return;
    line_file_int(lines, 0, LEVEL_NUMBER_MAX, &attempt.levels_won);
    attempt.finished = finished;
    attempt.won = won;

    DailyAttempt *known = find(log, attempt.day);
    if (known && known->run == attempt.run)
        *known = attempt;
    else if (!known && GROW(log->attempts, log->count, log->capacity))
        log->attempts[log->count++] = attempt;
}

bool daily_load(DailyLog *log, const Home *home, const Game *game, Error *error)
{
    const Path path = file_of(home, game);
    LineFile lines;
    const bool opened = line_file_open(&lines, &path, error);

    while (line_file_next(&lines))
        if (span_is(lines.line.key, "attempt"))
            read_attempt(log, &lines);
    line_file_close(&lines);
    return opened;
}

void daily_free(DailyLog *log)
{
    free(log->attempts);
    *log = (DailyLog){0};
}

DailyAttempt daily_attempt(const Home *home, const Game *game, int day)
{
    DailyLog log = {0};

    daily_load(&log, home, game, &(Error){0});

    const DailyAttempt *found = daily_find(&log, day);
    const DailyAttempt attempt = found ? *found : (DailyAttempt){.day = day};
    daily_free(&log);
    return attempt;
}

bool daily_is_open(const DailyAttempt *attempt, bool is_guest)
{
    return attempt->run == 0 && attempt->day == clock_utc_day() && !is_guest;
}

bool daily_can_be_resumed(const DailyAttempt *attempt, const Home *home)
{
    return attempt->run != 0 && !attempt->finished &&
           path_exists(runs_path(&home->state, attempt->run).text);
}

const Twist *daily_twist_of(const Game *game, int day)
{
    return &game->gauntlet->twists[daily_twist(day) - 1];
}

bool daily_note(const Home *home, const Game *game, const DailyAttempt *attempt, Error *error)
{
    const Path path = file_of(home, game);
    char line[80];
    LineFile lines;

    snprintf(line, sizeof line, "attempt = %d %016" PRIx64 " %d %d %d %d\n", attempt->day,
             attempt->run, attempt->finished, attempt->won, attempt->score, attempt->levels_won);

    const bool noted = line_file_open(&lines, &path, error) &&
                       line_file_append(&lines, HEADING, span_of(line), error);
    line_file_close(&lines);
    return noted;
}

static bool was_played(const DailyLog *logs, int log_count, int day)
{
    for (int i = 0; i < log_count; i++)
        if (daily_find(&logs[i], day))
            return true;
    return false;
}

int daily_streak(const DailyLog *logs, int log_count, int today)
{
    const int last = was_played(logs, log_count, today) ? today : today - 1;
    int streak = 0;

    while (was_played(logs, log_count, last - streak))
        streak++;
    return streak;
}

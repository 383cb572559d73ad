#include "store/month.h"

#include "os/clock.h"
#include "store/moderation.h"
#include "store/scores.h"

enum { POINTS_FOR_A_DAY = 10, POINTS_FOR_A_LEVEL = 5, LONGEST_MONTH = 31 };

int month_points(const Game *game, const DailyAttempt *attempt)
{
    return attempt->score == 0
               ? 0
               : POINTS_FOR_A_DAY +
                     POINTS_FOR_A_LEVEL * min_int(attempt->levels_won, game->gauntlet->length);
}

static void add_up(Score *row, const Home *home, const ScoreTableId *month, const DailyLog *log)
{
    const int first = (int)month->level;
    const int end = (int)scores_table_of_month(month->game, first + LONGEST_MONTH).level;
    Moderation moderation = moderation_load(&home->arcade);
    int best = 0;

    for (const DailyAttempt *day = log->attempts; day < log->attempts + log->count; day++) {
        if (day->day < first || day->day >= end || day->score == 0 ||
            marks_have(&moderation.removed, day->run))
            continue;
        row->score += month_points(month->game, day);
        row->level++;
        if (day->score > best)
            row->run = day->run;
        best = max_int(best, day->score);
    }
    moderation_free(&moderation);
}

bool month_enter(const Home *home, const Game *game, int day, Error *error)
{
    const ScoreTableId id = scores_table_of_month(game, day);
    ScoreTable table = {.id = id, .heading = scores_heading_of_daily(&id)};
    Score row = {.visitor = home->visitor,
                 .edition.rules_version = game->rules_version,
                 .time = clock_wall_time()};
    DailyLog log = {0};
    const bool loaded = daily_load(&log, home, game, error);

    if (log.count > 0)
        add_up(&row, home, &id, &log);
    daily_free(&log);
    return loaded && (row.run == 0 || scores_enter(&table, home, &row, row.edition, error));
}

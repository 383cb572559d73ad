#include "ui/share.h"

#include <stdio.h>
#include <string.h>

#include "os/clock.h"
#include "store/daily.h"
#include "store/runs.h"

enum { TRAIL_LEVELS = 30 };

/* '*' for a level won without a hit, a digit for the hits taken, 'X' for lost, '>' for under way.
 */
static char mark_of(const Replay *replay, int index)
{
    Playback playback = {0};
    char mark = '?';

    if (replay_open_level(replay, index, &playback, &(Error){0})) {
        playback_seek(&playback, INPUT_LOG_MAX_TICKS);

        const Status *status = &playback.play->status;
        const int hits = max_int(status->hits_taken, status->deaths);
        if (status->outcome != OUTCOME_WON)
            mark = status->outcome == OUTCOME_LOST ? 'X' : '>';
        else
            mark = "*123456789"[min_int(hits, 9)];
    }
    playback_close(&playback);
    return mark;
}

static void write_result(char *line, size_t size, const Replay *replay, const DailyAttempt *attempt)
{
    const int length = replay->header.set_length;
    const ReplayStatus *status = &replay->status;

    if (!attempt->finished)
        snprintf(line, size, "%d points so far [", status->score);
    else if (attempt->won)
        snprintf(line, size, "WON with %d points [", status->score);
    else
        snprintf(line, size, "%d points, fell in %d of %d [", status->score, status->level, length);
    for (int i = 0; i < min_int(replay->level_count, TRAIL_LEVELS); i++)
        text_append(line, size, "%s%c", i == length ? "|" : "", mark_of(replay, i));
    for (int level = status->level; level < length; level++)
        text_append(line, size, ".");
    text_append(line, size, "]");
}

/* The most often taken come first, in case not all fit. */
static void write_build(char *line, size_t size, const Gauntlet *gauntlet, const Build *build)
{
    int left_out = 0;

    line[0] = '\0';
    for (int times = UINT8_MAX; times > 0; times--) {
        for (int i = 0; gauntlet->upgrades[i].name; i++) {
            if (build->counts[i] != times)
                continue;
            if (left_out > 0 ||
                strlen(line) + strlen(gauntlet->upgrades[i].name) + sizeof ",  x2 +99" > size)
                left_out++;
            else
                text_append(line, size, times > 1 ? "%s%s x%d" : "%s%s", line[0] ? ", " : "",
                            gauntlet->upgrades[i].name, times);
        }
    }
    if (left_out > 0)
        text_append(line, size, " +%d", left_out);
    if (!line[0])
        text_append(line, size, "No upgrades");
}

void share_daily(Ui *ui, const Game *game, int day)
{
    const Home *home = &ui->player->home;
    const DailyAttempt attempt = daily_attempt(home, game, day);
    const Game *const games[] = {game, NULL};
    const size_t size = sizeof ui->share[0];
    Replay replay = {0};

    if (attempt.run &&
        runs_read(&replay, games, runs_path(&home->state, attempt.run).text, &(Error){0})) {
        snprintf(ui->share[0], size, "cellcade %s daily %s: %s", game->name,
                 clock_date_of_day(day).text, daily_twist_of(game, day)->name);
        write_result(ui->share[1], size, &replay, &attempt);
        write_build(ui->share[2], size, game->gauntlet,
                    &replay.levels[replay.level_count - 1].start.build);
    }
    replay_free(&replay);
}

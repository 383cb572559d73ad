#include "store/run_news.h"

#include <string.h>

#include "store/beaten.h"
#include "store/feed.h"

/* Its `where` is "the shooter daily" or "platformer Treetops (hard)". */
static FeedEvent event_of(const SavedRun *saved, FeedKind kind)
{
    const Run *run = &saved->run;
    const char *game = run->set->game->name;
    FeedEvent event = {
        .kind = kind, .visitor = saved->player->home.visitor, .run = saved->header.id};
    char where[2 * sizeof event.where] = "";

    if (run->kind == RUN_CAMPAIGN || run->kind == RUN_DAILY)
        text_append(where, sizeof where, "the %s %s", game,
                    run->kind == RUN_DAILY ? "daily" : run->set->name);
    else
        text_append(where, sizeof where, "%s %s", game, saved->scores.heading.part);
    if (run->start.difficulty != DIFFICULTY_NORMAL)
        text_append(where, sizeof where, " (%s)", DIFFICULTY_NAMES[run->start.difficulty]);
    span_to_text(span_of(where), event.where, sizeof event.where);
    return event;
}

/* NULL unless this run is its visitor's row. */
static const Score *row_of(const SavedRun *saved)
{
    const int row = scores_own_row(&saved->scores);

    return row >= 0 && saved->scores.rows[row].run == saved->header.id ? &saved->scores.rows[row]
                                                                       : NULL;
}

/* To lead an empty board is news only in a trial, whose row takes a cleared level. */
static bool is_worthy_lead(const SavedRun *saved, const Score *row)
{
    return row && row->place == 1 && (saved->scores.total > 1 || saved->run.kind == RUN_TRIAL);
}

void run_news_of_entry(const SavedRun *saved)
{
    const Home *home = &saved->player->home;
    const ScoreChange *change = &saved->scores.change;
    const Score *row = row_of(saved);

    if (!row || (change->passed_count == 0 && !(change->is_new && is_worthy_lead(saved, row))))
        return;

    FeedEvent event = event_of(saved, change->passed_count > 0 ? FEED_PASSED : FEED_RECORD);
    Beaten beaten = {saved->scores.id, home->visitor, row->run, row->time, ""};

    event.other = change->passed[0];
    feed_note(&home->arcade, &event);
    memcpy(beaten.where, event.where, sizeof beaten.where);
    for (int i = 0; i < change->passed_count; i++)
        beaten_note(&home->arcade, change->passed[i], &beaten);
    beaten_forget(home, &saved->scores.id);
}

void run_news_of_end(const SavedRun *saved)
{
    const Run *run = &saved->run;
    const Score *row = row_of(saved);
    const bool is_record = is_worthy_lead(saved, row);
    const bool is_win =
        run->kind != RUN_TRIAL && (run_state(run) == RUN_WON || run_has_won_gauntlet(run));
    const Score won = {.score = run->play->status.carry.score};

    if (saved->player->home.visitor == 0 || !(is_record || is_win))
        return;

    FeedEvent event = event_of(saved, is_record ? FEED_RECORD : FEED_WON);
    memcpy(event.result, scores_format_result(is_record ? row : &won).text, sizeof event.result);
    feed_note(&saved->player->home.arcade, &event);
}

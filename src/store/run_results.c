#include "store/run_results.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/clock.h"
#include "store/found_upgrades.h"
#include "store/marks.h"
#include "store/month.h"
#include "store/run_news.h"
#include "store/runs.h"

/* A visitor's marks for their unfinished ranked runs. */
static const char CLOCKED[] = "clocked";

static bool is_ranked(const SavedRun *saved)
{
    return saved->recorder.ranked && saved->save_result != SAVE_TAKEN_OVER;
}

static ScoreTableId table_of(const SavedRun *saved)
{
    const Run *run = &saved->run;
    return run->kind == RUN_DAILY
               ? scores_table_of_daily(run->set->game, saved->header.day)
               : scores_table_of(run->set, run->start.difficulty, run->kind, saved->first);
}

void saved_run_load_scores(SavedRun *saved)
{
    const ScoreTableId id = table_of(saved);

    scores_load(&saved->scores, &saved->player->home, &id, scores_edition_of(&id, &saved->index),
                &(Error){0});
}

static void name_table(ScoreTable *table, const SavedRun *saved)
{
    const Run *run = &saved->run;
    Level *first =
        run->kind == RUN_CHAPTER
            ? set_load(run->set, set_index_find(&saved->index, saved->first), &(Error){0})
            : NULL;

    *table = (ScoreTable){.id = table_of(saved), .heading.survival = run->level->survival};
    snprintf(table->heading.title, sizeof table->heading.title, "%s, %s, %s", run->set->game->name,
             run->set->name, DIFFICULTY_NAMES[run->start.difficulty]);
    if (run->kind == RUN_TRIAL)
        snprintf(table->heading.part, sizeof table->heading.part, "trial %d %s", run->position,
                 run->level->title);
    else if (run->kind == RUN_DAILY)
        table->heading = scores_heading_of_daily(&table->id);
    else if (run->kind != RUN_CAMPAIGN)
        snprintf(table->heading.part, sizeof table->heading.part, "%s",
                 first ? first->chapter : "boss rush");
    free(first);
}

static Score score_of(const SavedRun *saved, const ScoreTableId *id)
{
    const Run *run = &saved->run;
    const RunTotals totals = run_totals(run);
    Score score = {.run = saved->header.id,
                   .visitor = saved->player->home.visitor,
                   .edition = saved->header.edition,
                   .time = clock_wall_time(),
                   .score = run->play->status.carry.score,
                   .level = run->start.number,
                   .seconds = totals.ticks / TICKS_PER_SECOND,
                   .stat = totals.stats[0]};

    if (run->set->game->characters && !run->level->endless)
        score.character = run->start.character + 1;
    if (id->kind == RUN_TRIAL) {
        score.edition.levels = saved->first.content;
        score.ticks = run->level->timed ? totals.ticks : 0;
    }
    memcpy(score.date, clock_date(score.time).text, sizeof score.date);
    player_name(saved->player, score.name);
    return score;
}

static DailyAttempt attempt_of(const SavedRun *saved, bool finished)
{
    const Run *run = &saved->run;

    return (DailyAttempt){.day = saved->header.day,
                          .run = saved->header.id,
                          .finished = finished,
                          .won = run_has_won_gauntlet(run),
                          .score = run->play->status.carry.score,
                          .levels_won = run_totals(run).levels_won};
}

static bool note_attempt(SavedRun *saved, bool finished)
{
    const Home *home = &saved->player->home;
    const DailyAttempt attempt = attempt_of(saved, finished);
    Error error;

    if (daily_note(home, saved->header.game, &attempt, &error) &&
        (home->visitor == 0 || attempt.score == 0 ||
         month_enter(home, saved->header.game, attempt.day, &error)))
        return true;
    player_trouble(saved->player, "save", STORED_PROGRESS, &error);
    return false;
}

/* A daily that is never finished still earns its points. */
static void keep_month_up(SavedRun *saved)
{
    const Game *game = saved->header.game;
    const DailyAttempt noted = daily_attempt(&saved->player->home, game, saved->header.day);
    const DailyAttempt attempt = attempt_of(saved, false);

    if (month_points(game, &attempt) > month_points(game, &noted))
        note_attempt(saved, false);
}

/* A trial has a row only once it is won. Any other run has one from its first point. */
void saved_run_enter_score(SavedRun *saved)
{
    const Run *run = &saved->run;
    ScoreTable *table = &saved->scores;
    const bool has_row = run->kind == RUN_TRIAL
                             ? saved_run_attempt(saved).ticks > 0
                             : saved->recorder.ranked && run->play->status.carry.score > 0;
    Error error;

    if (!has_row || saved->save_result == SAVE_TAKEN_OVER) {
        saved_run_load_scores(saved);
        return;
    }
    name_table(table, saved);

    const Score score = score_of(saved, &table->id);
    if (!scores_enter(table, &saved->player->home, &score,
                      scores_edition_of(&table->id, &saved->index), &error))
        player_trouble(saved->player, "save", STORED_SCORES, &error);
    run_news_of_entry(saved);
    if (run->kind == RUN_DAILY && saved->player->home.visitor != 0)
        keep_month_up(saved);
}

static bool is_cleared(const Status *status)
{
    return status->outcome == OUTCOME_WON && !status->skipped;
}

/* Only a ranked run sets a record, and only in a whole level that is still the set's own. */
LevelRecord saved_run_attempt(const SavedRun *saved)
{
    const Run *run = &saved->run;
    const Status *status = &run->play->status;
    const bool is_own =
        set_index_key(&saved->index, run->position).content == saved->recorder.level.content;

    if (!saved->recorder.ranked || !is_own || run->start.at_boss ||
        !(is_cleared(status) || run->level->survival))
        return (LevelRecord){0};
    return (LevelRecord){.score = max_int(0, status->carry.score - run->start.carry.score),
                         .ticks = play_timer(run->play),
                         .run = saved->header.id};
}

/* Practice earns these too, unless somebody else's keys began the level. */
static uint8_t marks_of(const SavedRun *saved)
{
    const Run *run = &saved->run;
    const Play *play = run->play;
    const bool cleared = is_cleared(&play->status);

    if (saved->is_borrowed)
        return 0;
    return (
        uint8_t)((cleared ? MARK_CLEARED : 0) |
                 (cleared && play->status.deaths == 0 && !run->start.at_boss ? MARK_NO_DEATH : 0) |
                 (play->goal_count > 0 && play->status.goals_left == 0 ? MARK_GEM : 0));
}

/* The boss rush opens no level, since it skips the way there. A gauntlet's levels never return. */
LevelRecord saved_run_note_progress(SavedRun *saved)
{
    const Run *run = &saved->run;
    const ProgressQuery query = {&saved->player->home, run->set, &saved->index,
                                 run->start.difficulty};
    LevelProgress attempt = {.boss_reached = run->play->status.boss_reached,
                             .marks = marks_of(saved),
                             .best = saved_run_attempt(saved)};
    Error error;

    if (saved->save_result != SAVE_TAKEN_OVER && run->kind != RUN_BOSSES && !run->set->generator &&
        !progress_note(&query, run->position, run->level, &attempt, &error))
        player_trouble(saved->player, "save", STORED_PROGRESS, &error);
    return attempt.best;
}

void saved_run_note_upgrades(SavedRun *saved)
{
    const Run *run = &saved->run;
    Error error;

    if (run->set->generator &&
        !found_upgrades_note(&saved->player->home, run->set->game, &run->start.build, &error))
        player_trouble(saved->player, "save", STORED_PROGRESS, &error);
}

/* The line goes in before the file is read, so of two windows that begin at once one is ranked. */
static void begin_daily(SavedRun *saved)
{
    Player *player = saved->player;

    if (!note_attempt(saved, false)) {
        saved->recorder.ranked = !player_is_visitor(player);
    } else if (daily_attempt(&player->home, saved->header.game, saved->header.day).run !=
               saved->header.id) {
        saved->recorder.ranked = false;
        player_notify(player, "This daily was begun in another window, so this is practice.");
    }
}

void saved_run_note_beginning(SavedRun *saved)
{
    Player *player = saved->player;
    Error error;

    if (is_ranked(saved) && saved->run.kind == RUN_DAILY)
        begin_daily(saved);
    if (is_ranked(saved) && player_is_visitor(player) && saved->is_recorded &&
        !mark_set(&player->home.state, CLOCKED, saved->header.id, true, &error))
        player_trouble(player, "save", STORED_RUN, &error);
}

void saved_run_note_end(SavedRun *saved)
{
    if (!is_ranked(saved))
        return;
    if (saved->run.kind == RUN_DAILY)
        note_attempt(saved, true);
    run_news_of_end(saved);
    if (player_is_visitor(saved->player))
        mark_set(&saved->player->home.state, CLOCKED, saved->header.id, false, &(Error){0});
}

bool saved_run_may_be_ranked(const SavedRun *saved)
{
    return !player_is_visitor(saved->player) ||
           mark_is_set(&saved->player->home.state, CLOCKED, saved->header.id);
}

void saved_runs_forget_deleted(const Home *home)
{
    const Marks marks = marks_load(&home->state, CLOCKED);

    for (int i = 0; i < marks.count; i++)
        if (!path_exists(runs_path(&home->state, marks.all[i]).text))
            mark_set(&home->state, CLOCKED, marks.all[i], false, &(Error){0});
    free(marks.all);
}

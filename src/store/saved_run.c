#include "store/saved_run.h"

#include <stdio.h>
#include <time.h>

#include "base/hash.h"
#include "os/clock.h"

void saved_run_free(SavedRun *saved)
{
    run_free(&saved->run);
    *saved = (SavedRun){0};
}

static uint64_t hash_of_position(const SavedRun *saved)
{
    const Play *play = saved->run.play;
    uint64_t hash = set_level_hash(saved->run.set, saved->run.start.number);

    hash = hash_bits(hash, play->game->fingerprint(play->state));
    return hash_int(hash_int(hash, play->status.carry.score), play->ticks);
}

static int ticks_on_the_clock(const Play *play)
{
    return play->ticks - play->status.untimed_ticks;
}

static void note_best_so_far(SavedRun *saved)
{
    Save *save = &saved->save;
    const Status *status = &saved->run.play->status;

    if (status->carry.score >= save->score_reached) {
        save->score_reached = status->carry.score;
        save->stat_reached = status->stats[0];
        save->seconds_reached = ticks_on_the_clock(saved->run.play) / TICKS_PER_SECOND;
    }
}

static void store(SavedRun *saved, SaveAct act)
{
    Error error;
    const SaveResult before = saved->save_result;

    note_best_so_far(saved);
    if (before == SAVE_TAKEN_OVER)
        return;
    saved->save.start = saved->run.start;
    saved->save.inputs = saved->run.inputs;
    saved->save.hash = hash_of_position(saved);
    /* A claim that failed is still to be made, unless the run is over. */
    saved->save_result =
        saves_store(&saved->save, saved->claimed || act == SAVE_END ? act : SAVE_CLAIM,
                    &saved->player->home, saved->run.set, &error);
    if (!saved->claimed && saved->save_result == SAVE_TAKEN_OVER)
        saved->save_result = SAVE_DISPLACED;
    saved->claimed |= saved->save_result == SAVE_DONE;

    if (saved->save_result == SAVE_FAILED)
        player_trouble(saved->player, "save", STORED_RUN, &error);
    else if (saved->save_result == SAVE_TAKEN_OVER)
        player_notify(saved->player, "This run was resumed elsewhere. Here it no longer counts.");
    else if (saved->save_result == SAVE_DISPLACED && before != SAVE_DISPLACED && act != SAVE_END)
        player_notify(saved->player, "A newer run is the saved one now. This one still scores.");
}

void saved_run_enter_score(SavedRun *saved)
{
    const Save *save = &saved->save;
    const Path path = scores_path(&saved->player->home, saved->run.set, save->start.difficulty);
    const time_t now = time(NULL);
    Score score = {.run = save->run,
                   .score = save->score_reached,
                   .level = save->start.number,
                   .stat = save->stat_reached,
                   .seconds = save->seconds_reached};
    Error error;

    if (!save->ranked || score.score == 0 || saved->save_result == SAVE_TAKEN_OVER) {
        scores_load(&saved->scores, &path, &error);
        return;
    }
    strftime(score.date, sizeof score.date, "%Y-%m-%d", localtime(&now));
    player_name(saved->player, score.name);
    snprintf(saved->scores.title, sizeof saved->scores.title, "%s, %s, %s",
             saved->run.set->game->name, saved->run.set->name,
             DIFFICULTY_NAMES[save->start.difficulty]);
    saved->scores.survival = saved->run.level->survival;
    if (!scores_enter(&saved->scores, &path, &score, &error))
        player_trouble(saved->player, "save", STORED_SCORES, &error);
}

static void note_progress(SavedRun *saved)
{
    const Status *status = &saved->run.play->status;
    const Start *start = &saved->run.start;
    const bool counts =
        (status->outcome == OUTCOME_WON && !start->at_boss) || saved->run.level->survival;
    Error error;

    saved->record = (LevelRecord){.reached = true, .boss_reached = status->boss_reached};
    if (counts) {
        saved->record.best_score = max_int(0, status->carry.score - start->carry.score);
        saved->record.best_ticks = ticks_on_the_clock(saved->run.play);
    }
    if (saved->save_result != SAVE_TAKEN_OVER &&
        !progress_note(&saved->player->home, saved->run.set, start->number,
                       saved->run.level->survival, &saved->record, &error))
        player_trouble(saved->player, "save", STORED_PROGRESS, &error);
}

void saved_run_save(SavedRun *saved)
{
    if (!saved->run.play || saved->over)
        return;
    store(saved, SAVE_UPDATE);
    saved_run_enter_score(saved);
    note_progress(saved);
}

void saved_run_end(SavedRun *saved)
{
    /* The first says whether the run is still ours. The score is safe before the save goes. */
    saved_run_save(saved);
    store(saved, SAVE_END);
    saved->over = true;
}

static void take_up(SavedRun *saved, const SavedRun *opened)
{
    SavedRun old = *saved;

    *saved = *opened;
    saved->run.play->keyboard =
        keyboard_new(saved->run.set->game->controls, (Scheme)saved->player->settings.scheme,
                     saved->player->repeat);
    saved_run_save(saved);
    saved_run_free(&old);
}

bool saved_run_begin(SavedRun *saved, Player *player, const LevelSet *set, const Start *start,
                     bool ranked, Error *error)
{
    SavedRun fresh = {.player = player, .run.set = set};

    fresh.save.run = fresh.save.owner = clock_unique_number();
    fresh.save.ranked = ranked;
    fresh.save.first_seed = start->seed;
    fresh.save.first_level = start->number;
    if (!run_open_level(&fresh.run, start, error))
        return false;
    take_up(saved, &fresh);
    return true;
}

static bool return_to(SavedRun *saved, const Save *save, Error *error)
{
    Start start = save->start;

    if (!run_open_level(&saved->run, &start, error))
        return false;
    run_replay(&saved->run, &save->inputs);
    if (hash_of_position(saved) == save->hash)
        return true;

    start.number = set_clamp_number(saved->run.set, saved->run.level, start.number);
    start.at_boss &= saved->run.level->has_boss;
    player_notify(saved->player, "The rules, the level or the save have changed, so this level "
                                 "starts again. A ranked score stays in the table.");
    return run_open_level(&saved->run, &start, error);
}

bool saved_run_resume(SavedRun *saved, Player *player, const LevelSet *set, Error *error)
{
    Save save;
    bool resumed = saves_load(&save, &player->home, set, error) &&
                   (save.run != 0 || error_in(error, set->name, "the saved run has ended"));
    SavedRun fresh = {.player = player, .run.set = set};

    fresh.save = save;
    fresh.save.inputs = (InputLog){0};
    fresh.save.owner = clock_unique_number();
    resumed = resumed && return_to(&fresh, &save, error);
    input_log_free(&save.inputs);
    if (resumed)
        take_up(saved, &fresh);
    else
        saved_run_free(&fresh);
    return resumed;
}

bool saved_run_advance(SavedRun *saved, Error *error)
{
    const Start next = run_next_start(&saved->run);

    note_best_so_far(saved);
    note_progress(saved);
    const LevelRecord record = saved->record;
    if (!run_open_level(&saved->run, &next, error))
        return false;
    saved_run_save(saved);
    saved->record = record;
    return true;
}

bool saved_run_restart_level(SavedRun *saved, Error *error)
{
    Start start = saved->run.start;

    start.number = set_clamp_number(saved->run.set, saved->run.level, start.number);
    if (!run_open_level(&saved->run, &start, error))
        return false;
    saved->save.ranked = saved->over = false;
    saved_run_save(saved);
    return true;
}

#include "store/saved_run.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/random.h"

void run_free(Run *run)
{
    input_log_free(&run->save.inputs);
    free(run->play);
    free(run->level);
    *run = (Run){0};
}

/* Leaves the run as it was if the level does not load. */
static bool open_level(Run *run, const Start *start, Error *error)
{
    const Game *game = run->set->game;
    Level *level = set_load(run->set, start->number, error);
    Play *play = level ? play_new(game, level, start) : NULL;

    if (!play) {
        if (level)
            error_in(error, run->set->name, "out of memory");
        free(level);
        return false;
    }
    play->keyboard = run->play ? run->play->keyboard
                               : keyboard_new(game->controls, (Scheme)run->player->settings.scheme,
                                              run->player->repeat);
    free(run->play);
    free(run->level);
    run->level = level;
    run->play = play;
    run->save.start = *start;
    input_log_free(&run->save.inputs);
    return true;
}

static uint64_t hash_of_position(const Run *run)
{
    const Play *play = run->play;
    uint64_t hash = set_level_hash(run->set, run->save.start.number);

    hash = hash_bits(hash, play->game->fingerprint(play->state));
    return hash_int(hash_int(hash, play->status.carry.score), play->ticks);
}

static int ticks_on_the_clock(const Play *play)
{
    return play->ticks - play->status.untimed_ticks;
}

static void note_best_so_far(Run *run)
{
    Save *save = &run->save;
    const Status *status = &run->play->status;

    if (status->carry.score >= save->score_reached) {
        save->score_reached = status->carry.score;
        save->coins_reached = status->stats[0];
        save->seconds_reached = ticks_on_the_clock(run->play) / TICKS_PER_SECOND;
    }
}

static void store(Run *run, SaveAct act)
{
    Error error;
    const SaveResult before = run->standing;

    note_best_so_far(run);
    if (before == SAVE_TAKEN_OVER)
        return;
    run->save.hash = hash_of_position(run);
    /* A claim that failed is still to be made, unless the run is over. */
    run->standing = saves_store(&run->save, run->claimed || act == SAVE_END ? act : SAVE_CLAIM,
                                &run->player->home, run->set, &error);
    if (!run->claimed && run->standing == SAVE_TAKEN_OVER)
        run->standing = SAVE_DISPLACED;
    run->claimed |= run->standing == SAVE_DONE;

    if (run->standing == SAVE_FAILED)
        player_trouble(run->player, "save", STORED_RUN, &error);
    else if (run->standing == SAVE_TAKEN_OVER)
        player_notify(run->player, "This run was resumed elsewhere. Here it no longer counts.");
    else if (run->standing == SAVE_DISPLACED && before != SAVE_DISPLACED && act != SAVE_END)
        player_notify(run->player, "A newer run is the saved one now. This one still scores.");
}

void run_enter_score(Run *run)
{
    const Save *save = &run->save;
    const Path path = scores_path(&run->player->home, run->set, save->start.difficulty);
    const time_t now = time(NULL);
    Score score = {.run = save->run,
                   .score = save->score_reached,
                   .level = save->start.number,
                   .coins = save->coins_reached,
                   .seconds = save->seconds_reached};
    Error error;

    if (!save->ranked || score.score == 0 || run->standing == SAVE_TAKEN_OVER) {
        scores_load(&run->scores, &path, &error);
        return;
    }
    strftime(score.date, sizeof score.date, "%Y-%m-%d", localtime(&now));
    player_name(run->player, score.name);
    snprintf(run->scores.title, sizeof run->scores.title, "%s, %s, %s", run->set->game->name,
             run->set->name, DIFFICULTY_NAMES[save->start.difficulty]);
    run->scores.survival = run->level->survival;
    if (!scores_enter(&run->scores, &path, &score, &error))
        player_trouble(run->player, "save", STORED_SCORES, &error);
}

static void note_progress(Run *run)
{
    const Status *status = &run->play->status;
    const Start *start = &run->save.start;
    const bool counts = (status->outcome == OUTCOME_WON && !start->at_boss) || run->level->survival;
    Error error;

    run->record = (LevelRecord){.reached = true, .boss_reached = status->boss_reached};
    if (counts) {
        run->record.best_score = max_int(0, status->carry.score - start->carry.score);
        run->record.best_ticks = ticks_on_the_clock(run->play);
    }
    if (run->standing != SAVE_TAKEN_OVER &&
        !progress_note(&run->player->home, run->set, start->number, run->level->survival,
                       &run->record, &error))
        player_trouble(run->player, "save", STORED_PROGRESS, &error);
}

void run_save(Run *run)
{
    if (!run->play || run->over)
        return;
    store(run, SAVE_UPDATE);
    run_enter_score(run);
    note_progress(run);
}

void run_end(Run *run)
{
    /* The first says whether the run is still ours. The score is safe before the save goes. */
    run_save(run);
    store(run, SAVE_END);
    run->over = true;
}

static void take_up(Run *run, const Run *opened)
{
    Run old = *run;

    *run = *opened;
    run_save(run);
    run_free(&old);
}

bool run_begin(Run *run, Player *player, const LevelSet *set, const Start *start, bool ranked,
               Error *error)
{
    Run fresh = {.player = player, .set = set};

    fresh.save.run = fresh.save.owner = clock_unique_number();
    fresh.save.ranked = ranked;
    fresh.save.first_seed = start->seed;
    fresh.save.first_level = start->number;
    if (!open_level(&fresh, start, error))
        return false;
    take_up(run, &fresh);
    return true;
}

static void replay(Run *run, const InputLog *inputs)
{
    for (int i = 0; i < inputs->count; i++) {
        const InputRun part = inputs->runs[i];
        const Input input = input_unpack(part.input);
        for (int tick = 0; tick < part.ticks; tick++)
            play_replay(run->play, input);
        input_log_add(&run->save.inputs, part.input, part.ticks);
    }
}

static bool return_to(Run *run, const Save *saved, Error *error)
{
    Start start = saved->start;

    if (!open_level(run, &start, error))
        return false;
    replay(run, &saved->inputs);
    if (hash_of_position(run) == saved->hash)
        return true;

    start.number = set_true_number(run->set, run->level, start.number);
    start.at_boss &= run->level->has_boss;
    player_notify(run->player, "The rules, the level or the save have changed, so this level "
                               "starts again. A ranked score stays in the table.");
    return open_level(run, &start, error);
}

bool run_resume(Run *run, Player *player, const LevelSet *set, Error *error)
{
    Save saved;
    bool resumed = saves_load(&saved, &player->home, set, error) &&
                   (saved.run != 0 || error_in(error, set->name, "the saved run has ended"));
    Run fresh = {.player = player, .set = set};

    fresh.save = saved;
    fresh.save.inputs = (InputLog){0};
    fresh.save.owner = clock_unique_number();
    resumed = resumed && return_to(&fresh, &saved, error);
    input_log_free(&saved.inputs);
    if (resumed)
        take_up(run, &fresh);
    else
        run_free(&fresh);
    return resumed;
}

Input run_tick(Run *run)
{
    const int ticks = run->play->ticks;
    const Input input = play_tick(run->play);

    if (run->play->ticks > ticks)
        input_log_add(&run->save.inputs, input_pack(input), 1);
    run->player->repeat = run->play->keyboard.repeat;
    return input;
}

RunState run_state(const Run *run)
{
    const int number = run->save.start.number;

    if (run->play->status.outcome != OUTCOME_WON)
        return run->play->status.outcome == OUTCOME_LOST ? RUN_LOST : RUN_PLAYING;
    return number < set_true_number(run->set, run->level, LEVEL_NUMBER_MAX) ? RUN_LEVEL_WON
                                                                            : RUN_WON;
}

bool run_advance(Run *run, Error *error)
{
    const Start *last = &run->save.start;
    Random seeds = random_seeded(last->seed, (uint32_t)last->number);
    const Start next = {.seed = random_next(&seeds),
                        .number = last->number + 1,
                        .difficulty = last->difficulty,
                        .carry = run->play->status.carry};

    note_best_so_far(run);
    note_progress(run);
    const LevelRecord record = run->record;
    if (!open_level(run, &next, error))
        return false;
    run_save(run);
    run->record = record;
    return true;
}

bool run_restart_level(Run *run, Error *error)
{
    Start start = run->save.start;

    start.number = set_true_number(run->set, run->level, start.number);
    if (!open_level(run, &start, error))
        return false;
    run->save.ranked = run->over = false;
    run_save(run);
    return true;
}

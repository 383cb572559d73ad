#include "store/saved_run.h"

#include <inttypes.h>
#include <string.h>

#include "engine/verify.h"
#include "os/clock.h"
#include "store/arcade_log.h"
#include "store/index_cache.h"
#include "store/recent_runs.h"
#include "store/run_results.h"
#include "store/sessions.h"

enum { SYNC_TICKS = 4 * TICKS_PER_SECOND };

static void note_as_latest(const Player *player, const LevelSet *set, uint64_t id)
{
    recent_runs_note(&player->home, set, id);
    session_note_run(&player->home, player->session, id);
}

static void append(SavedRun *saved)
{
    Error error;

    if (!saved->is_recorded || saved->save_result == SAVE_TAKEN_OVER) {
        saved->recorder.lines.length = 0;
        return;
    }
    const off_t old_size = saved->file.known_size;
    saved->save_result = run_file_append(&saved->file, &saved->recorder, &error);
    disk_use_note_change(&saved->player->home, old_size, saved->file.known_size);
    if (saved->save_result == SAVE_FAILED)
        player_trouble(saved->player, "save", STORED_RUN, &error);
    else if (old_size == 0)
        note_as_latest(saved->player, saved->run.set, saved->header.id);
}

static void append_and_sync(SavedRun *saved)
{
    const bool has_news = saved->recorder.lines.length > 0 || saved->unsynced_ticks > 0;

    append(saved);
    if (has_news)
        run_file_sync(&saved->file);
    saved->unsynced_ticks = 0;
}

bool saved_run_is_taken_over(SavedRun *saved)
{
    append(saved);
    return saved->save_result == SAVE_TAKEN_OVER;
}

void saved_run_save(SavedRun *saved)
{
    if (!saved->run.play)
        return;
    if (!saved->over)
        recorder_flush(&saved->recorder, &saved->run);
    append_and_sync(saved);
    if (!saved->over) {
        saved_run_enter_score(saved);
        saved_run_note_progress(saved);
    }
}

void saved_run_pause(SavedRun *saved, bool for_silence)
{
    recorder_pause(&saved->recorder, &saved->run, for_silence);
    saved_run_save(saved);
}

static void record_level(SavedRun *saved)
{
    const Run *run = &saved->run;

    recorder_level(&saved->recorder, run, set_source(run->set, run->position)->text,
                   run->set->library.text, set_level_key(run->set, &saved->index, run->position));
    saved->has_result = saved->is_borrowed = false;
}

static bool record_tick(SavedRun *saved, Input input, const Status *before)
{
    const Status *status = &saved->run.play->status;
    const bool was_hit =
        status->hits_taken != before->hits_taken || status->carry.lives < before->carry.lives;

    return recorder_tick(&saved->recorder, &saved->run, input, was_hit);
}

/* An arcade's many players share one disk, so between pauses they leave syncing to the system. */
static void append_inputs(SavedRun *saved)
{
    if (saved->unsynced_ticks >= SYNC_TICKS && !player_is_visitor(saved->player))
        append_and_sync(saved);
    else
        append(saved);
}

/* A hit is in the file before it is on the screen, so no kill can undo it. */
Input saved_run_tick(SavedRun *saved)
{
    const Status before = saved->run.play->status;
    const Input input = play_tick(saved->run.play);

    if (before.outcome != OUTCOME_PLAYING)
        return input;
    saved->unsynced_ticks++;
    /* A gem is the player's at once, whatever becomes of the run. */
    if (saved->run.play->status.goals_left < before.goals_left)
        saved_run_note_progress(saved);
    if (record_tick(saved, input, &before))
        append_inputs(saved);
    return input;
}

void saved_run_broadcast(SavedRun *saved)
{
    if (recorder_catch_up(&saved->recorder, &saved->run))
        append_inputs(saved);
}

static void finish_level(SavedRun *saved)
{
    if (!saved->has_result)
        recorder_result(&saved->recorder, &saved->run);
    saved->has_result = true;
    append(saved);
    saved->attempt = saved_run_attempt(saved);
    saved->record = saved_run_note_progress(saved);
}

bool saved_run_advance(SavedRun *saved, const Build *build, Error *error)
{
    finish_level(saved);
    if (!run_advance(&saved->run, build, error))
        return false;
    record_level(saved);
    saved_run_note_upgrades(saved);
    saved_run_save(saved);
    return true;
}

/* The score is entered first. If we are killed in between, resuming ends the run again. */
void saved_run_end(SavedRun *saved)
{
    finish_level(saved);
    saved_run_enter_score(saved);
    saved_run_note_end(saved);
    recorder_end(&saved->recorder, &saved->run);
    saved->over = true;
    append_and_sync(saved);
}

void saved_run_discard(SavedRun *saved)
{
    if (!saved->over && !saved_run_is_taken_over(saved) && saved->is_recorded &&
        runs_delete(saved->file.path.text, &(Error){0}))
        disk_use_note_change(&saved->player->home, saved->file.known_size, 0);
}

void saved_run_abandon(SavedRun *saved)
{
    saved_run_save(saved);
    saved_run_discard(saved);
    saved->is_recorded = false;
    saved->over = true;
}

void saved_run_free(SavedRun *saved)
{
    if (saved->player)
        run_file_close(&saved->file);
    run_free(&saved->run);
    recorder_free(&saved->recorder);
    set_index_free(&saved->index);
    *saved = (SavedRun){0};
}

static bool prepare(SavedRun *saved, Player *player, const LevelSet *set, RunFile file,
                    Error *error)
{
    *saved = (SavedRun){.run.set = set,
                        .player = player,
                        .recorder.owner =
                            (uint32_t)(clock_unique_number() >> (64 - RECORDER_OWNER_BITS)),
                        .file = file,
                        .save_result = SAVE_FAILED,
                        .is_recorded = !player->is_guest};
    return set_index_load(&saved->index, set, &player->home, error);
}

static bool finish_opening(SavedRun *saved, bool opened)
{
    const Player *player = saved->player;

    if (!opened) {
        saved_run_free(saved);
        return false;
    }
    saved->run.play->keyboard = keyboard_new(saved->run.play->keyboard.controls,
                                             (Scheme)player->settings.scheme, player->repeat);
    /* The score so far has its row already, if it is ranked. */
    recorder_flush(&saved->recorder, &saved->run);
    append(saved);
    saved->record = saved_run_note_progress(saved);
    return true;
}

static bool has_room(SavedRun *saved)
{
    Player *player = saved->player;

    if (!player_is_visitor(player) || player->is_guest)
        return true;

    const DiskUse use = saved->disk_use = disk_use_of(&player->home);
    const bool is_own = quota_is_reached(use.visitor);
    if (!is_own && !quota_is_reached(use.total))
        return true;
    player_notify(player, "This run is not recorded: %s",
                  is_own ? "your space here is full. Delete some under Runs."
                         : "the arcade's disk is full. Your score still counts.");
    arcade_log(&player->home.arcade, "unrecorded %016" PRIx64 ": %s_megabytes is reached",
               player->home.visitor, is_own ? "visitor" : "total");
    return false;
}

static void write_header(SavedRun *saved, const RunOrigin *origin, uint64_t id)
{
    const LevelSet *set = saved->run.set;
    ReplayHeader *header = &saved->header;

    *header = (ReplayHeader){.id = id,
                             .game = set->game,
                             .set_length = set->count,
                             .edition = saved->index.edition,
                             .kind = (int)origin->kind,
                             .day = origin->day,
                             .ghost = (int)origin->ghost,
                             .ranked = origin->ranked,
                             .start = origin->start,
                             .input_kind =
                                 saved->player->has_key_up ? INPUT_KIND_KEY_UP : INPUT_KIND_PLAIN};
    if (origin->first_rules > 0)
        header->edition.rules_version = origin->first_rules;
    memcpy(header->set_name, set->name, sizeof header->set_name);
    memcpy(header->set_key, set->key, sizeof header->set_key);
    memcpy(header->date, clock_date(clock_wall_time()).text, sizeof header->date);
    player_name(saved->player, header->name);
    recorder_begin(&saved->recorder, header);
}

static void record_inputs(SavedRun *saved, const InputLog *inputs, int ticks)
{
    Play *play = saved->run.play;

    for (int i = 0; i < inputs->count; i++) {
        const Input input = input_unpack(inputs->runs[i].input);
        for (int left = inputs->runs[i].ticks; left > 0; left--) {
            const Status before = play->status;
            if (play->ticks == ticks || before.outcome != OUTCOME_PLAYING)
                return;
            play_apply_input(play, input);
            record_tick(saved, input, &before);
        }
    }
}

bool saved_run_begin(SavedRun *saved, Player *player, const LevelSet *set, const RunOrigin *origin,
                     Error *error)
{
    const uint64_t id = origin->id ? origin->id : clock_unique_number();
    const Path path = runs_path(&player->home.state, id);
    const int position = origin->position > 0 ? origin->position : origin->start.number;

    set_generate_from(set, origin->start.seed, daily_twist(origin->day));

    const bool opened = prepare(saved, player, set, run_file_new(&path), error) &&
                        run_open_level(&saved->run, position, &origin->start, error);

    if (opened) {
        saved->run.kind = origin->kind;
        saved->first = set_index_key(&saved->index, position);
        saved->is_recorded &= has_room(saved);
        write_header(saved, origin, id);
        record_level(saved);
        saved->is_borrowed = origin->ticks > 0;
        if (origin->inputs)
            record_inputs(saved, origin->inputs, origin->ticks);
    }
    if (!finish_opening(saved, opened))
        return false;
    saved_run_note_beginning(saved);
    return true;
}

static bool restart_level(SavedRun *saved, int position, Start start, Error *error)
{
    start.number = position;
    if (!run_open_level(&saved->run, position, &start, error))
        return false;
    record_level(saved);
    return true;
}

/* An upgrade may change the built-in levels. That is not the player's doing, and costs no rank. */
static void check_rank(SavedRun *saved)
{
    if (saved->recorder.ranked && !saved_run_may_be_ranked(saved)) {
        saved->recorder.ranked = false;
        player_notify(saved->player, "This run was not begun here, so it goes on as practice.");
    }
    if (saved->recorder.ranked && saved->run.set->files &&
        saved->header.edition.levels != saved->index.edition.levels) {
        saved->recorder.ranked = false;
        player_notify(saved->player, "The set has been edited, so this run goes on as practice.");
    }
}

static bool go_on_from(SavedRun *saved, const Replay *replay, Error *error)
{
    const int last = replay->level_count - 1;
    const ReplayLevel *level = &replay->levels[last];
    const int position = saved->run.set->generator
                             ? level->start.number
                             : set_index_follow(&saved->index, level->key, level->start.number,
                                                replay->header.set_length);
    Playback playback = {0};

    saved->header = replay->header;
    replay_choose_levels(&replay->header, saved->run.set);
    saved->run.kind = (RunKind)replay->header.kind;
    saved->first = replay->levels[0].key;
    saved->run.before = replay_totals_before(replay, last);
    saved->has_result = level->result_line > 0;
    recorder_continue(&saved->recorder, replay);
    check_rank(saved);
    if (verify_level(replay, last, &playback, error)) {
        run_take_level(&saved->run, position, &level->start, playback.level, playback.play);
        recorder_resume(&saved->recorder, &saved->run);
        return true;
    }
    playback_close(&playback);

    const bool rules_differ = level->rules_version != replay->header.game->rules_version;
    Start start = level->start;
    start.carry.score = replay->status.score;
    saved->recorder.ranked &= rules_differ && !start.trial;
    /* The texts in the file may be what is damaged, so they are written again. */
    saved->recorder.level = (LevelKey){0};
    saved->recorder.library = 0;
    player_notify(saved->player, "%s, so this level starts again. Your score is kept.",
                  rules_differ ? "The rules have changed" : "The run's file is damaged");
    return restart_level(saved, position, start, error);
}

/* The owner line goes in before the file is read, so nothing that the old owner wrote is missed. */
bool saved_run_resume(SavedRun *saved, Player *player, const LevelSet *set, const Path *path,
                      Error *error)
{
    const Game *const games[] = {set->game, NULL};
    Replay replay = {0};
    bool opened = prepare(saved, player, set, run_file_existing(path), error);

    if (opened) {
        saved->recorder.ranked = true;
        recorder_claim(&saved->recorder);
        append(saved);
        opened = runs_read(&replay, games, path->text, error) &&
                 (replay.status.outcome == OUTCOME_PLAYING ||
                  error_in(error, set->name, "that run has ended")) &&
                 go_on_from(saved, &replay, error);
    }
    if (opened)
        note_as_latest(player, set, replay.header.id);
    replay_free(&replay);
    return finish_opening(saved, opened);
}

bool saved_run_reload(SavedRun *saved, bool *restarted, Error *error)
{
    const Run *run = &saved->run;
    const SetIndex old = saved->index;

    *restarted = false;
    if (!set_index_build(&saved->index, run->set, error)) {
        saved->index = old;
        return false;
    }
    const int position =
        set_index_follow(&saved->index, saved->recorder.level, run->position, old.count);
    const bool is_same =
        old.edition.levels == saved->index.edition.levels &&
        set_index_key(&saved->index, position).content == saved->recorder.level.content;
    set_index_free(&(SetIndex){.keys = old.keys});
    if (is_same)
        return true;

    *restarted = true;
    if (saved->over) {
        RunOrigin origin = {.kind = run->kind, .start = run->start};
        Player *player = saved->player;
        const LevelSet *set = run->set;
        origin.start.number = position;
        saved_run_free(saved);
        return saved_run_begin(saved, player, set, &origin, error);
    }
    recorder_flush(&saved->recorder, run);
    saved->recorder.ranked = false;
    if (!restart_level(saved, position, run->start, error))
        return false;
    saved_run_save(saved);
    return true;
}

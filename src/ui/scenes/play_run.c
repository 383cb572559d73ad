/* How the play scene begins, resumes and leaves its run. */
#include <stdio.h>

#include "os/clock.h"
#include "store/daily.h"
#include "store/open_run.h"
#include "store/runs.h"
#include "ui/paint.h"
#include "ui/reload.h"
#include "ui/scenes/play.h"
#include "ui/share.h"

enum { TICKS_PER_COUNT = 20, COUNTS = 3 };

/* A player who resumes has not seen the field for a while. */
enum { RESUME_TICKS_PER_COUNT = 2 * TICKS_PER_COUNT };

static void close_cards(PlayScene *play)
{
    Scene *card = play->scene.ui->top;

    while (card != &play->scene && card->below != &play->scene)
        card = card->below;
    if (card != &play->scene)
        scene_pop(card);
}

static void count_down_by(PlayScene *play, int ticks_per_count)
{
    play->ticks_per_count = ticks_per_count;
    play->countdown = COUNTS * ticks_per_count;
}

void play_continue(PlayScene *play)
{
    close_cards(play);
    play->saved.run.play->keyboard.scheme = (Scheme)play->scene.ui->player->settings.scheme;
    count_down_by(play, TICKS_PER_COUNT);
    if (saved_run_is_taken_over(&play->saved))
        pause_open(play, false);
}

void play_note_exit_message(const PlayScene *play)
{
    Ui *ui = play->scene.ui;
    const SavedRun *saved = &play->saved;
    const Run *run = &saved->run;
    const char *fate = saved->save_result == SAVE_TAKEN_OVER ? " It was resumed elsewhere."
                       : saved->save_result == SAVE_DONE && !saved->over ? " Saved for next time."
                                                                         : "";

    snprintf(ui->exit_message, sizeof ui->exit_message, "%s %d in %s (%s).%s",
             saved->over ? "Final score" : "Score", run->play->status.carry.score,
             run->set->game->name, paint_caption(run->set, run->level, run->position).text, fate);
    if (run->kind != RUN_DAILY)
        return;
    share_daily(ui, run->set->game, saved->header.day);
    if (!saved->recorder.ranked)
        text_append(ui->exit_message, sizeof ui->exit_message, " That was practice.%s",
                    ui->share[0][0] ? " Your ranked try:" : "");
}

/* A run that is cut off is noted again, since another terminal may have begun one meanwhile. */
static void update_open_run(const PlayScene *play)
{
    const Ui *ui = play->scene.ui;
    const SavedRun *saved = &play->saved;

    if (!saved->run.play || saved->save_result == SAVE_TAKEN_OVER)
        return;
    if (!ui->is_cut_off)
        open_run_forget(&ui->player->home, saved->header.id);
    else if (saved->save_result == SAVE_DONE && !saved->over)
        open_run_note(&ui->player->home, saved->header.id);
}

void play_leave_run(PlayScene *play)
{
    saved_run_save(&play->saved);
    if (play->saved.run.play && !play->saved.over)
        play_note_exit_message(play);
    update_open_run(play);
    saved_run_free(&play->saved);
    race_free(&play->race);
    standings_free(&play->standings);
    silence_end(&play->silence);
}

/* A trial that is given up is of no use to anyone. */
void play_drop_trial(PlayScene *play)
{
    if (play->saved.run.kind != RUN_TRIAL)
        return;
    saved_run_discard(&play->saved);
    saved_run_free(&play->saved);
}

static void fail(PlayScene *play, const Error *error)
{
    Ui *ui = play->scene.ui;
    Selection selection = selection_take(&play->selection);

    player_notify_error(ui->player, error);
    scene_remove(&play->scene);
    start_card_open(ui, &selection);
}

/* "Play again" repeats the kind of run that was opened, wherever that came from. */
static void take_up_run(PlayScene *play)
{
    const ReplayHeader *header = &play->saved.header;
    Selection *selection = &play->selection;

    if (selection->set.generator) {
        selection->kind = (RunKind)header->kind;
        selection->day = header->day;
    } else if (header->kind == RUN_TRIAL || header->ranked) {
        selection->kind = (RunKind)header->kind;
        selection->number = set_index_follow(&play->saved.index, play->saved.first,
                                             header->start.number, header->set_length);
        selection->at_boss = header->kind == RUN_BOSSES;
        if (header->kind == RUN_CAMPAIGN)
            selection->number = 1;
    }
    race_open(&play->race, &play->saved, &selection->ghost);
    standings_open(&play->standings, play->saved.player, &play->saved.run, header->id);
    if (play->saved.save_result == SAVE_DONE)
        open_run_note(&play->saved.player->home, header->id);
    play->scene.refresh_at = 0;
}

static void begin_at(PlayScene *play, const RunOrigin *origin)
{
    const Ui *ui = play->scene.ui;
    Error error;

    if (!saved_run_begin(&play->saved, ui->player, &play->selection.set, origin, &error)) {
        fail(play, &error);
        return;
    }
    take_up_run(play);
    runs_prune_in_background(&ui->player->home, ui->games, &play->saved.disk_use);
}

/* A run's file may be sent to others, so it does not hold the path of a ghost's file. */
static void recall_ghost(PlayScene *play)
{
    const GhostKind raced = (GhostKind)play->saved.header.ghost;
    GhostChoice *ghost = &play->selection.ghost;

    if (ghost->kind != GHOST_BEST)
        return;
    if (raced == GHOST_FILE)
        player_notify(play->scene.ui->player,
                      "The run that you raced is not kept, so you race your best.");
    else
        ghost->kind = raced;
}

static void resume(PlayScene *play, const Path *path)
{
    Error error;

    count_down_by(play, RESUME_TICKS_PER_COUNT);
    if (!saved_run_resume(&play->saved, play->scene.ui->player, &play->selection.set, path,
                          &error)) {
        fail(play, &error);
        return;
    }
    recall_ghost(play);
    take_up_run(play);
}

void play_take_back(PlayScene *play)
{
    const Path path = play->saved.file.path;

    close_cards(play);
    play_leave_run(play);
    resume(play, &path);
}

static uint32_t seed_for(const Ui *ui, const Selection *selection)
{
    if (selection->ghost.has_seed)
        return selection->ghost.seed;
    if (ui->seed >= 0)
        return (uint32_t)ui->seed;
    return selection->kind == RUN_TRIAL ? TRIAL_SEED : (uint32_t)(clock_unique_number() >> 32);
}

/* Whether this is where the selected kind of run is meant to begin. */
static bool is_usual_start(const Selection *selection, int number, bool at_boss)
{
    if (selection->kind == RUN_CAMPAIGN)
        return number == 1 && !at_boss;
    return number == selection->number && at_boss == selection->at_boss;
}

/* Today's first try is ranked. Once that has ended, any other is practice against it. */
static void begin_daily(PlayScene *play, Start start)
{
    const Player *player = play->scene.ui->player;
    Selection *selection = &play->selection;
    const Game *game = selection->set.game;
    const int day = selection->day;
    const DailyAttempt attempt = daily_attempt(&player->home, game, day);
    const bool ranked = daily_is_open(&attempt, player->is_guest);
    const Path ranked_run = runs_path(&player->home.state, attempt.run);
    const bool has_run = attempt.run && path_exists(ranked_run.text);

    /* Another window has begun it, and it must not be rehearsed here. */
    if (daily_can_be_resumed(&attempt, &player->home)) {
        resume(play, &ranked_run);
        return;
    }
    start.seed = daily_seed(day);
    start.difficulty = DAILY_DIFFICULTY;
    start.build = gauntlet_first_build(game->gauntlet, daily_twist(day));
    if (has_run && selection->ghost.kind != GHOST_FILE)
        selection->ghost = (GhostChoice){.kind = GHOST_FILE, .file = ranked_run};
    begin_at(play, &(RunOrigin){.kind = RUN_DAILY, .day = day, .start = start, .ranked = ranked});
}

static void begin(PlayScene *play, int number, bool at_boss, Difficulty difficulty)
{
    const Ui *ui = play->scene.ui;
    const Selection *selection = &play->selection;
    const LevelSet *set = &selection->set;
    const Start start = {
        .seed = seed_for(ui, selection),
        .number = number,
        .difficulty = difficulty,
        .at_boss = at_boss,
        .trial = selection->kind == RUN_TRIAL,
        .character = game_find_character(set->game, ui->player->settings.character),
    };
    const bool is_from_a_replay = set->files && !set_path(set) && !set->is_club;
    const bool ranked = ui->seed < 0 && !selection->ghost.has_seed &&
                        is_usual_start(selection, number, at_boss) && !is_from_a_replay;

    if (selection->kind == RUN_DAILY)
        begin_daily(play, start);
    else
        begin_at(play, &(RunOrigin){.kind = selection->kind,
                                    .ghost = selection->ghost.kind,
                                    .start = start,
                                    .ranked = ranked});
}

void play_again(PlayScene *play, int number, bool at_boss)
{
    const Difficulty difficulty = play->saved.run.start.difficulty;

    close_cards(play);
    play_drop_trial(play);
    play_leave_run(play);
    play->countdown = 0;
    play->urgent = true;
    begin(play, number, at_boss, difficulty);
}

void play_open_rematch(PlayScene *play, bool is_ready)
{
    const Match match = play->standings.match;

    scene_remove(&play->scene);
    race_page_open_rematch(play->scene.ui, &match, is_ready);
}

void play_retry(PlayScene *play)
{
    if (play_is_race(play) && play->saved.over) {
        play_open_rematch(play, true);
        return;
    }
    if (play_retries_at_once(play)) {
        play_again(play, play->selection.number, false);
        return;
    }
    play_continue(play);
    play->countdown = 0;
    play->saved.run.play->keyboard.next.give_up = true;
}

void play_open_map(PlayScene *play)
{
    Ui *ui = play->scene.ui;

    play_drop_trial(play);
    play_leave_run(play);

    Selection selection = selection_take(&play->selection);
    scene_remove(&play->scene);
    start_card_open_map(ui, &selection);
}

bool play_reload(PlayScene *play)
{
    Ui *ui = play->scene.ui;
    bool restarted;
    Error error;

    if (!set_path(&play->selection.set))
        return false;
    if (!reload_set(ui, &play->selection.set))
        return true;
    silence_end(&play->silence);
    if (play->saved.run.kind == RUN_TRIAL) {
        play->selection.number = min_int(play->selection.number, play->selection.set.count);
        return false;
    }
    if (!saved_run_reload(&play->saved, &restarted, &error)) {
        fail(play, &error);
        return true;
    }
    if (restarted) {
        race_open(&play->race, &play->saved, &play->selection.ghost);
        play_continue(play);
    } else {
        player_notify(ui->player, "Nothing that affects play has changed in %s.",
                      play->selection.set.name);
    }
    return restarted;
}

void play_open_new(Ui *ui, Selection *selection, Difficulty difficulty)
{
    PlayScene *play = play_push(ui, selection);
    if (play)
        begin(play, selection->number, selection->at_boss, difficulty);
}

void play_open_saved(Ui *ui, Selection *selection, const Path *run)
{
    PlayScene *play = play_push(ui, selection);
    if (play)
        resume(play, run);
}

void play_open_at(Ui *ui, Selection *selection, const RunOrigin *origin)
{
    PlayScene *play = play_push(ui, selection);
    if (play) {
        count_down_by(play, TICKS_PER_COUNT);
        begin_at(play, origin);
    }
}

void play_open_race(Ui *ui, Selection *selection, const RunOrigin *origin, const Match *match)
{
    PlayScene *play = play_push(ui, selection);

    if (!play)
        return;
    begin_at(play, origin);
    play->standings.match.starts_at = match->starts_at;
    play->ticks_per_count = TICKS_PER_SECOND;
    play->countdown =
        (int)(later(match->starts_at - clock_now(), SECOND) * TICKS_PER_SECOND / SECOND);
}

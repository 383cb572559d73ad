/* A run in play, with the countdown that leads back into it. */
#include "ui/scenes/play.h"

#include <stdio.h>
#include <string.h>

#include "os/clock.h"
#include "store/daily.h"
#include "store/runs.h"
#include "ui/hud.h"
#include "ui/key_help.h"
#include "ui/page.h"
#include "ui/reload.h"
#include "ui/run_text.h"
#include "ui/share.h"

enum { TICKS_PER_COUNT = 20, COUNTS = 3 };

/* A player who resumes has not seen the field for a while. */
enum { RESUME_TICKS_PER_COUNT = 2 * TICKS_PER_COUNT };
enum { LET_GO_HINT_TICKS = 2 * TICKS_PER_SECOND };
enum {
    ITEM_HELP = -1,
    ITEM_MENU = -2,
    ITEM_QUIT = -3,
    ITEM_MAP = -4,
    ITEM_UPGRADES = -5,
    ITEM_LEAVE_RACE = -6
};

static Keyboard *keyboard_of(const PlayScene *play)
{
    return &play->saved.run.play->keyboard;
}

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
    keyboard_of(play)->scheme = (Scheme)play->scene.ui->player->settings.scheme;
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

static void leave_run(PlayScene *play)
{
    saved_run_save(&play->saved);
    if (play->saved.run.play && !play->saved.over)
        play_note_exit_message(play);
    saved_run_free(&play->saved);
    race_free(&play->race);
    standings_free(&play->standings);
    silence_end(&play->silence);
}

/* A trial that is given up is of no use to anyone. */
static void drop_trial(PlayScene *play)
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
    runs_prune_in_background(&ui->player->home, ui->games);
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
    leave_run(play);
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
    const bool ranked = !attempt.run && day == clock_utc_day() && !player->is_guest;
    const Path ranked_run = runs_path(&player->home.state, attempt.run);
    const bool has_run = attempt.run && path_exists(ranked_run.text);

    /* Another window has begun it, and it must not be rehearsed here. */
    if (has_run && !attempt.finished) {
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
    drop_trial(play);
    leave_run(play);
    play->countdown = 0;
    play->urgent = true;
    begin(play, number, at_boss, difficulty);
}

void play_retry(PlayScene *play)
{
    if (play_is_race(play) && play->saved.over) {
        const Match match = play->standings.match;
        scene_remove(&play->scene);
        race_page_open_rematch(play->scene.ui, &match);
        return;
    }
    if (play->saved.run.kind == RUN_TRIAL && !play_is_race(play)) {
        play_again(play, play->selection.number, false);
        return;
    }
    play_continue(play);
    play->countdown = 0;
    keyboard_of(play)->next.give_up = true;
}

void play_open_map(PlayScene *play)
{
    Ui *ui = play->scene.ui;

    drop_trial(play);
    leave_run(play);

    Selection selection = selection_take(&play->selection);
    scene_remove(&play->scene);
    start_card_open_map(ui, &selection);
}

/* Returns whether the set's files have changed the run, or have an error to show. */
static bool reload(PlayScene *play)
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

/* Whether no card has come up but the pause card. */
static bool is_under_way(const PlayScene *play)
{
    const Scene *top = play->scene.ui->top;
    return top == &play->scene || top->type->is_pause;
}

/* A life is given up only from the pause card, so that one slip of a finger costs nothing. */
static void press_retry(PlayScene *play)
{
    const Run *run = &play->saved.run;

    if (reload(play))
        return;
    if (play_is_race(play)
            ? play->saved.over
            : run->kind == RUN_TRIAL || (run->level->free_lives && is_under_way(play)))
        play_retry(play);
    else if (is_under_way(play))
        pause_open_to_retry(play);
}

static void show_help(PlayScene *play)
{
    ui_interrupt(play->scene.ui);
    help_open(play->scene.ui, play->selection.set.game, play->saved.run.level);
}

bool play_common_key(PlayScene *play, const Event *event, Command command)
{
    if (!event_is_press(event) || (command != COMMAND_HELP && command != COMMAND_RELOAD))
        return false;
    if (command == COMMAND_HELP)
        show_help(play);
    else
        press_retry(play);
    return true;
}

void play_add_help(const PlayScene *play, Menu *menu)
{
    key_help_add_item(play->scene.ui, menu, ITEM_HELP, COMMAND_HELP, "Help");
}

void play_add_map(const PlayScene *play, Menu *menu)
{
    if (play_is_race(play))
        menu_add(menu, ITEM_LEAVE_RACE, 0, "Leave the race");
    else if (play->selection.set.generator)
        menu_add(menu, ITEM_UPGRADES, 0, "Upgrades");
    else
        menu_add(menu, ITEM_MAP, MAP_HOTKEY, "Map");
}

void play_add_exits(const PlayScene *play, Menu *menu)
{
    menu_add(menu, ITEM_MENU, 'm', "Menu");
    key_help_add_item(play->scene.ui, menu, ITEM_QUIT, COMMAND_QUIT, "Quit");
}

void play_choose_common(PlayScene *play, int id)
{
    if (id == ITEM_LEAVE_RACE)
        drop_trial(play);
    if (id == ITEM_HELP)
        show_help(play);
    else if (id == ITEM_UPGRADES)
        upgrade_list_open(play->scene.ui, play->selection.set.game, &play->saved.run.start.build);
    else if (id == ITEM_MAP)
        play_open_map(play);
    else if (id == ITEM_MENU || id == ITEM_LEAVE_RACE)
        scene_pop_to_title(&play->scene);
    else
        play->scene.ui->quit = true;
}

static void interrupt(Scene *scene)
{
    PlayScene *play = (PlayScene *)scene;

    play->urgent = false;
    pause_open(play, false);
}

static bool input(Scene *scene, const Event *event, Command command)
{
    PlayScene *play = (PlayScene *)scene;

    if (event->kind != EVENT_FOCUS_LOST)
        silence_end(&play->silence);
    if (play_common_key(play, event, command))
        return true;
    if (event->kind == EVENT_FOCUS_LOST ||
        (event_is_press(event) && (command == COMMAND_PAUSE || command == COMMAND_QUIT)))
        ui_interrupt(scene->ui);
    else
        play->urgent |= controls_input(&play->controls, scene->ui, play->saved.run.play, event);
    return true;
}

static InputNeeds needs(const Scene *scene)
{
    return controls_needs(scene->ui, ((const PlayScene *)scene)->selection.set.game);
}

/* A glide is slow, so one of its cells that came late would look like a stall. */
static Deadline deadline(const Scene *scene)
{
    const PlayScene *play = (const PlayScene *)scene;

    if (play->urgent || play->countdown > 0)
        return (Deadline){.kind = play->urgent ? WAKE_NOW : WAKE_NEXT_FRAME};
    return (Deadline){WAKE_AT, keyboard_half_ticks_to_glide(keyboard_of(play))};
}

/* Without a word, a key that is ignored after a death looks like a hung keyboard. */
static void explain_ignored_key(PlayScene *play)
{
    play->ignored_ticks =
        keyboard_ignores_held_key(keyboard_of(play)) ? play->ignored_ticks + 1 : 0;
    if (play->ignored_ticks >= LET_GO_HINT_TICKS)
        player_notify(play->scene.ui->player, "Let go of the key, then press it again.");
}

static void tick_run(PlayScene *play)
{
    Ui *ui = play->scene.ui;
    const Run *run = &play->saved.run;
    const int hits_before = run->play->status.hits_taken;
    const Input played = saved_run_tick(&play->saved);

    ui->player->repeat = keyboard_of(play)->repeat;
    race_tick(&play->race, run->play);
    standings_tick(&play->standings);
    explain_ignored_key(play);
    ui->redraw |= played.x.pace == PACE_GLIDE || played.y.pace == PACE_GLIDE;
    ui->ring_bell |= ui->player->settings.bell && run->play->status.hits_taken > hits_before;
    if (run_state(run) != RUN_PLAYING && !saved_run_is_taken_over(&play->saved)) {
        silence_forget_level(&play->silence);
        ending_open(play);
    } else if (play->saved.save_result == SAVE_TAKEN_OVER) {
        pause_open(play, false);
    } else if ((ui->has_multiplexer || !ui->link_answers) &&
               silence_tick(&play->silence, run->play)) {
        pause_open(play, true);
    }
}

static void tick(Scene *scene)
{
    PlayScene *play = (PlayScene *)scene;

    scene->ui->redraw |= play->urgent;
    play->urgent = false;
    controls_tick(&play->controls, scene->ui, play->saved.run.play);
    if (play->countdown == 0) {
        tick_run(play);
        return;
    }
    /* The keyboard already runs, so that a key can be held ready. */
    keyboard_tick(keyboard_of(play));
    play->countdown--;
}

/* The inputs are appended here, after the frame has gone, so that watchers delay no key. */
static Time refresh(Scene *scene)
{
    PlayScene *play = (PlayScene *)scene;
    const Time now = scene->ui->now;

    if (!scene->ui->player->seat.is_taken)
        return NEVER;
    audience_update(&play->audience, scene->ui->player, now);
    standings_refresh(&play->standings, now);
    if (play->audience.watchers == 0 && match_count_live(&play->standings.match) < 2)
        return AUDIENCE_INTERVAL;
    saved_run_broadcast(&play->saved);
    return 0;
}

/* NULL for a campaign. */
static const char *kind_name(const PlayScene *play)
{
    const RunKind kind = play->saved.run.kind;

    if (play_is_race(play))
        return "race";
    return kind == RUN_DAILY && !play->saved.recorder.ranked ? "daily practice"
                                                             : run_text_kind_name(kind);
}

static void describe(const Scene *scene, Presence *presence)
{
    const PlayScene *play = (const PlayScene *)scene;
    const SavedRun *saved = &play->saved;
    const LevelSet *set = saved->run.set;
    const char *kind = kind_name(play);

    if (saved->save_result == SAVE_TAKEN_OVER)
        return;
    presence->activity = scene->ui->top == scene ? ACTIVITY_PLAYING : ACTIVITY_PAUSED;
    presence->run = saved->header.id;
    presence->score = saved->run.play->status.carry.score;
    presence->watchers = play->audience.watchers;
    presence->is_watchable = saved->is_recorded && saved->player->settings.watchers;
    presence->has_ended = saved->over;
    presence->match = play->standings.match;
    company_set_caption(presence, set,
                        kind || strcmp(set->name, SET_DEFAULT) == 0 ? kind : set->name,
                        saved->run.position);
}

Canvas play_draw_level(const PlayScene *play, Canvas *screen)
{
    const Run *run = &play->saved.run;
    HudExtras extras = {kind_name(play),
                        race_report(&play->race, run),
                        play->race.medals,
                        {race_ghost(&play->race)}};

    if (play_is_race(play))
        standings_add_to_hud(&play->standings, &extras);
    hud_draw_with(
        screen, run->set, run->play, run->position,
        key_help_footer(play->scene.ui, run->set, is_under_way(play) ? COMMAND_PAUSE : COMMAND_HELP)
            .text,
        &extras);
    if (play->audience.watchers > 0 || play_is_race(play)) {
        Canvas strip = audience_draw(&play->audience, hud_strip(screen, run->set->game));
        if (play_is_race(play))
            standings_draw(&play->standings, &strip);
    }
    return hud_field(screen, run->set->game);
}

static void draw(Scene *scene, Canvas *screen)
{
    const PlayScene *play = (const PlayScene *)scene;
    const Canvas field = play_draw_level(play, screen);

    if (play->countdown > 0) {
        const Canvas upper_half = canvas_window(&field, 0, 0, field.width, field.height / 2);
        Canvas card = card_draw(&upper_half, "READY", STYLE_HEADING, 7, 1);
        canvas_printf(&card, 3, 0, STYLE_STRONG, "%d",
                      1 + (play->countdown - 1) / play->ticks_per_count);
    }
}

/* Only a key closes a card. */
static void enter(Scene *scene)
{
    PlayScene *play = (PlayScene *)scene;

    silence_end(&play->silence);
    play->audience.count_at = 0;
}

static void close_scene(Scene *scene)
{
    PlayScene *play = (PlayScene *)scene;

    leave_run(play);
    set_close(&play->selection.set);
}

static const SceneType PLAY = {.size = sizeof(PlayScene),
                               .enter = enter,
                               .close = close_scene,
                               .keys = KEYS_OF_PLAY,
                               .input = input,
                               .repeats = controls_repeats,
                               .needs = needs,
                               .interrupt = interrupt,
                               .deadline = deadline,
                               .tick = tick,
                               .refresh = refresh,
                               .describe = describe,
                               .draw = draw};

void play_open_new(Ui *ui, Selection *selection, Difficulty difficulty)
{
    PlayScene *play = scene_push(ui, &PLAY, &(PlayScene){.selection = selection_take(selection)});
    if (play)
        begin(play, selection->number, selection->at_boss, difficulty);
}

void play_open_saved(Ui *ui, Selection *selection, const Path *run)
{
    PlayScene *play = scene_push(ui, &PLAY, &(PlayScene){.selection = selection_take(selection)});
    if (play)
        resume(play, run);
}

void play_open_at(Ui *ui, Selection *selection, const RunOrigin *origin)
{
    PlayScene *play = scene_push(ui, &PLAY, &(PlayScene){.selection = selection_take(selection)});
    if (play) {
        count_down_by(play, TICKS_PER_COUNT);
        begin_at(play, origin);
    }
}

void play_open_race(Ui *ui, Selection *selection, const RunOrigin *origin, const Match *match)
{
    PlayScene *play = scene_push(ui, &PLAY, &(PlayScene){.selection = selection_take(selection)});

    if (!play)
        return;
    begin_at(play, origin);
    play->standings.match.starts_at = match->starts_at;
    play->ticks_per_count = TICKS_PER_SECOND;
    play->countdown =
        (int)(later(match->starts_at - clock_now(), SECOND) * TICKS_PER_SECOND / SECOND);
}

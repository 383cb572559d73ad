/* A run in play, with the countdown that leads back into it. */
#include "ui/scenes/play.h"

#include <stdio.h>

#include "os/clock.h"
#include "store/runs.h"
#include "ui/hud.h"
#include "ui/key_help.h"
#include "ui/reload.h"

enum { TICKS_PER_COUNT = 20, COUNTDOWN_TICKS = 3 * TICKS_PER_COUNT };
enum { ITEM_HELP = -1, ITEM_MENU = -2, ITEM_QUIT = -3 };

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

void play_continue(PlayScene *play)
{
    close_cards(play);
    keyboard_of(play)->scheme = (Scheme)play->scene.ui->player->settings.scheme;
    play->countdown = COUNTDOWN_TICKS;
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

    snprintf(ui->exit_message, sizeof ui->exit_message, "Final score %d in %s (%s).%s",
             run->play->status.carry.score, run->set->game->name,
             paint_caption(run->set, run->level, run->position).text, fate);
}

static void leave_run(PlayScene *play)
{
    saved_run_save(&play->saved);
    if (play->saved.run.play && !play->saved.over)
        play_note_exit_message(play);
    saved_run_free(&play->saved);
    silence_end(&play->silence);
}

static void fail(PlayScene *play, const Error *error)
{
    Ui *ui = play->scene.ui;
    Selection selection = selection_take(&play->selection);

    player_notify_error(ui->player, error);
    scene_remove(&play->scene);
    start_card_open(ui, &selection);
}

static void begin_at(PlayScene *play, const RunOrigin *origin)
{
    const Ui *ui = play->scene.ui;
    Error error;

    if (saved_run_begin(&play->saved, ui->player, &play->selection.set, origin, &error))
        runs_prune_in_background(&ui->player->home, ui->games);
    else
        fail(play, &error);
}

static void resume(PlayScene *play, const Path *path)
{
    Error error;

    play->countdown = COUNTDOWN_TICKS;
    if (!saved_run_resume(&play->saved, play->scene.ui->player, &play->selection.set, path, &error))
        fail(play, &error);
}

void play_take_back(PlayScene *play)
{
    const Path path = play->saved.file.path;

    close_cards(play);
    leave_run(play);
    resume(play, &path);
}

static void begin(PlayScene *play, int number, bool at_boss, Difficulty difficulty)
{
    const Ui *ui = play->scene.ui;
    const Start start = {
        .seed = (uint32_t)(ui->seed >= 0 ? (uint64_t)ui->seed : clock_unique_number() >> 32),
        .number = number,
        .difficulty = difficulty,
        .at_boss = at_boss,
    };
    const LevelSet *set = &play->selection.set;
    const bool is_from_a_replay = set->files && !set_path(set);
    const bool ranked = ui->seed < 0 && number == 1 && !at_boss && !is_from_a_replay;

    begin_at(play, &(RunOrigin){.start = start, .ranked = ranked});
}

void play_again(PlayScene *play, int number, bool at_boss)
{
    const Difficulty difficulty = play->saved.run.start.difficulty;

    close_cards(play);
    leave_run(play);
    begin(play, number, at_boss, difficulty);
}

static void reload(PlayScene *play)
{
    Ui *ui = play->scene.ui;
    bool restarted;
    Error error;

    if (!reload_set(ui, &play->selection.set))
        return;
    silence_end(&play->silence);
    if (!saved_run_reload(&play->saved, &restarted, &error))
        fail(play, &error);
    else if (restarted)
        play_continue(play);
    else
        player_notify(ui->player, "Nothing that affects play has changed in %s.",
                      play->selection.set.name);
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
        reload(play);
    return true;
}

void play_add_help(const PlayScene *play, Menu *menu)
{
    key_help_add_item(play->scene.ui, menu, ITEM_HELP, COMMAND_HELP, "Help");
}

void play_add_exits(const PlayScene *play, Menu *menu)
{
    menu_add(menu, ITEM_MENU, 'm', "Menu");
    key_help_add_item(play->scene.ui, menu, ITEM_QUIT, COMMAND_QUIT, "Quit");
}

void play_choose_common(PlayScene *play, int id)
{
    if (id == ITEM_HELP)
        show_help(play);
    else if (id == ITEM_MENU)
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

/* The keyboard model has its own reading of repeats. */
static bool repeats(const Event *event, Command command)
{
    (void)event;
    return (int)command < BUTTON_COUNT;
}

static InputNeeds needs(const Scene *scene)
{
    const Game *game = ((const PlayScene *)scene)->selection.set.game;
    return (InputNeeds){.key_details = true, .motion = controls_use_mouse(scene->ui, game)};
}

/* A glide is slow, so one of its cells that came late would look like a stall. */
static Deadline deadline(const Scene *scene)
{
    const PlayScene *play = (const PlayScene *)scene;

    if (play->urgent || play->countdown > 0)
        return (Deadline){.kind = play->urgent ? WAKE_NOW : WAKE_NEXT_FRAME};
    return (Deadline){WAKE_AT, keyboard_half_ticks_to_glide(keyboard_of(play))};
}

static void tick_run(PlayScene *play)
{
    Ui *ui = play->scene.ui;
    const Run *run = &play->saved.run;
    const int hits_before = run->play->status.hits_taken;
    const Input played = saved_run_tick(&play->saved);

    ui->player->repeat = keyboard_of(play)->repeat;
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

Canvas play_draw_level(const PlayScene *play, Canvas *screen)
{
    const Run *run = &play->saved.run;

    hud_draw(screen, run->set, run->play, run->position,
             key_help_footer(play->scene.ui, run->set, COMMAND_PAUSE).text);
    return hud_field(screen, run->set->game);
}

static void draw(Scene *scene, Canvas *screen)
{
    const PlayScene *play = (const PlayScene *)scene;
    const Canvas field = play_draw_level(play, screen);

    if (play->countdown > 0) {
        const Canvas upper_half = canvas_window(&field, 0, 0, field.width, field.height / 2);
        Canvas card = paint_card(&upper_half, "READY", INK_YELLOW, 7, 1);
        canvas_printf(&card, 3, 0, INK_BOLD, "%d", 1 + (play->countdown - 1) / TICKS_PER_COUNT);
    }
}

/* Only a key closes a card. */
static void enter(Scene *scene)
{
    silence_end(&((PlayScene *)scene)->silence);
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
                               .repeats = repeats,
                               .needs = needs,
                               .interrupt = interrupt,
                               .deadline = deadline,
                               .tick = tick,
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
    PlayScene *play = scene_push(
        ui, &PLAY,
        &(PlayScene){.selection = selection_take(selection), .countdown = COUNTDOWN_TICKS});
    if (play)
        begin_at(play, origin);
}

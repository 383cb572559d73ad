/* A run in play, with the countdown that leads back into it. */
#include "ui/scenes/play.h"

#include <string.h>

#include "ui/key_help.h"
#include "ui/page.h"
#include "ui/run_text.h"

enum { LET_GO_HINT_TICKS = 2 * TICKS_PER_SECOND };
static Keyboard *keyboard_of(const PlayScene *play)
{
    return &play->saved.run.play->keyboard;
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
    play->half_ticks_to_glide = keyboard_half_ticks_to_glide(keyboard_of(play));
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
    return (Deadline){WAKE_AT, play->half_ticks_to_glide};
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
    play->half_ticks_to_glide = keyboard_half_ticks_to_glide(keyboard_of(play));
    race_tick(&play->race, run->play);
    standings_tick(&play->standings);
    explain_ignored_key(play);
    ui->hurry |= played.x.pace == PACE_GLIDE || played.y.pace == PACE_GLIDE;
    ui->redraw |= played.second; /* the HUD counts bombs */
    ui->ring_bell |= ui->player->settings.bell && run->play->status.hits_taken > hits_before;
    if (run_state(run) != RUN_PLAYING && !saved_run_is_taken_over(&play->saved)) {
        silence_forget_level(&play->silence);
        ending_open(play);
    } else if (play->saved.save_result == SAVE_TAKEN_OVER) {
        pause_open(play, false);
    } else if (play_is_race(play) && run->play->ticks >= MATCH_TICKS) {
        race_over_open_out_of_time(play);
    } else if ((ui->has_multiplexer || !ui->link_answers) &&
               silence_tick(&play->silence, run->play)) {
        pause_open(play, true);
    }
}

static void tick(Scene *scene)
{
    PlayScene *play = (PlayScene *)scene;

    scene->ui->hurry |= play->urgent;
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

static bool has_strip(const PlayScene *play)
{
    return play->audience.watchers > 0 || play_is_race(play);
}

void play_draw_strip(const PlayScene *play, Canvas *screen)
{
    Canvas strip = audience_draw(&play->audience, hud_strip(screen, play->saved.run.set->game));

    if (play_is_race(play))
        standings_draw(&play->standings, &strip);
}

static Caption footer_of(const PlayScene *play)
{
    const Ui *ui = play->scene.ui;
    const Run *run = &play->saved.run;

    if (!play_is_under_way(play))
        return key_help_footer(ui, run->set, COMMAND_HELP, NULL);
    return key_help_footer(ui, run->set, COMMAND_PAUSE,
                           play_retries_at_once(play) ? "retry"
                           : run->play->free_lives    ? "checkpoint"
                                                      : "give up a life");
}

HudFrame play_draw_level(const PlayScene *play, Canvas *screen)
{
    const Run *run = &play->saved.run;
    HudExtras extras = {kind_name(play),
                        race_report(&play->race, run),
                        play->race.medals,
                        {race_ghost(&play->race)}};

    if (play_is_race(play))
        standings_add_to_hud(&play->standings, &extras);

    const HudFrame frame =
        hud_draw_with(screen, run->set, run->play, run->position, footer_of(play).text, &extras);
    if (has_strip(play))
        play_draw_strip(play, screen);
    return frame;
}

static void draw(Scene *scene, Canvas *screen)
{
    PlayScene *play = (PlayScene *)scene;
    const Canvas *field = &play->shown.field;

    play->shown = play_draw_level(play, screen);
    if (play->countdown > 0) {
        const Canvas upper_half = canvas_window(field, 0, 0, field->width, field->height / 2);
        Canvas card = card_draw(&upper_half, "READY", STYLE_HEADING, 7, 1);
        canvas_printf(&card, 3, 0, STYLE_STRONG, "%d",
                      1 + (play->countdown - 1) / play->ticks_per_count);
    }
}

static bool update(Scene *scene)
{
    const PlayScene *play = (const PlayScene *)scene;

    return play->countdown == 0 && !has_strip(play) &&
           hud_update(&play->shown, play->saved.run.play, race_ghost(&play->race));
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

    play_leave_run(play);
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
                               .draw = draw,
                               .update = update};

PlayScene *play_push(Ui *ui, Selection *selection)
{
    return scene_push(ui, &PLAY, &(PlayScene){.selection = selection_take(selection)});
}

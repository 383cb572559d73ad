/* A run in play, the countdown that leads back into it, and the pause card. */
#include "ui/scene.h"
#include "term/tty.h"
#include "ui/input.h"
#include "ui/hud.h"
#include "ui/paint.h"

enum { COUNT_FROM = 3, TICKS_PER_COUNT = 20 };
enum { CHOICE_CONTINUE };

static void pause_play(App *app)
{
    app_go(app, &PAUSE_SCENE);
}

static Stroke stroke_of(const Event *event, Button button)
{
    /* A capital letter may be Caps Lock, so only arrows nudge. */
    if (event->shift && event->key >= KEYCODE_LEFT && button < BUTTON_ACTION)
        return STROKE_NUDGE;
    return event->phase == KEY_PHASE_TYPED ? STROKE_TYPED : STROKE_DOWN;
}

static bool steer_by_key(App *app, const Event *event, Command command)
{
    Keyboard *keyboard = &app->run.play->keyboard;

    if (event->phase == KEY_PHASE_UP) {
        for (int button = 0; button < BUTTON_COUNT; button++)
            if (app->holders[button] == event->code)
                keyboard_stroke(keyboard, (Button)button, STROKE_UP);
        return false;
    }
    /* A direction that repeats was held since before the level; a jump is wanted only once. */
    if ((int)command >= BUTTON_COUNT ||
        (event->phase == KEY_PHASE_REPEAT && command >= COMMAND_ACTION))
        return false;
    app->holders[command] = event->code;
    return keyboard_stroke(keyboard, (Button)command, stroke_of(event, (Button)command));
}

static bool steer_by_mouse(App *app, const Event *event)
{
    Keyboard *keyboard = &app->run.play->keyboard;
    const Canvas field = hud_field(&app->screen, app->set.game);
    int left;
    int top;

    if (!keyboard->controls.pointer)
        return false;
    canvas_locate(&app->screen, &field, &left, &top);
    const bool urgent = keyboard_point(keyboard, event->x - left, event->y - top);
    if (event->kind != EVENT_CLICK)
        return urgent;
    return keyboard_stroke(keyboard, BUTTON_ACTION, STROKE_TYPED);
}

static bool steer(App *app, const Event *event, Command command)
{
    const Command pressed = is_fresh_press(event) ? command : COMMAND_NONE;

    if (pressed == COMMAND_PAUSE || pressed == COMMAND_QUIT || pressed == COMMAND_HELP) {
        pause_play(app);
        if (pressed == COMMAND_HELP)
            app_call(app, &HELP_SCENE);
    } else if (pressed == COMMAND_RELOAD) {
        app_reload(app);
    } else if (event->kind == EVENT_KEY) {
        app->urgent |= steer_by_key(app, event, command);
    } else if (event->kind == EVENT_POINT || event->kind == EVENT_CLICK) {
        app->urgent |= steer_by_mouse(app, event);
    } else if (event->kind == EVENT_FOCUS_LOST) {
        keyboard_release_all(&app->run.play->keyboard);
    }
    return true;
}

static void end_level(App *app, RunState state)
{
    Run *run = &app->run;
    Ending *ending = &app->ending;
    const bool endless = run->level->endless;
    Error error;

    *ending = (Ending){.caption = paint_caption(&app->set, run->level, run->save.start.number),
                       .timed = run->level->timed};
    app->set.game->report(run->play->state, run->level, &ending->report);
    if (state == RUN_LEVEL_WON && run_advance(run, &error)) {
        if (!endless)
            app_go(app, &RESULTS_SCENE);
        return;
    }
    if (state == RUN_LEVEL_WON)
        player_notify_error(app->player, &error);
    run_end(run);
    app_go(app, &GAME_OVER_SCENE);
}

static void tick_play(App *app)
{
    Run *run = &app->run;
    const int hits_taken = run->play->status.hits_taken;
    const Input input = run_tick(run);

    app->fresh |= input.x.pace == PACE_GLIDE || input.y.pace == PACE_GLIDE;
    if (app->player->settings.bell && run->play->status.hits_taken > hits_taken)
        tty_ring();
    if (run_state(run) != RUN_PLAYING)
        end_level(app, run_state(run));
}

static void draw_play(App *app, Canvas *screen)
{
    app_draw_run(app, screen);
}

const Scene PLAY_SCENE = {
    .intercept = steer, .interrupt = pause_play, .tick = tick_play, .draw = draw_play};

/* The keyboard runs already, so that a key can be held ready. */
static void tick_countdown(App *app)
{
    keyboard_tick(&app->run.play->keyboard);
    if (app->scene_ticks == COUNT_FROM * TICKS_PER_COUNT)
        app_go(app, &PLAY_SCENE);
}

static void draw_countdown(App *app, Canvas *screen)
{
    const Canvas field = app_draw_run(app, screen);
    const Canvas above_the_player = canvas_window(&field, 0, 0, field.width, field.height / 2);
    Canvas card = paint_card(&above_the_player, "READY", INK_YELLOW, 7, 1);

    canvas_printf(&card, 3, 0, INK_BOLD, "%d", COUNT_FROM - app->scene_ticks / TICKS_PER_COUNT);
}

const Scene COUNTDOWN_SCENE = {
    .intercept = steer, .interrupt = pause_play, .tick = tick_countdown, .draw = draw_countdown};

static void enter_pause(App *app)
{
    keyboard_release_all(&app->run.play->keyboard);
    run_save(&app->run);
}

static void offer_pause(App *app, Menu *choices)
{
    menu_add(choices, CHOICE_CONTINUE, app_hotkey(app, COMMAND_PAUSE), "Continue");
    app_offer_help(app, choices);
    app_offer_ways_out(app, choices);
}

static void continue_play(App *app)
{
    app_go(app, &COUNTDOWN_SCENE);
}

static void choose_in_pause(App *app, int id, int turn)
{
    (void)turn;
    if (id == CHOICE_CONTINUE)
        continue_play(app);
    else
        app_choose_common(app, id);
}

static bool intercept_in_pause(App *app, const Event *event, Command command)
{
    if (!is_fresh_press(event) || command != COMMAND_PAUSE)
        return app_help_or_reload(app, event, command);
    continue_play(app);
    return true;
}

static void draw_pause(App *app, Canvas *screen)
{
    const Canvas field = app_draw_run(app, screen);
    Canvas card = paint_card(&field, "PAUSED", INK_CYAN, 24, app->choices.count + 2);

    menu_draw(&app->choices, screen, canvas_window(&card, 0, 0, card.width, app->choices.count));
    canvas_centered(&card, card.height - 1,
                    app->run.standing == SAVE_DONE ? "Your game is saved." : "Not saved.",
                    INK_PLAIN);
}

const Scene PAUSE_SCENE = {.enter = enter_pause,
                           .offer = offer_pause,
                           .choose = choose_in_pause,
                           .intercept = intercept_in_pause,
                           .back = continue_play,
                           .draw = draw_pause};

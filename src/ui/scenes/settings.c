/* The settings, each stored as it is changed. */
#include <stdio.h>

#include "ui/scene.h"
#include "ui/input.h"
#include "ui/paint.h"

/* The commands' ids are their own numbers. */
enum {
    CHOICE_NAME = COMMAND_COUNT,
    CHOICE_SCHEME,
    CHOICE_COLOR,
    CHOICE_BELL,
    CHOICE_FPS,
    CHOICE_RESET,
    CHOICE_BACK,
    CHOICE_COUNT,
};

static const char *const NOTES[CHOICE_COUNT] = {
    [CHOICE_NAME] = "The name beside your scores.",
    [CHOICE_SCHEME] =
        "hold: move while a key is held. steer: move until Down or another direction.",
    [CHOICE_COLOR] = "black paints its own background, for a light terminal that does not say so.",
    [CHOICE_BELL] = "Ring the terminal's bell when you are hit.",
    [CHOICE_FPS] = "auto follows the link. Lower it if the picture lags inside tmux or screen.",
    [CHOICE_RESET] = "Arrows, WASD and hjkl again.",
    [CHOICE_BACK] = "",
};

static const int FRAME_CAPS[] = {0, 5, 10, 15, 20, 30, 60};

static void enter(App *app)
{
    app->binds = COMMAND_NONE;
}

static void offer(App *app, Menu *choices)
{
    const Settings *settings = &app->player->settings;
    char text[40];

    player_name(app->player, text);
    menu_set_value(menu_add(choices, CHOICE_NAME, 0, "Name"), "%s", text);
    menu_add_dial(choices, CHOICE_SCHEME, "Keys", SCHEME_NAMES[settings->scheme]);
    menu_add_dial(choices, CHOICE_COLOR, "Colour", COLOR_NAMES[settings->color]);
    menu_add_dial(choices, CHOICE_BELL, "Bell", settings->bell ? "on" : "off");
    snprintf(text, sizeof text, "%d", settings->fps);
    menu_add_dial(choices, CHOICE_FPS, "Frames a second", settings->fps > 0 ? text : "auto");
    for (int command = 0; command < COMMAND_COUNT; command++) {
        bindings_describe(&settings->bindings, (Command)command, text, sizeof text);
        menu_set_value(menu_add(choices, command, 0, "%s", COMMAND_KINDS[command].label), "%s",
                       (int)app->binds == command ? "press the new key" : text);
    }
    menu_add(choices, CHOICE_RESET, 0, "Reset the keys");
    menu_add(choices, CHOICE_BACK, 0, "Back");
}

static int next_frame_cap(int fps, int turn)
{
    const int count = COUNT_OF(FRAME_CAPS);
    int at = 0;

    while (FRAME_CAPS[at] < fps)
        at++;
    return FRAME_CAPS[(at + turn + count) % count];
}

static void change(App *app, int id, int turn)
{
    Settings settings = app->player->settings;

    if (id == CHOICE_SCHEME)
        dial_turn(&settings.scheme, turn, SCHEME_NAMES);
    else if (id == CHOICE_COLOR)
        dial_turn(&settings.color, turn, COLOR_NAMES);
    else if (id == CHOICE_BELL)
        settings.bell = !settings.bell;
    else if (id == CHOICE_FPS)
        settings.fps = next_frame_cap(settings.fps, turn);
    else
        settings.bindings = bindings_default();
    player_change_settings(app->player, &settings);
}

static void choose(App *app, int id, int turn)
{
    if (id < COMMAND_COUNT)
        app->binds = (Command)id;
    else if (id == CHOICE_NAME)
        app_call(app, &NAME_SCENE);
    else if (id == CHOICE_BACK)
        app_go_to_menu(app);
    else
        change(app, id, turn);
}

static bool take_new_key(App *app, const Event *event, Command command)
{
    if (app->binds == COMMAND_NONE)
        return false;
    if (!is_fresh_press(event))
        return true;

    Settings settings = app->player->settings;
    if (event->key != KEYCODE_ESCAPE) {
        bindings_add(&settings.bindings, app->binds, event->key);
        if (command != COMMAND_NONE && !bindings_first_key(&settings.bindings, command))
            player_notify(app->player, "Now \"%s\" has no key.", COMMAND_KINDS[command].label);
        player_change_settings(app->player, &settings);
    }
    app->binds = COMMAND_NONE;
    app->dirty = true;
    app_offer(app);
    return true;
}

static void draw(App *app, Canvas *screen)
{
    const int id = app->choices.rows[app->choices.cursor].id;
    Canvas page = paint_page(screen, "Settings", "Space change   Esc back");

    menu_draw(&app->choices, screen, canvas_window(&page, 0, 1, page.width, app->choices.count));
    paint_wrapped(&page, page.height - 2,
                  id < COMMAND_COUNT ? "Space, then any key, adds that key. Esc cancels."
                                     : NOTES[id],
                  INK_PLAIN);
}

const Scene SETTINGS_SCENE = {.enter = enter,
                              .offer = offer,
                              .choose = choose,
                              .intercept = take_new_key,
                              .back = app_go_to_menu,
                              .draw = draw};

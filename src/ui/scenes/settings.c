/* The settings, each stored as it is changed. */
#include <stdio.h>

#include "ui/key_help.h"
#include "ui/scenes.h"

/* A command's id is its own number. */
enum {
    ITEM_NAME = COMMAND_COUNT,
    ITEM_JOIN,
    ITEM_WATCHERS,
    ITEM_SCHEME,
    ITEM_MOUSE,
    ITEM_COLOR,
    ITEM_LARGE,
    ITEM_SHAKE,
    ITEM_BELL,
    ITEM_FPS,
    ITEM_RESET,
    ITEM_BACK,
    ITEM_COUNT,
};

static const char *const NOTES[ITEM_COUNT] = {
    [ITEM_NAME] = "The name beside your scores.",
    [ITEM_JOIN] = "Play under this name from another computer, with its own key.",
    [ITEM_WATCHERS] = "Whether others may watch your games while you play them.",
    [ITEM_SCHEME] =
        "hold: move while a key is held. steer: move until another key. step: a tap is one cell.",
    [ITEM_MOUSE] = "Switch it off if your hand brushes the touchpad.",
    [ITEM_COLOR] = "basic has 8 colours. black paints its own background, for a light terminal.",
    [ITEM_LARGE] = "Draw the games at twice the size in a large window.",
    [ITEM_SHAKE] = "Switch it off for a picture that never shakes or flickers.",
    [ITEM_BELL] = "Ring the terminal's bell when you are hit.",
    [ITEM_FPS] = "auto follows the link. Lower it if the picture lags inside tmux or screen.",
    [ITEM_RESET] = "Arrows, WASD and hjkl again.",
    [ITEM_BACK] = "",
};

static const int FRAME_CAPS[] = {0, 5, 10, 15, 20, 30, 60};

static void fill_menu(Scene *scene, Menu *menu)
{
    const Settings *settings = &scene->ui->player->settings;
    char text[TEXT_SIZE(40)];

    player_name(scene->ui->player, text);
    menu_set_value(menu_add(menu, ITEM_NAME, 0, "Name"), "%s", text);
    if (scene->ui->player->home.visitor != 0)
        menu_set_value(menu_add(menu, ITEM_JOIN, 0, "Another key"), "show a code ...");
    if (player_is_visitor(scene->ui->player))
        menu_add_dial(menu, ITEM_WATCHERS, "Watchers", settings->watchers ? "allowed" : "refused");
    menu_add_dial(menu, ITEM_SCHEME, "Keys", SCHEME_NAMES[settings->scheme]);
    menu_add_dial(menu, ITEM_MOUSE, "Mouse", settings->mouse ? "on" : "off");
    menu_add_dial(menu, ITEM_COLOR, "Colour", COLOR_NAMES[settings->color]);
    menu_add_dial(menu, ITEM_LARGE, "Double size", settings->large ? "on" : "off");
    menu_add_dial(menu, ITEM_SHAKE, "Shake and flicker", settings->shake ? "on" : "off");
    menu_add_dial(menu, ITEM_BELL, "Bell", settings->bell ? "on" : "off");
    snprintf(text, sizeof text, "%d", settings->fps);
    menu_add_dial(menu, ITEM_FPS, "Frames a second", settings->fps > 0 ? text : "auto");
    for (int command = 0; command < COMMAND_COUNT; command++) {
        bindings_describe(&settings->bindings, (Command)command, text, sizeof text);
        menu_set_value(menu_add(menu, command, 0, "%s",
                                key_help_label(scene->ui->games, (Command)command).text),
                       "%s", text);
    }
    menu_add(menu, ITEM_RESET, 0, "Reset the keys");
    menu_add(menu, ITEM_BACK, 0, "Back");
}

static int next_frame_cap(int fps, int step)
{
    int at = 0;

    while (FRAME_CAPS[at] < fps)
        at++;
    return FRAME_CAPS[dial_step(at, step, COUNT_OF(FRAME_CAPS))];
}

static void change(Scene *scene, int id, int step)
{
    Settings settings = scene->ui->player->settings;

    if (id == ITEM_SCHEME)
        dial_turn(&settings.scheme, step, SCHEME_NAMES);
    else if (id == ITEM_COLOR)
        dial_turn(&settings.color, step, COLOR_NAMES);
    else if (id == ITEM_WATCHERS)
        settings.watchers = !settings.watchers;
    else if (id == ITEM_MOUSE)
        settings.mouse = !settings.mouse;
    else if (id == ITEM_LARGE)
        settings.large = !settings.large;
    else if (id == ITEM_SHAKE)
        settings.shake = !settings.shake;
    else if (id == ITEM_BELL)
        settings.bell = !settings.bell;
    else if (id == ITEM_FPS)
        settings.fps = next_frame_cap(settings.fps, step);
    else
        settings.bindings = bindings_default();
    player_change_settings(scene->ui->player, &settings);
}

static void choose(Scene *scene, int id, int step)
{
    if (id < COMMAND_COUNT)
        new_key_open(scene->ui, (Command)id, false);
    else if (id == ITEM_NAME)
        name_open(scene->ui);
    else if (id == ITEM_JOIN)
        join_code_open(scene->ui);
    else if (id == ITEM_BACK)
        scene_pop(scene);
    else
        change(scene, id, step);
}

static void clear_keys(Scene *scene, Command command)
{
    Settings settings = scene->ui->player->settings;

    bindings_clear(&settings.bindings, command);
    player_change_settings(scene->ui->player, &settings);
    scene_refill_menu(scene);
}

static bool input(Scene *scene, const Event *event, Command command)
{
    const int id = menu_current(&scene->menu)->id;
    const int key = event_is_press(event) && id < COMMAND_COUNT ? event_named_key(event) : 0;

    (void)command;
    if (key != 'r' && key != 'c' && key != KEYCODE_DELETE)
        return false;
    if (key == 'r')
        new_key_open(scene->ui, (Command)id, true);
    else
        clear_keys(scene, (Command)id);
    scene->ui->redraw = true;
    return true;
}

static void draw(Scene *scene, Canvas *screen)
{
    const int id = menu_current(&scene->menu)->id;

    if (id < COMMAND_COUNT)
        menu_draw_page(&scene->menu, screen, "Settings",
                       "Space add   r replace   c clear   Esc back",
                       "In lists, the arrows, Space, Enter and Esc always work.");
    else
        menu_draw_page(&scene->menu, screen, "Settings", "Space change   Esc back", NOTES[id]);
}

void settings_open(Ui *ui)
{
    static const SceneType SETTINGS = {.size = sizeof(Scene),
                                       .keeps_cursor = true,
                                       .fill_menu = fill_menu,
                                       .choose = choose,
                                       .input = input,
                                       .back = scene_pop,
                                       .draw = draw};

    scene_push(ui, &SETTINGS, &(Scene){0});
}

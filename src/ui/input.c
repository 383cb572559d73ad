#include "ui/input.h"

enum { PAGE_ROWS = 15 };

bool is_fresh_press(const Event *event)
{
    return event->kind == EVENT_KEY &&
           (event->phase == KEY_PHASE_TYPED || event->phase == KEY_PHASE_DOWN);
}

static void choose(App *app, int turn)
{
    const Scene *scene = app->scene;
    Menu *choices = &app->choices;

    if (choices->count == 0)
        return;
    scene->choose(app, choices->rows[choices->cursor].id, turn);
    if (app->scene == scene)
        app_offer(app);
}

static void turn_dial(App *app, int turn)
{
    if (app->choices.count > 0 && app->choices.rows[app->choices.cursor].turns)
        choose(app, turn);
}

/* However the keys are bound, the arrows, Enter, Space and Esc work the menus. */
static Command menu_command(int key, Command bound)
{
    switch (key) {
    case KEYCODE_LEFT:
        return COMMAND_LEFT;
    case KEYCODE_RIGHT:
        return COMMAND_RIGHT;
    case KEYCODE_UP:
        return COMMAND_UP;
    case KEYCODE_DOWN:
    case KEYCODE_TAB:
        return COMMAND_DOWN;
    case KEYCODE_ENTER:
    case ' ':
        return COMMAND_ACTION;
    default:
        return bound;
    }
}

static int rows_moved_by(int key, Command command)
{
    if (key == KEYCODE_PAGE_UP || key == KEYCODE_PAGE_DOWN)
        return key == KEYCODE_PAGE_UP ? -PAGE_ROWS : PAGE_ROWS;
    if (key == KEYCODE_HOME || key == KEYCODE_END)
        return key == KEYCODE_HOME ? -MENU_MAX : MENU_MAX;
    return (command == COMMAND_DOWN) - (command == COMMAND_UP);
}

static void press(App *app, int key, Command command)
{
    if (key == KEYCODE_ESCAPE || key == KEYCODE_BACKSPACE) {
        if (app->scene->back)
            app->scene->back(app);
    } else if (command == COMMAND_QUIT) {
        app->done = true;
    } else if (command == COMMAND_ACTION || menu_seek_hotkey(&app->choices, key)) {
        choose(app, 1);
    }
}

static void work_choices(App *app, const Event *event, Command command)
{
    if (event->kind == EVENT_WHEEL) {
        menu_move(&app->choices, 2 * event->value);
    } else if (event->kind == EVENT_POINT || event->kind == EVENT_CLICK) {
        if (menu_seek_cell(&app->choices, event->x, event->y) && event->kind == EVENT_CLICK)
            choose(app, 1);
    } else if (event->kind == EVENT_KEY && event->phase != KEY_PHASE_UP) {
        const int rows = rows_moved_by(event->key, command);
        if (rows != 0)
            menu_move(&app->choices, rows);
        else if (command == COMMAND_LEFT || command == COMMAND_RIGHT)
            turn_dial(app, command == COMMAND_LEFT ? -1 : 1);
        else if (is_fresh_press(event))
            press(app, event->key, command);
    }
}

void dispatch_input(App *app, const Event *event)
{
    const Command command = event->kind == EVENT_KEY
                                ? bindings_command(&app->player->settings.bindings, event->key)
                                : COMMAND_NONE;

    if (is_fresh_press(event) && !app->live)
        app->player->notice[0] = '\0';
    if (app->scene->intercept && app->scene->intercept(app, event, command))
        return;
    work_choices(app, event, menu_command(event->key, command));
    app->dirty = true;
}

#include "ui/input.h"

#include "ui/frame.h"

enum { PAGE_ROWS = 15, WHEEL_ROWS = 2 };

static void choose(Scene *scene, int step)
{
    const MenuItem *item = menu_current(&scene->menu);

    if (!item)
        return;
    scene->type->choose(scene, item->id, step);
    if (scene->ui->top == scene)
        scene_refill_menu(scene);
}

static void turn_dial(Scene *scene, int step)
{
    const MenuItem *item = menu_current(&scene->menu);
    if (item && item->is_dial)
        choose(scene, step);
}

Command ui_menu_command(int key, Command bound)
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

static int rows_moved_by(const Menu *menu, int key, Command command)
{
    if (key == KEYCODE_PAGE_UP || key == KEYCODE_PAGE_DOWN)
        return key == KEYCODE_PAGE_UP ? -PAGE_ROWS : PAGE_ROWS;
    if (key == KEYCODE_HOME || key == KEYCODE_END)
        return key == KEYCODE_HOME ? -menu->count : menu->count;
    return (command == COMMAND_DOWN) - (command == COMMAND_UP);
}

static void press(Scene *scene, int key, Command command)
{
    if (key == KEYCODE_ESCAPE || key == KEYCODE_BACKSPACE) {
        if (scene->type->back)
            scene->type->back(scene);
    } else if (command == COMMAND_QUIT) {
        scene->ui->quit = true;
    } else if (command == COMMAND_ACTION || menu_seek_hotkey(&scene->menu, key)) {
        choose(scene, 1);
    }
}

static void work_menu(Scene *scene, const Event *event, Command command)
{
    Menu *menu = &scene->menu;

    if (event->kind == EVENT_WHEEL) {
        menu_move(menu, WHEEL_ROWS * event->value);
    } else if (event->kind == EVENT_POINT || event->kind == EVENT_CLICK) {
        if (menu_seek_cell(menu, event->x, event->y) && event->kind == EVENT_CLICK)
            choose(scene, 1);
    } else if (event->kind == EVENT_KEY && event->phase != KEY_PHASE_UP) {
        const int rows = rows_moved_by(menu, event->key, command);
        if (rows != 0)
            menu_move(menu, rows);
        else if (command == COMMAND_LEFT || command == COMMAND_RIGHT)
            turn_dial(scene, command == COMMAND_LEFT ? -1 : 1);
        else if (event_is_press(event))
            press(scene, event->key, command);
    }
}

void ui_input(Ui *ui, const Event *event)
{
    Scene *scene = ui->top;
    const Command command = event->kind == EVENT_KEY
                                ? bindings_command(&ui->player->settings.bindings, event->key)
                                : COMMAND_NONE;

    if (event_is_mouse(event) && !ui->player->settings.mouse)
        return;
    if (!frame_fits(&ui->screen)) {
        ui->quit |= event_is_press(event) && command == COMMAND_QUIT;
        return;
    }
    if (event_is_press(event) && ui_deadline(ui).kind == WAKE_ON_INPUT)
        ui->player->notice[0] = '\0';
    if (scene->type->input && scene->type->input(scene, event, command))
        return;
    work_menu(scene, event, ui_menu_command(event->key, command));
    ui->redraw = true;
}

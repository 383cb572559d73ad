#include "ui/menu_input.h"

enum { PAGE_ROWS = 15, ALL_ROWS = 1000000 };

typedef struct {
    int key;
    Command command;
    int rows; /* that the cursor jumps */
} ListKey;

static const ListKey LIST_KEYS[] = {
    {KEYCODE_LEFT, COMMAND_LEFT, 0},
    {KEYCODE_RIGHT, COMMAND_RIGHT, 0},
    {KEYCODE_UP, COMMAND_UP, 0},
    {KEYCODE_DOWN, COMMAND_DOWN, 0},
    {KEYCODE_TAB, COMMAND_DOWN, 0},
    {KEYCODE_ENTER, COMMAND_ACTION, 0},
    {' ', COMMAND_ACTION, 0},
    {KEYCODE_PAGE_UP, COMMAND_NONE, -PAGE_ROWS},
    {KEYCODE_PAGE_DOWN, COMMAND_NONE, PAGE_ROWS},
    {KEYCODE_HOME, COMMAND_NONE, -ALL_ROWS},
    {KEYCODE_END, COMMAND_NONE, ALL_ROWS},
    {KEYCODE_ESCAPE, COMMAND_NONE, 0},
    {KEYCODE_BACKSPACE, COMMAND_NONE, 0},
    {KEYCODE_DELETE, COMMAND_NONE, 0},
};

static const ListKey *find_list_key(int key)
{
    for (size_t i = 0; i < COUNT_OF(LIST_KEYS); i++)
        if (LIST_KEYS[i].key == key)
            return &LIST_KEYS[i];
    return NULL;
}

bool menu_input_reserves(int key)
{
    return find_list_key(key) || key_is_modifier(key);
}

Command menu_input_command(const Menu *menu, const Event *event, Command bound)
{
    const ListKey *list_key = find_list_key(event->key);
    const MenuItem *item = menu_find_hotkey(menu, event_named_key(event));

    if (list_key)
        return list_key->command;
    return item && !item->is_command ? COMMAND_NONE : bound;
}

static int rows_moved_by(const Event *event, Command command)
{
    const ListKey *list_key = find_list_key(event->key);
    return (list_key ? list_key->rows : 0) + (command == COMMAND_DOWN) - (command == COMMAND_UP);
}

bool menu_input_repeats(const Event *event, Command command)
{
    return command <= COMMAND_RIGHT || rows_moved_by(event, command) != 0;
}

static void go_back(Scene *scene)
{
    if (scene->type->back)
        scene->type->back(scene);
}

static void choose(Scene *scene, int step)
{
    const MenuItem *item = menu_current(&scene->menu);

    if (!item)
        return;
    if (scene->type->choose)
        scene->type->choose(scene, item->id, step);
    else
        go_back(scene);
    if (scene->ui->top == scene)
        scene_refill_menu(scene);
}

static void turn_dial(Scene *scene, int step)
{
    const MenuItem *item = menu_current(&scene->menu);
    if (item && item->is_dial)
        choose(scene, step);
}

static void press(Scene *scene, const Event *event, Command command)
{
    const MenuItem *item = menu_find_hotkey(&scene->menu, event_named_key(event));

    if (event->key == KEYCODE_ESCAPE || event->key == KEYCODE_BACKSPACE)
        go_back(scene);
    else if (command == COMMAND_QUIT)
        scene->ui->quit = true;
    else if (command == COMMAND_ACTION || (item && menu_seek_id(&scene->menu, item->id)))
        choose(scene, 1);
}

static void use_key(Scene *scene, const Event *event, Command command)
{
    const int rows = rows_moved_by(event, command);

    if (rows != 0)
        menu_move(&scene->menu, rows);
    else if (command == COMMAND_LEFT || command == COMMAND_RIGHT)
        turn_dial(scene, command == COMMAND_LEFT ? -1 : 1);
    else
        press(scene, event, command);
}

static void click(Scene *scene, int x, int y)
{
    Menu *menu = &scene->menu;
    const int arrow = menu_scroll_arrow_at(menu, x, y);

    if (arrow != 0)
        menu_scroll(menu, arrow * menu->height);
    else if (menu_seek_cell(menu, x, y))
        choose(scene, menu_dial_step_at(menu, x));
}

void menu_input(Scene *scene, const Event *event, Command command)
{
    if (event->kind == EVENT_WHEEL)
        menu_scroll(&scene->menu, event->value);
    else if (event->kind == EVENT_POINT)
        menu_seek_cell(&scene->menu, event->x, event->y);
    else if (event->kind == EVENT_CLICK)
        click(scene, event->x, event->y);
    else if (event->kind == EVENT_RIGHT_CLICK)
        go_back(scene);
    else if (event->kind == EVENT_KEY && event->phase != KEY_PHASE_UP)
        use_key(scene, event, command);
}

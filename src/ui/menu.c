#include "ui/menu.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/reader.h"
#include "input/keys.h"
#include "ui/page.h"

enum { LABEL_COLUMN = 2, MIN_LABEL_WIDTH = 10 };

MenuItem *menu_add(Menu *menu, int id, int hotkey, const char *format, ...)
{
    MenuItem *item =
        GROW(menu->items, menu->count, menu->capacity) ? &menu->items[menu->count++] : &menu->spare;

    *item = (MenuItem){.id = id, .hotkey = hotkey};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(item->label, sizeof item->label, format, arguments);
    va_end(arguments);
    return item;
}

void menu_set_value(MenuItem *item, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(item->value, sizeof item->value, format, arguments);
    va_end(arguments);
}

void menu_add_dial(Menu *menu, int id, const char *label, const char *value)
{
    MenuItem *item = menu_add(menu, id, 0, "%s", label);
    menu_set_value(item, "< %s >", value);
    item->is_dial = true;
}

int dial_step(int index, int step, int count)
{
    return (index + step + count) % count;
}

const Game *dial_next_game(GameList games, const Game *game, int step)
{
    int count = 1;
    int at = 0;

    for (; games[count]; count++)
        if (games[count] == game)
            at = count;
    return games[dial_step(at, step, count)];
}

void dial_turn(int *index, int step, const char *const *names)
{
    *index = dial_step(*index, step, (int)names_of_list(names).count);
}

const MenuItem *menu_current(const Menu *menu)
{
    return menu->count > 0 ? &menu->items[menu->cursor] : NULL;
}

void menu_move(Menu *menu, int step)
{
    if (menu->count > 0 && (step == 1 || step == -1))
        menu->cursor = dial_step(menu->cursor, step, menu->count);
    else
        menu_scroll(menu, step);
}

void menu_scroll(Menu *menu, int rows)
{
    menu->cursor = clamp_int(menu->cursor + rows, 0, menu->count - 1);
}

static bool seek_row(Menu *menu, int row)
{
    if (row < menu->count)
        menu->cursor = row;
    return row < menu->count;
}

bool menu_seek_id(Menu *menu, int id)
{
    int row = 0;
    while (row < menu->count && menu->items[row].id != id)
        row++;
    return seek_row(menu, row);
}

const MenuItem *menu_find_hotkey(const Menu *menu, int key)
{
    for (int row = 0; row < menu->count && key != KEYCODE_NONE; row++)
        if (key_as_latin(menu->items[row].hotkey) == key_as_latin(key))
            return &menu->items[row];
    return NULL;
}

int menu_scroll_arrow_at(const Menu *menu, int x, int y)
{
    if (x != menu->x + menu->width - 1)
        return 0;
    if (y == menu->y && menu->first_shown > 0)
        return -1;
    return y == menu->y + menu->height - 1 && menu->first_shown + menu->height < menu->count;
}

bool menu_seek_cell(Menu *menu, int x, int y)
{
    x -= menu->x;
    y -= menu->y;
    return x >= 0 && x < menu->width && y >= 0 && y < menu->height &&
           seek_row(menu, menu->first_shown + y / (menu->gap + 1));
}

int menu_value_column(const Menu *menu)
{
    int widest = MIN_LABEL_WIDTH;
    for (int i = 0; i < menu->count; i++)
        if (menu->items[i].value[0] || menu->is_form)
            widest = max_int(widest, text_columns(menu->items[i].label));
    return LABEL_COLUMN + widest + 2;
}

int menu_dial_step_at(const Menu *menu, int x)
{
    return menu_current(menu)->is_dial && abs(x - menu->x - menu_value_column(menu)) <= 1 ? -1 : 1;
}

static void draw_row(Canvas *area, int y, const MenuItem *item, int column, bool current)
{
    const Style style = current ? STYLE_CURSOR : STYLE_TEXT;

    canvas_fill(area, 0, y, area->width, 1, ' ', style);
    canvas_put(area, 0, y, current ? '>' : ' ', style);
    canvas_text(area, LABEL_COLUMN, y, item->label, style);
    canvas_text(area, column, y, item->value, current ? style : STYLE_VALUE);
    if (item->hotkey) {
        const KeyName name = key_name(item->hotkey);
        canvas_printf(area, area->width - text_columns(name.text) - 2, y,
                      current ? style : STYLE_KEY, " %s ", name.text);
    }
}

void menu_draw(Menu *menu, const Canvas *screen, Canvas area)
{
    const int column = menu_value_column(menu);
    const int first = clamp_int(menu->first_shown, menu->cursor - area.height + 1, menu->cursor);

    canvas_locate(screen, &area, &menu->x, &menu->y);
    menu->width = area.width;
    menu->height = area.height;
    menu->first_shown = first;
    for (int y = 0; y < area.height && first + y < menu->count; y++)
        draw_row(&area, y * (menu->gap + 1), &menu->items[first + y], column,
                 first + y == menu->cursor);
    if (first > 0)
        canvas_put(&area, area.width - 1, 0, '^', STYLE_KEY);
    if (first + area.height < menu->count)
        canvas_put(&area, area.width - 1, area.height - 1, 'v', STYLE_KEY);
}

void menu_draw_page(Menu *menu, const Canvas *screen, const char *title, const char *footer,
                    const char *note)
{
    Canvas page = page_draw(screen, title, footer);

    menu_draw(menu, screen, canvas_window(&page, 0, 1, page.width, page.height - 4));
    paint_wrapped(&page, page.height - 2, note, STYLE_NOTE);
}

void menu_free(Menu *menu)
{
    free(menu->items);
    *menu = (Menu){0};
}

#include "ui/menu.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "ui/paint.h"

enum { LABEL_COLUMN = 2, LEAST_LABEL_WIDTH = 10 };

MenuItem *menu_add(Menu *choices, int id, char hotkey, const char *format, ...)
{
    choices->count = min_int(choices->count + 1, MENU_MAX);

    MenuItem *choice = &choices->rows[choices->count - 1];
    *choice = (MenuItem){.id = id, .hotkey = hotkey};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(choice->label, sizeof choice->label, format, arguments);
    va_end(arguments);
    return choice;
}

void menu_set_value(MenuItem *choice, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(choice->value, sizeof choice->value, format, arguments);
    va_end(arguments);
}

void menu_add_dial(Menu *choices, int id, const char *label, const char *value)
{
    MenuItem *choice = menu_add(choices, id, 0, "%s", label);
    menu_set_value(choice, "< %s >", value);
    choice->turns = true;
}

void dial_turn(int *index, int turn, const char *const *names)
{
    const int count = (int)names_of_list(names).count;
    *index = (*index + turn + count) % count;
}

void menu_move(Menu *choices, int step)
{
    if (choices->count > 0 && (step == 1 || step == -1))
        choices->cursor = (choices->cursor + step + choices->count) % choices->count;
    else
        choices->cursor = clamp_int(choices->cursor + step, 0, choices->count - 1);
}

static bool seek_row(Menu *choices, int row)
{
    if (row < choices->count)
        choices->cursor = row;
    return row < choices->count;
}

bool menu_seek_id(Menu *choices, int id)
{
    int row = 0;
    while (row < choices->count && choices->rows[row].id != id)
        row++;
    return seek_row(choices, row);
}

bool menu_seek_hotkey(Menu *choices, int key)
{
    int row = 0;
    while (row < choices->count && choices->rows[row].hotkey != key)
        row++;
    return key != 0 && seek_row(choices, row);
}

bool menu_seek_cell(Menu *choices, int x, int y)
{
    x -= choices->x;
    y -= choices->y;
    return x >= 0 && x < choices->width && y >= 0 && y < choices->height &&
           seek_row(choices, choices->first_shown + y);
}

static int value_column(const Menu *choices)
{
    int widest = LEAST_LABEL_WIDTH;
    for (const MenuItem *row = choices->rows; row < choices->rows + choices->count; row++)
        if (row->value[0])
            widest = max_int(widest, (int)strlen(row->label));
    return LABEL_COLUMN + widest + 2;
}

static void draw_row(Canvas *area, int y, const MenuItem *choice, int column, bool current)
{
    const Ink ink = current ? INK_REVERSE : INK_PLAIN;

    canvas_fill(area, 0, y, area->width, 1, ' ', ink);
    canvas_put(area, 0, y, current ? '>' : ' ', ink);
    canvas_text(area, LABEL_COLUMN, y, choice->label, ink);
    canvas_text(area, column, y, choice->value, current ? ink : INK_GREEN);
    if (choice->hotkey)
        canvas_printf(area, area->width - 3, y, current ? ink : INK_KEY, " %c ", choice->hotkey);
}

void menu_draw(Menu *choices, const Canvas *screen, Canvas area)
{
    const int column = value_column(choices);
    const int first =
        clamp_int(choices->first_shown, choices->cursor - area.height + 1, choices->cursor);

    canvas_locate(screen, &area, &choices->x, &choices->y);
    choices->width = area.width;
    choices->height = area.height;
    choices->first_shown = first;
    for (int y = 0; y < area.height && first + y < choices->count; y++)
        draw_row(&area, y, &choices->rows[first + y], column, first + y == choices->cursor);
    if (first > 0)
        canvas_put(&area, area.width - 1, 0, '^', INK_KEY);
    if (first + area.height < choices->count)
        canvas_put(&area, area.width - 1, area.height - 1, 'v', INK_KEY);
}

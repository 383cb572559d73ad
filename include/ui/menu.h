/* A list to choose from with keys or the mouse. Every page and card has one. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "engine/game.h"
#include "render/canvas.h"

typedef struct {
    int id;          /* the scene's own */
    int hotkey;      /* or 0 */
    bool is_command; /* its hotkey comes from the bindings */
    bool is_dial;    /* Left and Right change its value */
    char label[TEXT_SIZE(64)], value[TEXT_SIZE(48)];
} MenuItem;

/* All zeros is an empty menu. */
typedef struct {
    MenuItem *items;
    int count, capacity;
    int cursor, first_shown;
    int gap; /* rows under each item, which the scene may write in; such a menu never scrolls */
    bool is_form; /* any row may get a value, so the column of values stays right of all labels */
    int x, y, width, height; /* on the screen, as last drawn */
    MenuItem spare;          /* takes the new item when memory runs out */
} Menu;

/* The item is valid until the next is added. */
MenuItem *menu_add(Menu *menu, int id, int hotkey, const char *format, ...) PRINTF_LIKE(4, 5);
void menu_set_value(MenuItem *item, const char *format, ...) PRINTF_LIKE(2, 3);
void menu_add_dial(Menu *menu, int id, const char *label, const char *value);

/* The index one step on among `count`, wrapping round. */
int dial_step(int index, int step, int count);
const Game *dial_next_game(GameList games, const Game *game, int step);

/* Steps an index through a NULL-ended list of names, and wraps round. */
void dial_turn(int *index, int step, const char *const *names);

/* The item under the cursor; NULL in an empty menu. */
const MenuItem *menu_current(const Menu *menu);

/* A step of one wraps round; longer ones stop at the ends. */
void menu_move(Menu *menu, int step);

/* Moves the cursor, and never wraps round. */
void menu_scroll(Menu *menu, int rows);

/* NULL if no item has this hotkey. */
const MenuItem *menu_find_hotkey(const Menu *menu, int key);

/* -1 or 1 if the cell shows the arrow that says there are more rows above or below, or else 0. */
int menu_scroll_arrow_at(const Menu *menu, int x, int y);

/* Where values begin, from the menu's left. */
int menu_value_column(const Menu *menu);

/* -1 if this column has the current dial's '<', or else 1. */
int menu_dial_step_at(const Menu *menu, int x);

/* Each puts the cursor on the matching item, and returns whether there is one. */
bool menu_seek_id(Menu *menu, int id);
bool menu_seek_cell(Menu *menu, int x, int y);

/* Fills `area`, a window of `screen`, and scrolls to keep the cursor in view. */
void menu_draw(Menu *menu, const Canvas *screen, Canvas area);

/* A whole page: the menu, with a note of up to two lines under it. */
void menu_draw_page(Menu *menu, const Canvas *screen, const char *title, const char *footer,
                    const char *note);

void menu_free(Menu *menu);

#endif

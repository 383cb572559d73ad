/* A list to choose from with keys or the mouse. Every menu and card has one. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "render/canvas.h"

enum { MENU_MAX = 512 };

typedef struct {
    int id;      /* the scene's own */
    char hotkey; /* or 0 */
    bool turns;  /* Left and Right change its value */
    char label[36], value[40];
} MenuItem;

typedef struct {
    int count, cursor;
    int first_shown;
    int x, y, width, height; /* on the screen, as last drawn */
    MenuItem rows[MENU_MAX];
} Menu;

/* The row is then the caller's to add to. Past the limit it replaces the last. */
MenuItem *menu_add(Menu *choices, int id, char hotkey, const char *format, ...) PRINTF_LIKE(4, 5);
void menu_set_value(MenuItem *choice, const char *format, ...) PRINTF_LIKE(2, 3);

/* A row whose value Left and Right turn. */
void menu_add_dial(Menu *choices, int id, const char *label, const char *value);

/* Moves a dial's index round a list of names that is ended by NULL. */
void dial_turn(int *index, int turn, const char *const *names);

/* A step of one wraps round; longer ones stop at the ends. */
void menu_move(Menu *choices, int step);

/* Each puts the cursor on the row, if there is one. */
bool menu_seek_id(Menu *choices, int id);
bool menu_seek_hotkey(Menu *choices, int key);
bool menu_seek_cell(Menu *choices, int x, int y);

/* Fills `area`, a window of `screen`, and scrolls if it must. */
void menu_draw(Menu *choices, const Canvas *screen, Canvas area);

#endif

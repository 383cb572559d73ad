/* A list to choose from with keys or the mouse. Every menu and card has one. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "render/canvas.h"

enum { CHOICES_MAX = 512 };

typedef struct {
    int id;      /* the scene's own */
    char hotkey; /* or 0 */
    bool turns;  /* Left and Right change its value */
    char label[36], value[40];
} Choice;

typedef struct {
    int count, cursor;
    int first_shown;
    int x, y, width, height; /* on the screen, as last drawn */
    Choice rows[CHOICES_MAX];
} Choices;

/* The row is then the caller's to add to. Past the limit it replaces the last. */
Choice *choices_add(Choices *choices, int id, char hotkey, const char *format, ...)
    PRINTF_LIKE(4, 5);
void choice_set_value(Choice *choice, const char *format, ...) PRINTF_LIKE(2, 3);

/* A row whose value Left and Right turn. */
void choices_add_dial(Choices *choices, int id, const char *label, const char *value);

/* Moves a dial's index round a list of names that is ended by NULL. */
void dial_turn(int *index, int turn, const char *const *names);

/* A step of one wraps round; longer ones stop at the ends. */
void choices_move(Choices *choices, int step);

/* Each puts the cursor on the row, if there is one. */
bool choices_seek_id(Choices *choices, int id);
bool choices_seek_hotkey(Choices *choices, int key);
bool choices_seek_cell(Choices *choices, int x, int y);

/* Fills `area`, a window of `screen`, and scrolls if it must. */
void choices_draw(Choices *choices, const Canvas *screen, Canvas area);

#endif

/* The terminal's control sequences, from ncurses' terminfo. Interpreting a capability takes longer
 * than drawing a row, so each result is kept. */
#ifndef TERM_TERMINFO_H
#define TERM_TERMINFO_H

#include "base/buffer.h"

enum { BASIC_COLORS = 8, FULL_COLORS = 256 };

/* A capability's number is below this. */
enum { TERMINFO_MAX_NUMBER = 500 };

typedef struct {
    int colors;
    int claimed_colors; /* by TERM; fewer than `colors` if a richer entry was taken */
    int width, height;
    bool erases_in_color;   /* erased cells get the background that is in use */
    bool scrolls_at_corner; /* writing the bottom right cell would scroll the screen */
    bool knows_mouse;
} Terminfo;

typedef enum {
    /* These take a number. To place the cursor, send the first two in this order. */
    CAP_TO_ROW,
    CAP_TO_COLUMN,
    CAP_RIGHT,
    CAP_LEFT,
    CAP_FOREGROUND,
    CAP_BACKGROUND,
    CAP_ERASE,
    CAP_DELETE,
    CAP_INSERT,

    CAP_STEP_DOWN,
    CAP_STEP_LEFT,
    CAP_RETURN,
    CAP_ERASE_TO_END,
    CAP_PLAIN, /* no attributes, and the terminal's own colours */
    CAP_BOLD,
    CAP_DIM,
    CAP_REVERSE,
} Capability;

/* Those that are sent only now and then, and may be long. */
typedef enum { SCREEN_TAKE, SCREEN_CLEAR, SCREEN_GIVE_BACK } ScreenAction;

/* A type that terminfo does not know is treated as xterm, which new terminals all imitate. */
bool terminfo_open(Terminfo *terminfo, const char *type, Error *error);
void terminfo_close(void);

/* Empty if the terminal lacks it. `number` is 0 for those that take none. */
Span terminfo_sequence(Capability capability, int number);

void terminfo_add_action(Buffer *out, ScreenAction action);

#endif

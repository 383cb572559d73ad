/* Puts a canvas on the terminal, through curses. */
#ifndef TERM_SCREEN_H
#define TERM_SCREEN_H

#include "base/text.h"
#include "render/canvas.h"

/* A TERM that terminfo does not know is treated as xterm, which new terminals all imitate. */
bool screen_open(Error *error);
void screen_close(void);

/* These hand the terminal to the shell and take it back. Both are safe to repeat. */
void screen_leave(void);
void screen_enter(void);

/* The bytes that screen_leave() would send, for a signal handler. */
void screen_exit_sequence(char *out, size_t size);

enum { BASIC_COLORS = 8, FULL_COLORS = 256 };

int screen_colors(void);
bool screen_knows_mouse(void);

/* Whether TERM claims fewer than 256 colours, but curses could use them if the terminal has them.
 */
bool screen_may_have_full_colors(void);
void screen_confirm_full_colors(void);

/* Whether colour 0 means white on black, for a light terminal, and not the terminal's own. */
void screen_paint_black(bool black);

/* Reads the terminal's size again, and has the next frame repaint everything. */
void screen_reset(void);

/* A blank canvas as large as the terminal, up to 500x200. */
Canvas screen_canvas(const Theme *theme);

/* Sends what has changed on that canvas. Returns about how many bytes that took. */
int screen_present(void);

/* The same for only the cells where the player is and was. */
int screen_present_player(void);

#endif

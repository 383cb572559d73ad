/* Turns a canvas into the bytes that put it on the terminal. Each call adds them to `out`. */
#ifndef TERM_SCREEN_H
#define TERM_SCREEN_H

#include "render/canvas.h"
#include "term/terminfo.h"

/* `type` is TERM's value, or NULL. */
bool screen_open(const char *type, Error *error);
void screen_close(void);

/* These take the terminal from the shell and hand it back. */
void screen_enter(Buffer *out);
void screen_leave(Buffer *out);

int screen_colors(void);
bool screen_knows_mouse(void);

/* Whether TERM claims fewer than 256 colours, but we could use them if the terminal has them. */
bool screen_may_have_full_colors(void);
void screen_confirm_full_colors(void);

/* Whether colour 0 means white on black, for a light terminal, and not the terminal's own. */
void screen_paint_black(bool black);

/* Reads the terminal's size again, and has the next frame repaint everything. */
void screen_reset(void);

/* A blank canvas as large as the terminal, up to 500x200. */
Canvas screen_canvas(const Theme *theme);

/* What has changed on that canvas. */
void screen_present(Buffer *out);

/* The same for only the cells where the player is and was. */
void screen_present_player(Buffer *out);

#endif

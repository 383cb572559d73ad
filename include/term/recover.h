/* Restores a terminal after a game on another machine could not do so itself. */
#ifndef TERM_RECOVER_H
#define TERM_RECOVER_H

#include <termios.h>

/* Undoes every mode that a game sets, drops unread input, and sets the line's `modes`. */
void recover_terminal(const struct termios *modes);

#endif

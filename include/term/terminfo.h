/* Gives curses a lean description of the terminal: the terminal's own, without the capabilities
 * that cost curses more time than they save in output. */
#ifndef TERM_TERMINFO_H
#define TERM_TERMINFO_H

#include "base/buffer.h"

/* As the foreground of a pair, this leaves the terminal's foreground as it is. That suits a blank.
 * Only a terminal with 256 colours has it. */
enum { COLOR_UNCHANGED = 8 };

/* The colours that terminfo claims for a terminal, or 0 if it does not know it. */
int terminfo_colors(const char *type);

/* Adds the lean description as a string for the TERMINFO variable, with its final NUL. Returns
 * false if terminfo does not know the terminal, or without memory. */
bool terminfo_describe(const char *type, Buffer *description);

#endif

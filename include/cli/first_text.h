/* The level that a new one begins as, for --new and --edit. */
#ifndef CLI_FIRST_TEXT_H
#define CLI_FIRST_TEXT_H

#include "base/buffer.h"
#include "cli/options.h"

/* Adds the level that --levels and --start name, or else the game's starter, or else nothing.
 * Returns an exit status, and has printed the error if that is not 0. */
int first_text_from_options(Buffer *text, const Options *options, const Home *home);

#endif

/* Turns the flags into what the start card offers. */
#ifndef APP_SELECTION_H
#define APP_SELECTION_H

#include "cli/options.h"
#include "ui/scenes.h"

/* Returns an exit status, and has printed the error if that is not 0. Close the selection's set
 * whatever this returns. */
int selection_from_options(Selection *selection, const Options *options, const Home *home);

#endif

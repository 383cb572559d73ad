/* --edit: the editor as the only scene, so that leaving it returns to the shell. */
#ifndef APP_EDIT_H
#define APP_EDIT_H

#include "cli/options.h"
#include "ui/scene.h"

/* Needs no terminal yet. Returns an exit status, and has printed the error if that is not 0. */
int edit_open_from_options(Ui *ui, const Options *options);

#endif

/* The program while it has the terminal, from the first scene to the last line in the shell. */
#ifndef APP_APP_H
#define APP_APP_H

#include "cli/options.h"
#include "store/player.h"

/* Runs until the player quits, or has been idle that long (0: never). Returns the exit status. */
int app_run(const Options *options, Player *player, int idle_seconds);

/* --arcade: serves one visitor, as sshd's ForceCommand. Returns the exit status. */
int app_serve_visitor(const Options *options);

#endif

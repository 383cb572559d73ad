/* One visit, from taking the terminal to the last word in the shell. */
#ifndef APP_APP_H
#define APP_APP_H

#include "cli/options.h"
#include "store/player.h"

/* Until the player leaves, or has been idle that long (0 for ever). Returns the exit status. */
int visit_run(const Options *options, Player *player, int idle_seconds);

#endif

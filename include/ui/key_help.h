/* A game's keys in a few lines, by the player's bindings and what the terminal can do. */
#ifndef UI_KEY_HELP_H
#define UI_KEY_HELP_H

#include "store/settings.h"

enum { KEY_HELP_ROWS = 3 };

void key_help_draw(Canvas area, const Game *game, const Settings *settings, bool key_up);

#endif

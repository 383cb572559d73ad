/* The one place that knows which games there are. */
#ifndef APP_GAMES_H
#define APP_GAMES_H

#include "engine/game.h"

/* In the menu's order, ended by NULL. */
extern const Game *const GAMES[];

#endif

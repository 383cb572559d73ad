#ifndef APP_GAMES_H
#define APP_GAMES_H

#include "store/sets.h"

/* In the menu's order, ended by NULL. */
extern const Game *const GAMES[];

/* In any letter case; NULL if there is none. */
const Game *game_named(const char *name);

/* "shooter, breakout or platformer" */
const char *game_choices(void);

#endif

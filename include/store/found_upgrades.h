/* The upgrades that a player has ever taken. The file is only ever appended to. */
#ifndef STORE_FOUND_UPGRADES_H
#define STORE_FOUND_UPGRADES_H

#include "engine/game.h"
#include "store/home.h"

/* Each count is 1 or 0. */
Build found_upgrades_load(const Home *home, const Game *game);

/* Adds those of `build` that are new. */
bool found_upgrades_note(const Home *home, const Game *game, const Build *build, Error *error);

#endif

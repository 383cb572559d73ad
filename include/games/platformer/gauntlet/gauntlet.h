/* The platformer's gauntlet: the path of each level, the rooms along it, and the twists. */
#ifndef GAMES_PLATFORMER_GAUNTLET_GAUNTLET_H
#define GAMES_PLATFORMER_GAUNTLET_GAUNTLET_H

#include "engine/gauntlet.h"
#include "games/platformer/gauntlet/compose.h"

extern const Gauntlet PLATFORMER_GAUNTLET;

LevelRecipe platformer_gauntlet_recipe(const Pieces *pieces, LevelOrder order);

#endif

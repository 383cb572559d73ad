/* The shooter's gauntlet: which pieces each stage of a run gets, and how hard it is. */
#ifndef GAMES_SHOOTER_GAUNTLET_GAUNTLET_H
#define GAMES_SHOOTER_GAUNTLET_GAUNTLET_H

#include "engine/gauntlet.h"
#include "games/shooter/gauntlet/compose.h"

extern const Gauntlet SHOOTER_GAUNTLET;

StageRecipe shooter_gauntlet_recipe(const Pieces *pieces, LevelOrder order);

#endif

/* The breakout's gauntlet: which walls a run has, and how hard they are. */
#ifndef GAMES_BREAKOUT_GAUNTLET_GAUNTLET_H
#define GAMES_BREAKOUT_GAUNTLET_GAUNTLET_H

#include "engine/gauntlet.h"
#include "games/breakout/gauntlet/compose.h"

extern const Gauntlet BREAKOUT_GAUNTLET;

WallRecipe breakout_gauntlet_recipe(const Pieces *pieces, LevelOrder order);

#endif

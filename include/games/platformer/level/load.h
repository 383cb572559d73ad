/* Reads a level file: its keys, and its map from one or more pictures joined left to right. */
#ifndef GAMES_PLATFORMER_LEVEL_LOAD_H
#define GAMES_PLATFORMER_LEVEL_LOAD_H

#include "engine/game.h"

bool platformer_load(Level *level, const Source *source, const Source *library, Error *error);

#endif

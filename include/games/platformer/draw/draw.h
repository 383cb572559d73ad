/* Draws all that moves, over the scenery. */
#ifndef GAMES_PLATFORMER_DRAW_DRAW_H
#define GAMES_PLATFORMER_DRAW_DRAW_H

#include "engine/game.h"

void platformer_draw(const void *state, const Level *level, Canvas *canvas);

#endif

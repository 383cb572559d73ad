/* Draws the tiles, in the look of their world. */
#ifndef GAMES_PLATFORMER_DRAW_DRAW_TILES_H
#define GAMES_PLATFORMER_DRAW_DRAW_TILES_H

#include "games/platformer/draw/view.h"

void platformer_draw_tiles(const View *view);

#endif

/* Draws the tiles, in the look of their world. */
#ifndef GAMES_PLATFORMER_MASONRY_H
#define GAMES_PLATFORMER_MASONRY_H

#include "games/platformer/view.h"

void platformer_draw_tiles(const View *view);

#endif

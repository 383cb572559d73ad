/* Draws what lies behind the tiles: the distance, trees, flags and signs. */
#ifndef GAMES_PLATFORMER_DRAW_DRAW_BACKGROUND_H
#define GAMES_PLATFORMER_DRAW_DRAW_BACKGROUND_H

#include "games/platformer/draw/view.h"

void platformer_draw_scenery(const View *view);

#endif

/* Draws what lies behind the tiles: the distance, trees, flags and signs. */
#ifndef GAMES_PLATFORMER_SCENERY_H
#define GAMES_PLATFORMER_SCENERY_H

#include "games/platformer/view.h"

void platformer_draw_scenery(const View *view);

#endif

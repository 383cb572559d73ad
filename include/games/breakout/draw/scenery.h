/* Draws a level's landscape behind the field and in the margins. */
#ifndef GAMES_BREAKOUT_DRAW_SCENERY_H
#define GAMES_BREAKOUT_DRAW_SCENERY_H

#include "games/breakout/rules/state.h"
#include "render/canvas.h"

/* `origin` is the cell of `canvas` at which the field begins. */
void breakout_draw_scenery(const BreakoutState *state, const BreakoutLevel *level, Canvas *canvas,
                           Vec2 origin);

#endif

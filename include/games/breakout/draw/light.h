/* Light and shade, which only the full look has. */
#ifndef GAMES_BREAKOUT_DRAW_LIGHT_H
#define GAMES_BREAKOUT_DRAW_LIGHT_H

#include "render/canvas.h"

/* Lights the scenery within `radius` columns: each part of it takes the colour of its own glyphs.
 * Not on a sparse canvas. */
void breakout_light_scenery(Canvas *canvas, Vec2 center, float radius);

/* Makes a cell's background lighter, or darker if `steps` is negative, so that one style is enough
 * for a shaded brick. */
void breakout_shade_cell(Canvas *canvas, int x, int y, int steps);

#endif

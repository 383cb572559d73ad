/* Light and shade, which only the full look has. */
#ifndef GAMES_BREAKOUT_DRAW_LIGHT_H
#define GAMES_BREAKOUT_DRAW_LIGHT_H

#include "render/canvas.h"

/* Makes a cell's background lighter, or darker if `steps` is negative, so that one style is enough
 * for a shaded brick. */
void breakout_shade_cell(Canvas *canvas, int x, int y, int steps);

/* Brightens a cell of the scenery, and leaves any other alone. */
void breakout_light_cell(Canvas *canvas, int x, int y, int steps);

#endif

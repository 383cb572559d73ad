/* Draws a rival's hero as a dotted outline, or an arrow at the edge that he is beyond. */
#include "games/platformer/draw/draw.h"
#include "games/platformer/draw/view.h"
#include "render/effects.h"

/* By scale. */
static const char *const OUTLINES[] = {" o\n:':", "  .-.\n : o :\n .:::.\n :   :"};

void platformer_draw_ghost(const PlatformerState *state, const PlatformerState *ghost,
                           const PlatformerLevel *level, Canvas *canvas)
{
    const PlatformerView view = platformer_view(state, level, canvas);
    const Box box = hero_box(&ghost->hero);
    const int width = TILE_COLUMNS * canvas->scale;
    const int height = 2 * canvas->scale;
    const int x = canvas_cell_of(canvas, box_center(box).x) - width / 2 - view.left;
    const int y = canvas_cell_of(canvas, box.max.y + 0.25f) - height - view.top;
    const int edge_row = clamp_int(y, 0, canvas->height - 1);

    if (ghost->phase != PLATFORMER_PLAYING)
        return;
    if (x >= canvas->width)
        effects_ghost(canvas, canvas->width - 3, edge_row, "o:>");
    else if (x + width <= 0)
        effects_ghost(canvas, 0, edge_row, "<:o");
    else
        effects_ghost(canvas, x, y, OUTLINES[canvas->scale - 1]);
}

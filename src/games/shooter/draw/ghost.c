/* Draws a rival's ship as a dotted outline. */
#include "games/shooter/draw/draw.h"
#include "render/effects.h"

/* By scale. */
static const char *const OUTLINES[] = {"  .\n.:o:.", "    ..\n   :  :\n .:.()..:.\n:.:    :.:"};

void shooter_draw_ghost(const void *state, const void *ghost, const Level *level, Canvas *canvas)
{
    const Vec2 ship = ((const ShooterState *)ghost)->ship.position;
    int x;
    int y;

    (void)state;
    (void)level;
    shooter_corner_of(canvas, vec_sub(ship, (Vec2){2, 1}), &x, &y);
    effects_ghost(canvas, x, y, OUTLINES[canvas->scale - 1]);
}

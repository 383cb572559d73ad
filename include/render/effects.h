/* Decoration that all games share. Positions are a game's own, and `offset` is added to them before
 * the canvas's scale applies. None of it hides a solid, a hazard, a pickup or the player. */
#ifndef RENDER_EFFECTS_H
#define RENDER_EFFECTS_H

#include "render/canvas.h"
#include "world/particles.h"
#include "world/popups.h"

/* Whether decoration may be drawn over this cell. */
static inline bool effects_may_cover(const Canvas *canvas, int x, int y)
{
    const Cell cell = canvas_get(canvas, x, y);
    return cell.paint.role == ROLE_BACKDROP ||
           (cell.paint.role == ROLE_EFFECT && cell.paint.flags & PAINT_OPEN);
}

/* Draws a glyph if decoration may cover that cell. */
static inline void effects_put(Canvas *canvas, int x, int y, char glyph, Style style)
{
    if (effects_may_cover(canvas, x, y))
        canvas_put(canvas, x, y, glyph, style);
}

/* Not on a sparse canvas. `style_of` gives the style for a particle's kind. */
void particles_draw(const Particles *particles, Canvas *canvas, Vec2 offset,
                    Style (*style_of)(int kind));

/* Not on a sparse canvas. */
void popups_draw(const Popups *popups, Canvas *canvas, Vec2 offset);

/* Tints the backdrop within `radius` columns: the inner half with one style, the rest with the
 * other. It does nothing on a sparse canvas, or in a look whose light has no background. */
void effects_light(Canvas *canvas, Vec2 center, float radius, Style inner, Style outer);

/* A circle of glyphs, such as a shock wave. */
void effects_ring(Canvas *canvas, Vec2 center, float radius, char glyph, Style style);

/* A ghost's sprite, from a cell of the canvas. It shows only against the backdrop. */
void effects_ghost(Canvas *canvas, int x, int y, const char *sprite);

/* How many columns to shift the picture while a shake has this many ticks left; 0 if it is calm. */
int effects_shake(const Canvas *canvas, int ticks_left);

/* For what blinks: true for every other `period` ticks, and always true if the canvas is calm. */
bool effects_blink(const Canvas *canvas, int ticks, int period);

#endif

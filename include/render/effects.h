/* Decoration that all games share. */
#ifndef RENDER_EFFECTS_H
#define RENDER_EFFECTS_H

#include "render/canvas.h"
#include "world/particles.h"

/* Draws only on blank cells, so that particles hide nothing, and not at all on a sparse canvas.
 * `offset` is added to world positions, and `ink_of` gives the ink for a particle's kind. */
void particles_draw(const Particles *particles, Canvas *canvas, Vec2 offset,
                    Ink (*ink_of)(int kind));

#endif

#include "render/effects.h"

enum { FADING_TICKS = 9 };

void particles_draw(const Particles *particles, Canvas *canvas, Vec2 offset,
                    Ink (*ink_of)(int kind))
{
    if (canvas->sparse || particles->ticks_left == 0)
        return;
    for (const Particle *particle = particles->pool; particle < particles->pool + PARTICLE_MAX;
         particle++) {
        const Vec2 at = vec_add(particle->position, offset);
        const int x = cell_of(at.x);
        const int y = cell_of(at.y);
        if (particle->ticks_left > 0 && canvas_get(canvas, x, y).glyph == ' ')
            canvas_put(canvas, x, y, particle->ticks_left > FADING_TICKS ? ',' : '`',
                       ink_of(particle->kind));
    }
}

#include "world/particles.h"

#include "base/units.h"

enum { SHORTEST_LIFE_TICKS = 12, LONGEST_LIFE_TICKS = 26 };

void particles_burst(Particles *particles, Vec2 center, int count, float speed, int kind)
{
    for (int i = 0; i < count; i++) {
        const float degrees = random_float(&particles->random, 0, 360);
        const float own_speed = random_float(&particles->random, speed / 2, speed);
        const int life = random_int(&particles->random, SHORTEST_LIFE_TICKS, LONGEST_LIFE_TICKS);

        particles->pool[particles->next] =
            (Particle){center, vec_heading(degrees, own_speed), (uint8_t)life, (uint8_t)kind};
        particles->next = (particles->next + 1) % PARTICLE_MAX;
    }
    particles->ticks_left = LONGEST_LIFE_TICKS;
}

void particles_tick(Particles *particles, float gravity)
{
    if (particles->ticks_left == 0)
        return;
    particles->ticks_left--;
    for (Particle *particle = particles->pool; particle < particles->pool + PARTICLE_MAX;
         particle++) {
        if (particle->ticks_left == 0)
            continue;
        particle->ticks_left--;
        particle->velocity.y += gravity * TICK_SECONDS;
        particle->position =
            vec_add(particle->position, vec_scale(particle->velocity, TICK_SECONDS));
    }
}

/* Sparks and splinters. They are decoration: they have their own random stream, and a full pool
 * drops the oldest. render/effects.h draws them. */
#ifndef WORLD_PARTICLES_H
#define WORLD_PARTICLES_H

#include "base/random.h"
#include "world/geometry.h"

enum { PARTICLE_MAX = 40 };

typedef struct {
    Vec2 position, velocity;
    uint8_t ticks_left;
    uint8_t kind; /* the game's own number for what it came from */
} Particle;

/* All zeros is an empty pool. */
typedef struct {
    Particle pool[PARTICLE_MAX];
    Random random;
    int next;
    int ticks_left; /* until the last particle is gone */
} Particles;

/* `speed` is the top speed, in columns a second. */
void particles_burst(Particles *particles, Vec2 center, int count, float speed, int kind);

/* `gravity` is in rows a second squared. */
void particles_tick(Particles *particles, float gravity);

#endif

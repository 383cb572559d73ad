#include "games/platformer/rules/effects.h"

enum { BURST_SPARKS = 5, FIREWORK_SPARKS = 10, FIREWORK_TICKS = 14 };

/* Fireworks go off on a circle of this radius, each this many degrees on from the last. */
#define FIREWORK_RADIUS 6.0f
#define FIREWORK_DEGREES 140.0f

void platformer_burst(PlatformerState *state, Vec2 center, PlatformerBurst burst)
{
    particles_burst(&state->particles, center, BURST_SPARKS, PLATFORMER_PARTICLE_SPEED, (int)burst);
}

void platformer_fireworks(PlatformerState *state, Vec2 around, int ticks)
{
    static const int KINDS[] = {BURST_FIREWORK_1, BURST_FIREWORK_2, BURST_FIREWORK_3};
    const int shot = ticks / FIREWORK_TICKS;
    const Vec2 offset = vec_heading((float)shot * FIREWORK_DEGREES, FIREWORK_RADIUS);

    if (ticks % FIREWORK_TICKS == 0)
        particles_burst(&state->particles, vec_add(around, offset), FIREWORK_SPARKS,
                        PLATFORMER_PARTICLE_SPEED, KINDS[shot % (int)COUNT_OF(KINDS)]);
}

void platformer_show_bump(PlatformerState *state, TilePos pos)
{
    state->bumped = pos;
    state->bump_ticks = BLOCK_BUMP_TICKS;
}

void platformer_effects_tick(PlatformerState *state)
{
    count_down(&state->bump_ticks);
    particles_tick(&state->particles, PLATFORMER_PARTICLE_GRAVITY);
}

#include "games/platformer/rules/effects.h"

#include <string.h>

enum { BURST_SPARKS = 5, FIREWORK_SPARKS = 10, FIREWORK_TICKS = 14, SHAKE_TICKS = 12 };

/* Fireworks go off on a circle of this radius, each this many degrees on from the last. */
#define FIREWORK_RADIUS 6.0f
#define FIREWORK_DEGREES 140.0f

static void add_burst(PlatformerState *state, Vec2 center, int burst, int sparks)
{
    particles_burst(&state->particles, center, sparks, PLATFORMER_PARTICLE_SPEED, burst);
    memmove(state->ripples + 1, state->ripples, sizeof state->ripples - sizeof(Ripple));
    state->ripples[0] = (Ripple){center, RIPPLE_TICKS, burst};
}

void platformer_burst(PlatformerState *state, Vec2 center, PlatformerBurst burst)
{
    add_burst(state, center, (int)burst, BURST_SPARKS);
    if (burst == BURST_HERO_DEATH || burst == BURST_BOSS_STOMP)
        state->shake_ticks = SHAKE_TICKS;
}

void platformer_fireworks(PlatformerState *state, Vec2 around, int ticks)
{
    static const int KINDS[] = {BURST_FIREWORK_1, BURST_FIREWORK_2, BURST_FIREWORK_3};
    const int shot = ticks / FIREWORK_TICKS;
    const Vec2 offset = vec_heading((float)shot * FIREWORK_DEGREES, FIREWORK_RADIUS);

    if (ticks % FIREWORK_TICKS == 0)
        add_burst(state, vec_add(around, offset), KINDS[shot % (int)COUNT_OF(KINDS)],
                  FIREWORK_SPARKS);
}

void platformer_show_bump(PlatformerState *state, TilePos pos)
{
    state->bumped = pos;
    state->bump_ticks = BLOCK_BUMP_TICKS;
}

void platformer_effects_tick(PlatformerState *state)
{
    count_down(&state->bump_ticks);
    count_down(&state->shake_ticks);
    for (int i = 0; i < RIPPLES_MAX; i++)
        count_down(&state->ripples[i].ticks_left);
    popups_tick(&state->popups);
    particles_tick(&state->particles, PLATFORMER_PARTICLE_GRAVITY);
}

#include "games/platformer/rules/state.h"

int platformer_tempo_percent(const Scene *scene)
{
    return HANDICAPS[scene->difficulty].tempo_percent;
}

float platformer_tempo(const Scene *scene)
{
    return (float)platformer_tempo_percent(scene) / 100;
}

int platformer_storm_percent(const Scene *scene)
{
    return min_int(scene->life_ticks, STORM_RAMP_TICKS) * 100 / STORM_RAMP_TICKS;
}

int platformer_foe_time(const Scene *scene)
{
    return (int)((int64_t)scene->clock * platformer_tempo_percent(scene) / 100);
}

void platformer_enter_phase(Scene *scene, Phase phase)
{
    scene->phase = phase;
    scene->phase_ticks = 0;
}

#include "games/platformer/rules/state.h"

int platformer_tempo_percent(const PlatformerState *state)
{
    return PLATFORMER_DIFFICULTIES[state->difficulty].tempo_percent +
           state->perks.counts[PERK_GREED] * GREED_TEMPO_PERCENT -
           state->perks.counts[PERK_HOURGLASS] * HOURGLASS_TEMPO_PERCENT;
}

float platformer_tempo(const PlatformerState *state)
{
    return (float)platformer_tempo_percent(state) / 100;
}

int platformer_ramp_percent(const PlatformerState *state)
{
    return min_int(state->life_ticks, ARENA_RAMP_TICKS) * 100 / ARENA_RAMP_TICKS;
}

int platformer_warm_up_percent(const PlatformerState *state, const PlatformerLevel *level)
{
    const int ticks = level->warm_up_seconds * TICKS_PER_SECOND;

    if (state->life_ticks >= ticks)
        return 100;
    return WARM_UP_FIRST_PERCENT + (100 - WARM_UP_FIRST_PERCENT) * state->life_ticks / ticks;
}

int platformer_enemy_time(const PlatformerState *state)
{
    return (int)((int64_t)state->clock * platformer_tempo_percent(state) / 100);
}

void platformer_enter_phase(PlatformerState *state, PlatformerPhase phase)
{
    state->phase = phase;
    state->phase_ticks = 0;
}

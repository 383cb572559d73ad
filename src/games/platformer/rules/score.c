#include "games/platformer/rules/score.h"

#include "games/platformer/rules/effects.h"

void platformer_gain_life(PlatformerState *state)
{
    state->carry.lives = min_int(state->carry.lives + 1, LIVES_MAX);
    platformer_burst(state, state->hero.center, BURST_LIFE_GAINED);
}

void platformer_gain_coin(PlatformerState *state, const PlatformerLevel *level)
{
    Carry *carry = &state->carry;

    state->coins++;
    carry_add_score(carry, COIN_POINTS);
    if (!level->base.survival && ++carry->gear[PLATFORMER_GEAR_COINS] >= COINS_PER_LIFE) {
        carry->gear[PLATFORMER_GEAR_COINS] = 0;
        platformer_gain_life(state);
    }
}

void platformer_gain_gem(PlatformerState *state)
{
    state->gems++;
    state->gems_left--;
    carry_add_score(&state->carry, GEM_POINTS);
}

void platformer_score_exit(PlatformerState *state, const PlatformerLevel *level)
{
    const int seconds_left = max_int(0, level->par_seconds - state->clock / TICKS_PER_SECOND);
    carry_add_score(&state->carry, EXIT_POINTS + seconds_left * POINTS_PER_SECOND_UNDER_PAR);
}

void platformer_score_survival(PlatformerState *state, const PlatformerLevel *level)
{
    if (level->base.survival && state->clock % TICKS_PER_SECOND == 0)
        carry_add_score(&state->carry, POINTS_PER_SECOND_SURVIVED);
}

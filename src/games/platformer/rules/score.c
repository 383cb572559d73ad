#include "games/platformer/rules/score.h"

#include "games/platformer/rules/effects.h"
#include "games/platformer/rules/perk_weapons.h"

void platformer_earn(PlatformerState *state, int points)
{
    carry_add_score(&state->carry, points);
    popups_add(&state->popups, vec_sub(state->hero.center, (Vec2){0, HERO_SIZE.y}), points);
}

void platformer_gain_life(PlatformerState *state)
{
    carry_add_life(&state->carry);
    platformer_burst(state, state->hero.center, BURST_LIFE_GAINED);
}

static void add_coin(PlatformerState *state, const PlatformerLevel *level)
{
    Carry *carry = &state->carry;

    state->coins++;
    platformer_perks_count_coin(state);
    if (!level->base.survival &&
        ++carry->gear[PLATFORMER_GEAR_COINS] >= platformer_coins_per_life(level)) {
        carry->gear[PLATFORMER_GEAR_COINS] = 0;
        platformer_gain_life(state);
    }
}

void platformer_gain_coins(PlatformerState *state, const PlatformerLevel *level, int count)
{
    platformer_earn(state, count * COIN_POINTS);
    for (int i = 0; i < count * (1 + state->perks.counts[PERK_GREED]); i++)
        add_coin(state, level);
}

void platformer_gain_gem(PlatformerState *state)
{
    state->gems++;
    state->gems_left--;
    platformer_earn(state, GEM_POINTS);
    if (state->perks.counts[PERK_HEIRLOOM] > 0)
        platformer_gain_life(state);
}

void platformer_score_exit(PlatformerState *state, const PlatformerLevel *level)
{
    const int par_seconds = state->perks.counts[PERK_HOURGLASS] > 0 ? 0 : level->par_seconds;
    const int seconds_left = max_int(0, par_seconds - state->clock / TICKS_PER_SECOND);
    platformer_earn(state, EXIT_POINTS + seconds_left * POINTS_PER_SECOND_UNDER_PAR);
}

void platformer_score_survival(PlatformerState *state, const PlatformerLevel *level)
{
    if (level->base.survival && state->clock % TICKS_PER_SECOND == 0)
        carry_add_score(&state->carry, POINTS_PER_SECOND_SURVIVED);
}

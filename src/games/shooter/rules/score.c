#include "games/shooter/rules/score.h"

int shooter_rising_steps(int value, int step)
{
    int steps = 0;
    while (value >= (steps + 1) * step)
        value -= ++steps * step;
    return steps;
}

int shooter_multiplier(const ShooterState *state)
{
    return min_int(1 + shooter_rising_steps(state->chain, CHAIN_STEP), CHAIN_MULTIPLIER_MAX);
}

void shooter_extend_chain(ShooterState *state, const ShooterStage *stage)
{
    state->chain += stage->chains;
    state->best_chain = max_int(state->best_chain, state->chain);
}

void shooter_score_kill(ShooterState *state, const ShooterStage *stage, const ShooterEnemy *enemy)
{
    const int points =
        enemy->from_gun ? 0 : stage->enemy_defs[enemy->kind].score * shooter_multiplier(state);

    carry_add_score(&state->carry, points);
    popups_add(&state->effects.popups, enemy->position, points);
    state->kills++;
    if (!enemy->from_gun || state->risk.stalled_ticks < RISK_TICKS)
        shooter_extend_chain(state, stage);
}

void shooter_score_stage_clear(ShooterState *state, const ShooterStage *stage)
{
    if (stage->chains)
        state->bonus = STAGE_CLEAR_SCORE + (state->hits_taken == 0 ? STAGE_NO_HIT_SCORE : 0);
    carry_add_score(&state->carry, state->bonus);
}

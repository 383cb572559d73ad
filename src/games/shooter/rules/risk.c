#include "games/shooter/rules/risk.h"

#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/score.h"

static int lives_earned(const ShooterState *state)
{
    return shooter_rising_steps(state->carry.score, EXTRA_LIFE_STEP);
}

void shooter_risk_start(ShooterState *state)
{
    state->risk.tally.lives = lives_earned(state);
}

void shooter_risk_tick(ShooterState *state, const ShooterStage *stage)
{
    Risk *risk = &state->risk;

    risk->stalled_ticks = min_int(risk->stalled_ticks + (state->phase_intro == 0), RISK_TICKS);
    if (!stage->rewards_risk || stage->daring_goal > 0 || state->free_lives ||
        risk->tally.lives >= lives_earned(state))
        return;
    risk->tally.lives++;
    carry_add_life(&state->carry);
    shooter_show_extra_life(&state->effects);
}

bool shooter_risk_pays(const ShooterState *state, const ShooterStage *stage)
{
    return stage->rewards_risk && state->risk.stalled_ticks < RISK_TICKS;
}

void shooter_graze(ShooterState *state, const ShooterStage *stage, EnemyBullet *bullet)
{
    const Box zone = cells_at(state->ship.position, -GRAZE_COLUMNS, -1, 2 * GRAZE_COLUMNS + 1, 3);

    if (bullet->grazed || state->ship.invincible > 0 || !shooter_risk_pays(state, stage) ||
        !box_overlaps(cell_at(bullet->position), zone))
        return;
    bullet->grazed = true;
    carry_add_score(&state->carry, GRAZE_SCORE * shooter_multiplier(state));
    if (++state->risk.tally.grazes % GRAZES_PER_LINK == 0)
        shooter_extend_chain(state, stage);
    shooter_show_graze(&state->effects);
}

int shooter_phase_bonus(const ShooterState *state, const ShooterStage *stage)
{
    if (state->boss == NO_INDEX || !state->risk.phase_is_clean || !stage->rewards_risk)
        return 0;
    const int seconds_left = RISK_SECONDS - state->risk.stalled_ticks / TICKS_PER_SECOND;
    return stage->enemy_defs[state->enemies[state->boss].kind].score * seconds_left / RISK_SECONDS;
}

void shooter_pay_phase_bonus(ShooterState *state, const ShooterStage *stage)
{
    const int points = shooter_phase_bonus(state, stage);

    if (points == 0)
        return;
    carry_add_score(&state->carry, points);
    state->risk.tally.clean_phases++;
    shooter_show_clean_phase(&state->effects, points);
}

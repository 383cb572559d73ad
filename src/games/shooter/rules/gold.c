#include "games/shooter/rules/gold.h"

#include "games/shooter/rules/hitbox.h"
#include "games/shooter/rules/risk.h"
#include "games/shooter/rules/score.h"

void shooter_cancel_bullet(ShooterState *state, const ShooterStage *stage, int index)
{
    Risk *risk = &state->risk;

    if (shooter_risk_pays(state, stage) && risk->gold_count < GOLD_MAX)
        risk->gold[risk->gold_count++] = snap_to_cell(state->bullets[index].position);
    state->bullets[index] = state->bullets[--state->bullet_count];
}

void shooter_cancel_all_bullets(ShooterState *state, const ShooterStage *stage)
{
    while (state->bullet_count > 0)
        shooter_cancel_bullet(state, stage, state->bullet_count - 1);
}

void shooter_cancel_bullets_of(ShooterState *state, const ShooterStage *stage,
                               const ShooterEnemy *enemy)
{
    for (int i = state->bullet_count - 1; i >= 0; i--)
        if (state->bullets[i].owner == enemy - state->enemies)
            shooter_cancel_bullet(state, stage, i);
}

static void catch_gold(ShooterState *state)
{
    const int points = GOLD_SCORE * shooter_multiplier(state);

    state->risk.tally.gold++;
    carry_add_score(&state->carry, points);
    popups_add(&state->effects.popups, vec_add(state->ship.position, (Vec2){0, -2}), points);
}

/* Returns whether the gold is still on the field. */
static bool move_gold(ShooterState *state, const ShooterStage *stage, Vec2 *gold, bool homing)
{
    const Vec2 ship = state->ship.position;

    if (homing || ship.y < GOLD_PULL_ROW || vec_length(vec_sub(ship, *gold)) < GOLD_PULL_DISTANCE)
        *gold = vec_add(*gold, velocity_toward(*gold, ship, POWERUP_HOMING_SPEED));
    else
        gold->y += POWERUP_SPEED * TICK_SECONDS / CELL_ASPECT;
    if (!box_overlaps(cell_at(*gold), shooter_ship_outline(state, stage)))
        return gold->y < FIELD_ROWS;
    catch_gold(state);
    return false;
}

void shooter_gold_tick(ShooterState *state, const ShooterStage *stage, bool homing)
{
    Risk *risk = &state->risk;

    for (int i = risk->gold_count - 1; i >= 0; i--)
        if (!move_gold(state, stage, &risk->gold[i], homing))
            risk->gold[i] = risk->gold[--risk->gold_count];
}

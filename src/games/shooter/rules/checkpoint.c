#include "games/shooter/rules/checkpoint.h"

#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/ship.h"

void shooter_checkpoint_save(ShooterState *state, int number)
{
    state->checkpoint = (ShooterCheckpoint){number,        state->step,  state->kills,
                                            state->random, state->carry, state->risk.tally};
}

static void take_back_gains(Carry *carry, const Carry *held)
{
    carry->score = min_int(carry->score, held->score);
    for (int i = 0; i < GEAR_COUNT; i++)
        carry->gear[i] = min_int(carry->gear[i], held->gear[i]);
    carry->gear[SHIP_GEAR_WEAPON] = held->gear[SHIP_GEAR_WEAPON];
}

static void rewind_field(ShooterState *state, const ShooterStage *stage)
{
    shooter_enemies_explode_all(state, stage);
    state->bullet_count = state->shot_count = state->powerup_count = 0;
    state->arsenal.mine_count = 0;
    state->step = state->checkpoint.step;
    state->step_ticks = state->phase_intro = 0;
    state->kills = state->checkpoint.kills;
    state->random = state->checkpoint.random;
    state->risk = (Risk){.tally = state->checkpoint.tally};
    state->ship = (Ship){.type = state->ship.type,
                         .position = middle_of_cell(SHIP_START_COLUMN, SHIP_START_ROW)};
}

void shooter_give_up(ShooterState *state, const ShooterStage *stage)
{
    Carry *carry = &state->carry;
    const Carry *held = &state->checkpoint.carry;

    carry->gear[SHIP_GEAR_SHIELD] = 0;
    if (!state->free_lives && carry->lives > 1) /* lives won since go too, but never the last */
        carry->lives = max_int(2, min_int(carry->lives, held->lives));
    shooter_ship_take_hit(state);
    if (carry->lives == 0)
        return;
    take_back_gains(carry, held);
    rewind_field(state, stage);
}

/* What the engine reads from the state after a tick. */
#include "games/shooter/rules/tick.h"

#include "base/hash.h"
#include "games/shooter/rules/upgrades.h"

Status shooter_status(const void *data)
{
    const ShooterState *state = data;
    return (Status){.outcome = state->outcome,
                    .carry = state->carry,
                    .hits_taken = state->hits_taken,
                    .deaths = state->deaths,
                    .checkpoint = state->checkpoint.number,
                    .boss_reached = state->boss_reached,
                    .excelled = shooter_has_dared(state),
                    .stats = {[SHOOTER_STAT_DESTROYED] = state->kills,
                              [SHOOTER_STAT_HITS_TAKEN] = state->hits_taken,
                              [SHOOTER_STAT_BEST_CHAIN] = state->best_chain}};
}

static uint64_t hash_enemy(uint64_t hash, const ShooterEnemy *enemy)
{
    const int values[] = {enemy->kind, enemy->hp,        enemy->age,   enemy->wait,    enemy->path,
                          enemy->leg,  enemy->leg_ticks, enemy->drops, enemy->mirrored};
    hash = hash_vec(hash_ints(hash, values, COUNT_OF(values)), enemy->position);
    return hash_vec(hash, enemy->velocity);
}

static uint64_t hash_arsenal(uint64_t hash, const Arsenal *arsenal)
{
    const int values[] = {arsenal->still_ticks, arsenal->frenzy_ticks, arsenal->shot_hits,
                          arsenal->pact_is_paid};

    for (int i = 0; i < SHOOTER_UP_COUNT; i++)
        hash = hash_int(hash, arsenal->timers[i]);
    for (int i = 0; i < arsenal->mine_count; i++)
        hash = hash_vec(hash, arsenal->mines[i]);
    return hash_ints(hash, values, COUNT_OF(values));
}

uint64_t shooter_fingerprint(const void *data)
{
    const ShooterState *state = data;
    const Ship *ship = &state->ship;
    const int values[] = {state->ticks,
                          state->step,
                          state->step_ticks,
                          state->phase_intro,
                          state->outro_ticks,
                          state->chain,
                          state->hits_taken,
                          state->carry.score,
                          state->carry.lives,
                          ship->reload,
                          ship->invincible,
                          ship->bomb_ticks,
                          ship->ram_cooldown,
                          (int)ship->type,
                          state->risk.stalled_ticks,
                          state->risk.phase_is_clean,
                          state->risk.tally.grazes,
                          state->deaths,
                          state->checkpoint.step};
    uint64_t hash = hash_ints(state->random.state, values, COUNT_OF(values));

    hash = hash_vec(hash_ints(hash, state->carry.gear, GEAR_COUNT), ship->position);
    for (int i = 0; i < state->enemy_slots; i++)
        if (state->enemies[i].alive)
            hash = hash_enemy(hash, &state->enemies[i]);
    for (int i = 0; i < state->bullet_count; i++)
        hash = hash_vec(hash_vec(hash, state->bullets[i].position), state->bullets[i].velocity);
    for (int i = 0; i < state->risk.gold_count; i++)
        hash = hash_vec(hash, state->risk.gold[i]);
    for (int i = 0; i < state->shot_count; i++)
        hash = hash_vec(hash, state->shots[i].position);
    for (int i = 0; i < state->powerup_count; i++)
        hash = hash_vec(hash_int(hash, state->powerups[i].kind), state->powerups[i].position);
    return state->arsenal.is_in_use ? hash_arsenal(hash, &state->arsenal) : hash;
}

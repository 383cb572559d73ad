/* What the engine reads from the state: its status and its fingerprint. */
#include "base/hash.h"
#include "games/platformer/rules/tick.h"

/* A jump that is waiting for the landing counts as begun, and a dash counts as a jump. */
static Footing footing_of(const PlatformerState *state)
{
    const Hero *hero = &state->hero;

    if (state->phase != PLATFORMER_PLAYING || hero->stance == STANCE_LADDER)
        return FOOTING_FIXED;
    if (hero->dash.ticks > 0)
        return FOOTING_AIR;
    return hero->stance == STANCE_AIR || hero->jump_buffer_ticks > 0 ? FOOTING_AIR : FOOTING_GROUND;
}

Status platformer_status(const PlatformerState *state)
{
    return (Status){
        .outcome = state->outcome,
        .carry = state->carry,
        .hits_taken = state->deaths,
        .deaths = state->deaths,
        .checkpoint = min_int(state->checkpoint_number, CHECKPOINT_MAX),
        .untimed_ticks = state->untimed_ticks,
        .goals_left = state->gems_left,
        .boss_reached = state->boss_reached,
        .excelled = state->gems > 0 && state->gems_left == 0,
        .footing = footing_of(state),
        .stats = {[PLATFORMER_STAT_COINS] = state->coins,
                  [PLATFORMER_STAT_GEMS] = state->gems,
                  [PLATFORMER_STAT_DEATHS] = state->deaths},
    };
}

/* Hashes only the bytes that are not zero, which are few. */
static uint64_t hash_flags(uint64_t hash, const uint8_t *bytes, int count)
{
    for (int i = 0; i < count; i++)
        if (bytes[i] != 0)
            hash = hash_int(hash, i << 8 | bytes[i]);
    return hash;
}

static uint64_t hash_pools(uint64_t hash, const PlatformerState *state)
{
    for (int i = 0; i < state->projectile_count; i++)
        hash = hash_int(hash_vec(hash, state->projectiles[i].center), state->projectiles[i].age);
    for (int i = 0; i < state->chaser_count; i++)
        hash = hash_int(hash_vec(hash, state->chasers[i].center), state->chasers[i].ticks);
    for (int i = 0; i < state->crumble_count; i++)
        hash = hash_int(hash_int(hash, state->crumbles[i].column), state->crumbles[i].age);
    hash = hash_flags(hash, state->changed, sizeof state->changed);
    return hash_flags(hash, state->stomped_patrollers, sizeof state->stomped_patrollers);
}

static uint64_t hash_dash(uint64_t hash, const Dash *dash)
{
    const int counts[] = {dash->ticks, dash->rest_ticks, dash->buffer_ticks, dash->direction,
                          dash->spent};
    return dash->direction == 0 ? hash : hash_ints(hash, counts, COUNT_OF(counts));
}

uint64_t platformer_fingerprint(const PlatformerState *state)
{
    const Hero *hero = &state->hero;
    const Carry *carry = &state->carry;
    const int counts[] = {
        (int)state->phase,
        state->phase_ticks,
        state->clock,
        state->keys,
        carry->score,
        carry->lives,
        state->coins,
        (int)hero->stance,
        hero->coyote_ticks,
        hero->jump_buffer_ticks,
        hero->shield_ticks,
        state->boss.health,
        state->boss.action,
        state->checkpoint.column,
        state->checkpoint.row,
        state->boss.progress,
        hero->jumping,
        hero->launched,
        hero->turned_back,
        hero->waiting,
        hero->just_out_of_pipe,
        state->has_shield,
        (int)state->boss.item_state,
    };
    uint64_t hash = hash_ints(state->random.state, counts, COUNT_OF(counts));

    hash = hash_vec(hash_vec(hash, hero->center), hero->velocity);
    hash = hash_vec(hash_vec(hash, state->boss.center), (Vec2){state->fire_wall_x, 0});
    hash = platformer_perks_hash(hash, &state->perks);
    return hash_pools(hash_dash(hash, &hero->dash), state);
}

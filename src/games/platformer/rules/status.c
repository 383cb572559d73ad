/* What the engine reads from the state: its status and its fingerprint. */
#include "base/hash.h"
#include "games/platformer/rules/tick.h"

Status platformer_status(const Scene *scene)
{
    return (Status){
        .outcome = scene->outcome,
        .carry = scene->carry,
        .hits_taken = scene->deaths,
        .untimed_ticks = scene->untimed_ticks,
        .goals_left = scene->gems_left,
        .boss_reached = scene->boss_reached,
        .stats = {[PLATFORMER_STAT_COINS] = scene->coins,
                  [PLATFORMER_STAT_GEMS] = scene->gems,
                  [PLATFORMER_STAT_DEATHS] = scene->deaths},
    };
}

/* Only the bytes that are set, for most are not. */
static uint64_t hash_flags(uint64_t hash, const uint8_t *bytes, int count)
{
    for (int i = 0; i < count; i++)
        if (bytes[i] != 0)
            hash = hash_int(hash, i << 8 | bytes[i]);
    return hash;
}

static uint64_t hash_pools(uint64_t hash, const Scene *scene)
{
    for (int i = 0; i < scene->missile_count; i++)
        hash = hash_int(hash_vec(hash, scene->missiles[i].center), scene->missiles[i].age);
    for (int i = 0; i < scene->prowler_count; i++)
        hash = hash_int(hash_vec(hash, scene->prowlers[i].center), scene->prowlers[i].ticks);
    for (int i = 0; i < scene->crumble_count; i++)
        hash = hash_int(hash_int(hash, scene->crumbles[i].column), scene->crumbles[i].age);
    hash = hash_flags(hash, scene->changed, sizeof scene->changed);
    return hash_flags(hash, scene->beaten, sizeof scene->beaten);
}

/* Hero.jumping belongs in this hash. Adding it changes every stored fingerprint, so it waits for
 * the next change of rules_version. */
uint64_t platformer_fingerprint(const Scene *scene)
{
    const Hero *hero = &scene->hero;
    const Carry *carry = &scene->carry;
    const int counts[] = {
        (int)scene->phase,     scene->phase_ticks,
        scene->clock,          scene->keys,
        carry->score,          carry->lives,
        scene->coins,          (int)hero->stance,
        hero->coyote_ticks,    hero->buffer_ticks,
        hero->shield_ticks,    scene->boss.health,
        scene->boss.act,       scene->checkpoint.column,
        scene->checkpoint.row, scene->boss.progress,
    };
    uint64_t hash = hash_ints(scene->random.state, counts, COUNT_OF(counts));

    hash = hash_vec(hash_vec(hash, hero->center), hero->velocity);
    hash = hash_vec(hash_vec(hash, scene->boss.center), (Vec2){scene->blaze_x, 0});
    return hash_pools(hash, scene);
}

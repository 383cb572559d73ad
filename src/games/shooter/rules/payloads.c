#include "games/shooter/rules/payloads.h"

#include "games/shooter/rules/area.h"
#include "games/shooter/rules/damage.h"
#include "games/shooter/rules/gold.h"
#include "games/shooter/rules/powerup.h"
#include "games/shooter/rules/upgrades.h"
#include "games/shooter/rules/weapon.h"

bool shooter_is_point_blank(const ShooterState *state, Vec2 position)
{
    return cell_of(state->ship.position.y) - cell_of(position.y) <= POINT_BLANK_ROWS;
}

/* A shard is a short-lived shot that never forks. It passes the enemies in `pierced`. */
static void throw_shard(ShooterState *state, Vec2 from, float degrees, uint64_t pierced, int count)
{
    shooter_add_extra_shot(
        state, (PlayerShot){.position = from,
                            .velocity = vec_heading(degrees, SHARD_SPEED * TICK_SECONDS),
                            .pierced = pierced,
                            .weapon = WEAPON_SINGLE,
                            .power = 1,
                            .added_damage = (uint16_t)(SHARD_DAMAGE * count),
                            .is_shard = true});
}

void shooter_payloads_on_hit(ShooterState *state, const ShooterStage *stage, const PlayerShot *shot,
                             ShooterEnemy *enemy)
{
    const int forks = shooter_taken(state, SHOOTER_UP_FORK);
    const int warheads = shooter_taken(state, SHOOTER_UP_WARHEADS);

    if (shooter_taken(state, SHOOTER_UP_NAPALM))
        enemy->burning = BURN_TICKS;
    for (int side = -1; side <= 1 && forks > 0 && !shot->is_shard; side += 2)
        throw_shard(state, shot->position, (float)(side * FORK_DEGREES), shot->pierced, forks);
    if (warheads > 0 && ++state->arsenal.shot_hits % HITS_PER_WARHEAD == 0)
        shooter_damage_circle(state, stage, (Circle){shot->position, WARHEAD_RADIUS},
                              WARHEAD_DAMAGE * warheads);
}

int shooter_kills_per_salvage(const ShooterState *state)
{
    return KILLS_PER_SALVAGE / max_int(shooter_taken(state, SHOOTER_UP_SALVAGE), 1);
}

void shooter_payloads_on_kill(ShooterState *state, const ShooterStage *stage,
                              const ShooterEnemy *enemy)
{
    const int shrapnel = shooter_taken(state, SHOOTER_UP_SHRAPNEL);
    const int shockwaves = shooter_taken(state, SHOOTER_UP_SHOCKWAVE);
    const int per_pack = shooter_kills_per_salvage(state);

    if (shooter_taken(state, SHOOTER_UP_FRENZY))
        state->arsenal.frenzy_ticks = KILL_FRENZY_TICKS;
    for (int i = 0; i < SHARDS_PER_KILL && shrapnel > 0; i++)
        throw_shard(state, enemy->position, 90 + 360 * (float)i / SHARDS_PER_KILL, 0, 2 * shrapnel);
    if (shooter_taken(state, SHOOTER_UP_MIDAS) && state->kills % KILLS_PER_MIDAS == 0)
        shooter_cancel_bullets_of(state, stage, enemy);
    if (shockwaves > 0)
        shooter_wipe_circle(state, stage,
                            (Circle){enemy->position, SHOCKWAVE_RADIUS * (float)(1 + shockwaves)});
    if (shooter_taken(state, SHOOTER_UP_SALVAGE) && state->kills % per_pack == 0)
        shooter_powerup_drop(state, enemy->position,
                             state->kills / per_pack % 2 == 1 ? POWERUP_BOMB : POWERUP_SHIELD);
}

void shooter_burn_enemies(ShooterState *state, const ShooterStage *stage)
{
    const int damage = BURN_DAMAGE * shooter_taken(state, SHOOTER_UP_NAPALM);

    for (ShooterEnemy *enemy = state->enemies; enemy < state->enemies + state->enemy_slots;
         enemy++) {
        if (!enemy->on_field || enemy->burning == 0)
            continue;
        enemy->burning--;
        if (state->ticks % BURN_INTERVAL_TICKS == 0)
            shooter_enemy_damage(state, stage, enemy, shooter_upgraded_damage(state, damage));
    }
}

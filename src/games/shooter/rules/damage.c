#include "games/shooter/rules/damage.h"

#include "games/shooter/rules/boss.h"
#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/gold.h"
#include "games/shooter/rules/hitbox.h"
#include "games/shooter/rules/pattern.h"
#include "games/shooter/rules/payloads.h"
#include "games/shooter/rules/powerup.h"
#include "games/shooter/rules/risk.h"
#include "games/shooter/rules/score.h"
#include "games/shooter/rules/ship.h"

static void destroy(ShooterState *state, const ShooterStage *stage, ShooterEnemy *enemy)
{
    const EnemyDef *def = &stage->enemy_defs[enemy->kind];

    shooter_score_kill(state, stage, enemy);
    if (def->boss) {
        shooter_enemies_explode_all(state, stage); /* its escort too */
        return;
    }
    shooter_payloads_on_kill(state, stage, enemy);
    if (def->cancels)
        shooter_cancel_bullets_of(state, stage, enemy);
    shooter_enemy_explode(state, stage, enemy);
    if (def->fuse == 0)
        shooter_fire_death_pattern(state, stage, *enemy);
}

bool shooter_enemy_damage(ShooterState *state, const ShooterStage *stage, ShooterEnemy *enemy,
                          int damage)
{
    if (shooter_enemy_is_immune(state, stage, enemy))
        return false;

    enemy->flash = ENEMY_FLASH_TICKS;
    state->damage_done += min_int(damage, enemy->hp);
    enemy->hp -= damage;
    if (enemy->hp > 0)
        return true;
    shooter_powerup_drop(state, enemy->position, (PowerUpKind)enemy->drops);
    if (stage->enemy_defs[enemy->kind].boss) {
        shooter_pay_phase_bonus(state, stage);
        shooter_cancel_all_bullets(state, stage);
    }
    if (stage->enemy_defs[enemy->kind].next_phase != NO_INDEX)
        shooter_begin_next_phase(state, stage, enemy);
    else
        destroy(state, stage, enemy);
    return true;
}

/* There is no ramming during a phase intro, because the boss then gains parts and changes course
 * regardless of where the ship is. */
void shooter_ship_ram(ShooterState *state, const ShooterStage *stage)
{
    const bool is_ready = state->ship.ram_cooldown == 0;
    const Box outline = shooter_ship_outline(state, stage);

    for (int i = 0; i < state->enemy_slots && state->phase_intro == 0; i++) {
        if (!box_overlaps(state->enemies[i].cells, outline) ||
            !shooter_ship_touches_enemy(state, stage, &state->enemies[i]))
            continue;
        shooter_ship_hurt(state);
        if (is_ready) {
            state->ship.ram_cooldown = RAM_COOLDOWN_TICKS;
            shooter_enemy_damage(state, stage, &state->enemies[i], RAM_DAMAGE);
        }
    }
}

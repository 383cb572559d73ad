#include "games/shooter/rules/enemy_ai.h"

#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/gun.h"
#include "games/shooter/rules/hitbox.h"
#include "games/shooter/rules/path.h"
#include "games/shooter/rules/pattern.h"
#include "games/shooter/rules/ship.h"

/* Where the enemy steers to. A tracker stands still while its laser warns or fires, because a
 * player who taps a key could not outrun it. */
static Vec2 target_of(const ShooterState *state, const ShooterStage *stage,
                      const ShooterEnemy *enemy)
{
    const FlightPath *path = &stage->paths[enemy->path];
    const bool tracks = enemy->leg < path->leg_count && path->legs[enemy->leg].kind == LEG_TRACK;

    for (int i = 0; tracks && i < stage->enemy_defs[enemy->kind].gun_count; i++) {
        const GunState gun = shooter_gun_state(state, stage, enemy, i);
        if (gun.mode != GUN_IDLE && gun.params->shape == PATTERN_LASER)
            return enemy->position;
    }
    return state->ship.position;
}

static void fly(ShooterState *state, const ShooterStage *stage, ShooterEnemy *enemy)
{
    if (enemy->wait > 0) {
        enemy->wait--;
        return;
    }
    shooter_follow_path(enemy, &stage->paths[enemy->path], target_of(state, stage, enemy));
    shooter_enemy_update_sprite(state, stage, enemy);
    if (enemy->on_field)
        enemy->offscreen_ticks = ENEMY_OFFSCREEN_TICKS; /* so it is removed once it leaves */
    else if (enemy->offscreen_ticks < ENEMY_OFFSCREEN_TICKS)
        enemy->offscreen_ticks++;
    else if (!shooter_enemy_has_part_on_field(state, enemy))
        shooter_enemy_remove(state, stage, enemy);
}

static void age_enemy(ShooterState *state, const ShooterStage *stage, ShooterEnemy *enemy)
{
    const int fuse = seconds_to_ticks(stage->enemy_defs[enemy->kind].fuse);

    enemy->flash = (uint8_t)max_int(enemy->flash - 1, 0);
    enemy->age += state->phase_intro == 0;
    if (fuse > 0 && enemy->age >= fuse) {
        shooter_enemy_explode(state, stage, enemy);
        shooter_fire_death_pattern(state, stage, *enemy);
    }
}

void shooter_enemies_tick(ShooterState *state, const ShooterStage *stage)
{
    count_down(&state->phase_intro);
    for (int i = 0; i < state->enemy_slots; i++) {
        ShooterEnemy *enemy = &state->enemies[i];
        if (enemy->on_field)
            age_enemy(state, stage, enemy);
        if (enemy->alive && enemy->parent == NO_INDEX)
            fly(state, stage, enemy);
    }
    for (int i = 0; i < state->enemy_slots; i++) {
        ShooterEnemy *enemy = &state->enemies[i];
        if (enemy->alive && enemy->parent != NO_INDEX) {
            shooter_part_follow_parent(state, enemy);
            shooter_enemy_update_sprite(state, stage, enemy);
        }
    }
    while (state->enemy_slots > 0 && !state->enemies[state->enemy_slots - 1].alive)
        state->enemy_slots--;
}

static void tick_gun(ShooterState *state, const ShooterStage *stage, ShooterEnemy *enemy, int index)
{
    const GunState gun = shooter_gun_state(state, stage, enemy, index);

    if (gun.mode == GUN_FIRING && gun.params->shape == PATTERN_LASER &&
        shooter_ship_is_hit_by(state, stage, shooter_laser_cells(&gun)))
        shooter_ship_hurt(state);
    if (gun.volley != NO_INDEX)
        shooter_fire_gun(state, stage, enemy, &gun);
}

void shooter_guns_tick(ShooterState *state, const ShooterStage *stage)
{
    for (int i = 0; i < state->enemy_slots; i++) {
        ShooterEnemy *enemy = &state->enemies[i];
        for (int gun = 0; enemy->on_field && gun < stage->enemy_defs[enemy->kind].gun_count; gun++)
            tick_gun(state, stage, enemy, gun);
    }
}

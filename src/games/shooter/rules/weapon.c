#include "games/shooter/rules/weapon.h"

#include "games/shooter/rules/damage.h"
#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/extra_guns.h"
#include "games/shooter/rules/path.h"
#include "games/shooter/rules/payloads.h"
#include "games/shooter/rules/sprite.h"
#include "games/shooter/rules/upgrades.h"

enum { BARRELS_MAX = 5 };

typedef struct {
    int reload; /* ticks */
    int damage; /* of each shot */
    int width, length;
    int barrel_count;
    struct {
        int column;
        float degrees;
    } barrels[BARRELS_MAX];
} WeaponStats;

static const struct {
    const char *name;
    WeaponStats by_power[WEAPON_POWER_MAX];
} WEAPONS[WEAPON_COUNT] = {
    [WEAPON_SINGLE] = {"single", {{10, 2, 1, 1, 1, {{0, 0}}}}},
    [WEAPON_DOUBLE] = {"double",
                       {{12, 2, 1, 1, 2, {{-1, 0}, {1, 0}}},
                        {13, 3, 1, 2, 2, {{-1, 0}, {1, 0}}},
                        {14, 2, 1, 1, 4, {{-2, 0}, {-1, 0}, {1, 0}, {2, 0}}}}},
    [WEAPON_SPREAD] = {"spread",
                       {{16, 2, 1, 1, 3, {{-1, -12}, {0, 0}, {1, 12}}},
                        {16, 3, 1, 1, 3, {{-1, -12}, {0, 0}, {1, 12}}},
                        {19, 3, 1, 1, 5, {{-2, -24}, {-1, -11}, {0, 0}, {1, 11}, {2, 24}}}}},
    [WEAPON_BEAM] = {"beam",
                     {{18, 5, 1, 3, 1, {{0, 0}}},
                      {18, 7, 1, 4, 1, {{0, 0}}},
                      {20, 10, 3, 3, 1, {{0, 0}}}}},
    [WEAPON_HOMING] = {"homing",
                       {{28, 4, 1, 1, 2, {{-2, -30}, {2, 30}}},
                        {26, 5, 1, 1, 2, {{-2, -30}, {2, 30}}},
                        {32, 5, 1, 1, 3, {{-2, -40}, {0, 0}, {2, 40}}}}},
};

const char *shooter_weapon_name(ShipWeapon weapon)
{
    return WEAPONS[weapon].name;
}

static const WeaponStats *weapon_stats(int weapon, int power)
{
    return &WEAPONS[weapon].by_power[power - 1];
}

Box shooter_shot_cells(const PlayerShot *shot)
{
    const WeaponStats *stats = weapon_stats(shot->weapon, shot->power);
    const int width = stats->width + 2 * shot->is_wide;
    return cells_at(shot->position, -width / 2, 0, width, stats->length);
}

static int damage_of(const PlayerShot *shot)
{
    return weapon_stats(shot->weapon, shot->power)->damage + shot->added_damage;
}

PlayerShot shooter_shot(const ShooterState *state, ShipWeapon weapon, Vec2 from, float degrees)
{
    const float speed = weapon == WEAPON_HOMING ? HOMING_MISSILE_SPEED : PLAYER_SHOT_SPEED;

    return (PlayerShot){
        .position = snap_to_cell(from),
        .velocity = vec_heading(degrees, speed * TICK_SECONDS),
        .weapon = (uint8_t)weapon,
        .power = 1,
        .is_wide = weapon != WEAPON_HOMING && shooter_taken(state, SHOOTER_UP_HEAVY_SHELLS),
    };
}

static PlayerShot barrel_shot(const ShooterState *state, int weapon, int power, int barrel,
                              Vec2 from)
{
    const WeaponStats *stats = weapon_stats(weapon, power);
    const Vec2 muzzle = middle_of_cell(cell_of(from.x) + stats->barrels[barrel].column,
                                       cell_of(from.y) - stats->length);
    PlayerShot shot =
        shooter_shot(state, (ShipWeapon)weapon, muzzle, stats->barrels[barrel].degrees);

    shot.power = (uint8_t)power;
    return shot;
}

void shooter_add_extra_shot(ShooterState *state, PlayerShot shot)
{
    if (state->shot_count < EXTRA_SHOTS_MAX) {
        state->shots[state->shot_count++] = shot;
        return;
    }
    PlayerShot *heir = &state->shots[state->ticks % state->shot_count];
    heir->added_damage = (uint16_t)min_int(heir->added_damage + damage_of(&shot), UINT16_MAX);
}

void shooter_fire_gun_copy(ShooterState *state, int power, Vec2 from)
{
    const int weapon = state->carry.gear[SHIP_GEAR_WEAPON];

    for (int i = 0; i < weapon_stats(weapon, power)->barrel_count; i++)
        shooter_add_extra_shot(state, barrel_shot(state, weapon, power, i, from));
}

/* Fires all of a weapon's barrels from `column`, or none if the pool has no room for them. */
static bool fire(ShooterState *state, int weapon, int power, int column)
{
    const WeaponStats *stats = weapon_stats(weapon, power);
    const Vec2 from = {(float)column, state->ship.position.y};

    if (state->shot_count + stats->barrel_count > PLAYER_SHOTS_MAX)
        return false;
    for (int i = 0; i < stats->barrel_count; i++)
        state->shots[state->shot_count++] = barrel_shot(state, weapon, power, i, from);
    return true;
}

void shooter_weapon_fire(ShooterState *state)
{
    const ShipType *type = shooter_ship_type(state);
    const int weapon = state->carry.gear[SHIP_GEAR_WEAPON];
    const int power = state->carry.gear[SHIP_GEAR_POWER];
    const int column = cell_of(state->ship.position.x);

    count_down(&state->ship.reload);
    if (state->ship.reload == 0 && fire(state, weapon, power, column)) {
        state->ship.reload = shooter_upgraded_reload(state, weapon_stats(weapon, power)->reload *
                                                                type->reload_percent / 100);
        shooter_copy_volley(state);
    }
    if (type->has_pods && state->ticks % POD_RELOAD_TICKS == 0) {
        fire(state, WEAPON_SINGLE, 1, column - POD_COLUMNS);
        fire(state, WEAPON_SINGLE, 1, column + POD_COLUMNS);
    }
}

const ShooterEnemy *shooter_nearest_target(const ShooterState *state, const ShooterStage *stage,
                                           Vec2 position, uint64_t spared)
{
    const ShooterEnemy *nearest = NULL;
    float least = HUGE_VALF;

    for (int i = 0; i < state->enemy_slots; i++) {
        const ShooterEnemy *enemy = &state->enemies[i];
        const float distance = vec_length(vec_sub(enemy->position, position));
        if (enemy->on_field && distance < least && !(spared >> i & 1) &&
            !shooter_enemy_is_immune(state, stage, enemy)) {
            nearest = enemy;
            least = distance;
        }
    }
    return nearest;
}

static void home_in(const ShooterState *state, const ShooterStage *stage, PlayerShot *missile)
{
    const ShooterEnemy *target =
        shooter_nearest_target(state, stage, missile->position, missile->pierced);
    const Vec2 ahead = vec_add(missile->position, (Vec2){0, -1});
    missile->velocity =
        shooter_steer(missile->position, missile->velocity, target ? target->position : ahead,
                      HOMING_MISSILE_SPEED, HOMING_MISSILE_AGILITY);
}

/* A shot that has turned level is past its target, and flies on. */
static void seek(const ShooterState *state, const ShooterStage *stage, PlayerShot *shot)
{
    const ShooterEnemy *target =
        shooter_nearest_target(state, stage, shot->position, shot->pierced);

    if (target && shot->velocity.y < 0)
        shot->velocity =
            shooter_steer(shot->position, shot->velocity, target->position,
                          vec_length(shot->velocity) * TICKS_PER_SECOND,
                          SEEKER_AGILITY * (float)shooter_taken(state, SHOOTER_UP_SEEKER));
}

static int damage_on_impact(const ShooterState *state, const PlayerShot *shot)
{
    const int closeness = shooter_is_point_blank(state, shot->position)
                              ? shooter_taken(state, SHOOTER_UP_POINT_BLANK)
                              : 0;
    const int drilling = shooter_taken(state, SHOOTER_UP_DRILL) * (1 + shot->hits);

    return shooter_upgraded_damage(state, (damage_of(shot) + drilling) * (1 + closeness));
}

/* Returns whether the shot flies on. Only a beam or a drill does: it damages each enemy once, and
 * stops at armor. */
static bool strike(ShooterState *state, const ShooterStage *stage, PlayerShot *shot, int slot)
{
    ShooterEnemy *enemy = &state->enemies[slot];
    const bool pierces =
        shot->weapon == WEAPON_BEAM || shot->hits < shooter_taken(state, SHOOTER_UP_DRILL);
    const bool is_armored = stage->enemy_defs[enemy->kind].armored;
    const int damage = damage_on_impact(state, shot);
    const bool harmed = (pierces || !shooter_enemy_is_shielded(stage, enemy)) &&
                        shooter_enemy_damage(state, stage, enemy, damage);

    shooter_show_impact(&state->effects, shot->position, harmed);
    shot->pierced |= (uint64_t)1 << slot;
    shot->hits++;
    if (harmed)
        shooter_payloads_on_hit(state, stage, shot, enemy);
    return pierces && !is_armored;
}

static bool is_spent(const ShooterState *state, const PlayerShot *shot)
{
    const int range = shooter_ship_type(state)->range;

    if (shot->is_shard)
        return shot->age > SHARD_TICKS;
    return range > 0 && (float)shot->age * vec_length(shot->velocity) > (float)range * CELL_ASPECT;
}

static bool move_shot(ShooterState *state, const ShooterStage *stage, PlayerShot *shot)
{
    if (++shot->age > PLAYER_SHOT_TICKS || is_spent(state, shot))
        return false;
    if (shot->weapon == WEAPON_HOMING)
        home_in(state, stage, shot);
    else if (shooter_taken(state, SHOOTER_UP_SEEKER))
        seek(state, stage, shot);
    shot->position = vec_add(shot->position, shot->velocity);
    if (!is_in_cells(shot->position, FIELD_BOX))
        return false;

    const Box reach = box_swept(shooter_shot_cells(shot), (Vec2){0, 1});
    for (int slot = 0; slot < state->enemy_slots; slot++)
        if (!(shot->pierced >> slot & 1) &&
            shooter_enemy_touches(stage, &state->enemies[slot], reach) &&
            !strike(state, stage, shot, slot))
            return false;
    return true;
}

void shooter_shots_tick(ShooterState *state, const ShooterStage *stage)
{
    for (int i = state->shot_count - 1; i >= 0; i--)
        if (!move_shot(state, stage, &state->shots[i]))
            state->shots[i] = state->shots[--state->shot_count];
}

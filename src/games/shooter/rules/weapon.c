#include "games/shooter/rules/weapon.h"

#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/path.h"
#include "games/shooter/rules/sprite.h"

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
} Grade;

static const struct {
    const char *name;
    Grade grades[POWER_MAX];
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

const char *shooter_weapon_name(Weapon weapon)
{
    return WEAPONS[weapon].name;
}

static const Grade *grade_of(int weapon, int power)
{
    return &WEAPONS[weapon].grades[power - 1];
}

Box shooter_shot_cells(const Shot *shot)
{
    const Grade *grade = grade_of(shot->weapon, shot->power);
    return cells_at(shot->position, -grade->width / 2, 0, grade->width, grade->length);
}

void shooter_weapon_fire(Battle *battle)
{
    const int weapon = battle->carry.gear[GEAR_WEAPON];
    const int power = battle->carry.gear[GEAR_POWER];
    const Grade *grade = grade_of(weapon, power);
    const Vec2 ship = battle->ship.position;
    const float speed = weapon == WEAPON_HOMING ? MISSILE_SPEED : SHOT_SPEED;

    count_down(&battle->ship.reload);
    if (battle->ship.reload > 0 || battle->shot_count + grade->barrel_count > SHOTS_MAX)
        return;
    battle->ship.reload = grade->reload;
    for (int i = 0; i < grade->barrel_count; i++)
        battle->shots[battle->shot_count++] = (Shot){
            .position = middle_of_cell(cell_of(ship.x) + grade->barrels[i].column,
                                       cell_of(ship.y) - grade->length),
            .velocity = vec_heading(grade->barrels[i].degrees, speed * TICK_SECONDS),
            .weapon = (uint8_t)weapon,
            .power = (uint8_t)power,
        };
}

static const Enemy *nearest_prey(const Battle *battle, const Stage *stage, Vec2 position)
{
    const Enemy *nearest = NULL;
    float least = HUGE_VALF;

    for (int i = 0; i < battle->enemy_slots; i++) {
        const Enemy *enemy = &battle->enemies[i];
        const float distance = vec_length(vec_sub(enemy->position, position));
        if (enemy->present && distance < least && !shooter_enemy_is_immune(battle, stage, enemy)) {
            nearest = enemy;
            least = distance;
        }
    }
    return nearest;
}

static void home_in(const Battle *battle, const Stage *stage, Shot *missile)
{
    const Enemy *prey = nearest_prey(battle, stage, missile->position);
    const Vec2 ahead = vec_add(missile->position, (Vec2){0, -1});
    missile->velocity =
        shooter_steer(missile->position, missile->velocity, prey ? prey->position : ahead,
                      MISSILE_SPEED, MISSILE_AGILITY);
}

/* Returns whether the shot flies on. A beam does, through all but armor, and harms each once. */
static bool strike(Battle *battle, const Stage *stage, Shot *shot, int slot)
{
    Enemy *enemy = &battle->enemies[slot];
    const bool pierces = shot->weapon == WEAPON_BEAM;
    const bool is_armored = stage->kinds[enemy->kind].armored;
    const int damage = grade_of(shot->weapon, shot->power)->damage;
    const bool harmed = (pierces || !shooter_enemy_is_shielded(stage, enemy)) &&
                        shooter_enemy_damage(battle, stage, enemy, damage);

    shooter_show_impact(&battle->effects, shot->position, harmed);
    shot->pierced |= (uint64_t)1 << slot;
    return pierces && !is_armored;
}

static bool fly_shot(Battle *battle, const Stage *stage, Shot *shot)
{
    if (shot->weapon == WEAPON_HOMING) {
        if (++shot->age > MISSILE_TICKS)
            return false;
        home_in(battle, stage, shot);
    }
    shot->position = vec_add(shot->position, shot->velocity);
    if (!box_overlaps(cell_at(shot->position), FIELD_BOX))
        return false;

    const Box reach = box_swept(shooter_shot_cells(shot), (Vec2){0, 1});
    for (int slot = 0; slot < battle->enemy_slots; slot++)
        if (!(shot->pierced >> slot & 1) &&
            shooter_enemy_touches(stage, &battle->enemies[slot], reach) &&
            !strike(battle, stage, shot, slot))
            return false;
    return true;
}

void shooter_shots_tick(Battle *battle, const Stage *stage)
{
    for (int i = battle->shot_count - 1; i >= 0; i--)
        if (!fly_shot(battle, stage, &battle->shots[i]))
            battle->shots[i] = battle->shots[--battle->shot_count];
}

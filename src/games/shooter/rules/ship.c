#include "games/shooter/rules/ship.h"

#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/powerup.h"
#include "games/shooter/rules/sprite.h"

static const Hull HULLS[] = {
    [HULL_CORE] = {"  A\n/=H=\\", {-2, -1, 5, 2}, 1, {{0, 0, 1, 1}}},
    [HULL_PLANE] = {" A\n=H=\n/^\\", {-1, -1, 3, 3}, 2, {{0, -1, 1, 1}, {-1, 0, 3, 2}}},
};

static const int FIRST_LIVES[DIFFICULTY_COUNT] = {EASY_LIVES, NORMAL_LIVES, HARD_LIVES};

const Hull *shooter_hull(const Stage *stage)
{
    return &HULLS[stage->hull];
}

static Box cells_of(const Battle *battle, HullBox box)
{
    return cells_at(battle->ship.position, box.left, box.top, box.width, box.height);
}

Box shooter_ship_outline(const Battle *battle, const Stage *stage)
{
    return cells_of(battle, shooter_hull(stage)->outline);
}

bool shooter_ship_is_hit_by(const Battle *battle, const Stage *stage, Box cells)
{
    const Hull *hull = shooter_hull(stage);
    for (int i = 0; i < hull->box_count; i++)
        if (box_overlaps(cells_of(battle, hull->boxes[i]), cells))
            return true;
    return false;
}

bool shooter_ship_is_near(const Battle *battle, Box cells)
{
    return circle_overlaps((Circle){battle->ship.position, SAFE_DISTANCE}, cells);
}

/* About what a player who came this far would have. */
static void hand_out_outfit(Carry *carry, const Start *start)
{
    const bool from_the_top = start->number == 1 && !start->at_boss;

    carry->lives = FIRST_LIVES[start->difficulty];
    carry->gear[GEAR_WEAPON] = from_the_top ? WEAPON_SINGLE : WEAPON_DOUBLE;
    carry->gear[GEAR_POWER] = 1 + start->number / 2;
    carry->gear[GEAR_BOMBS] = FRESH_BOMBS;
    carry->gear[GEAR_SHIELD] = start->difficulty == DIFFICULTY_EASY;
}

void shooter_ship_start(Battle *battle, const Stage *stage, const Start *start)
{
    int *gear = battle->carry.gear;

    battle->ship.position = middle_of_cell(SHIP_START_COLUMN, SHIP_START_ROW);
    battle->carry = start->carry;
    if (battle->carry.lives == 0)
        hand_out_outfit(&battle->carry, start);
    gear[GEAR_WEAPON] = clamp_int(gear[GEAR_WEAPON], 0, WEAPON_COUNT - 1);
    gear[GEAR_POWER] =
        clamp_int(gear[GEAR_POWER], 1, gear[GEAR_WEAPON] == WEAPON_SINGLE ? 1 : stage->power_limit);
    gear[GEAR_BOMBS] = clamp_int(gear[GEAR_BOMBS], 0, BOMBS_MAX);
    gear[GEAR_SHIELD] = clamp_int(gear[GEAR_SHIELD], 0, 1);
}

static Vec2 pointer_travel(Vec2 position, Input input)
{
    const Vec2 way = vec_sub(middle_of_cell(input.pointer_x, input.pointer_y), position);
    const float reach = POINTER_SPEED * TICK_SECONDS;
    return (Vec2){approach(0, way.x, reach), approach(0, way.y, reach / CELL_ASPECT)};
}

static void move(Ship *ship, HullBox outline, Input input)
{
    const Vec2 least = middle_of_cell(-outline.left, SHIP_TOP_ROW);
    const Vec2 most = middle_of_cell(FIELD_COLUMNS - outline.width - outline.left,
                                     FIELD_ROWS - outline.height - outline.top);
    const Vec2 travel = input.pointing ? pointer_travel(ship->position, input)
                                       : (Vec2){axis_travel(input.x, SHIP_SPEED),
                                                axis_travel(input.y, SHIP_SPEED / CELL_ASPECT)};

    ship->position.x = clamp_float(ship->position.x + travel.x, least.x, most.x);
    ship->position.y = clamp_float(ship->position.y + travel.y, least.y, most.y);
}

/* Space also starts the game, and must not cost a bomb before there is anything to bomb. */
static bool has_threat(const Battle *battle)
{
    for (int i = 0; i < battle->enemy_slots; i++)
        if (battle->enemies[i].present)
            return true;
    return battle->bullet_count > 0;
}

static void set_off_bomb(Battle *battle, const Stage *stage)
{
    Ship *ship = &battle->ship;
    if (battle->carry.gear[GEAR_BOMBS] == 0 || ship->bombing > 0 || !has_threat(battle))
        return;

    battle->carry.gear[GEAR_BOMBS]--;
    ship->bombing = BOMB_TICKS;
    ship->invincible = max_int(ship->invincible, BOMB_INVINCIBLE_TICKS);
    battle->effects.bomb_center = ship->position;
    for (int i = 0; i < battle->enemy_slots; i++)
        if (battle->enemies[i].present)
            shooter_enemy_damage(battle, stage, &battle->enemies[i], BOMB_DAMAGE);
    battle->chain /= 2;
}

void shooter_ship_tick(Battle *battle, const Stage *stage, Input input)
{
    Ship *ship = &battle->ship;

    count_down(&ship->invincible);
    count_down(&ship->ram);
    count_down(&ship->bombing);
    move(ship, shooter_hull(stage)->outline, input);
    if (input.action)
        set_off_bomb(battle, stage);
}

/* The lost level falls as a pack, toward the middle, so that one hit does not lead to the next. */
static void spill_power(Battle *battle)
{
    int *gear = battle->carry.gear;
    const Vec2 ship = battle->ship.position;
    const int side = cell_of(ship.x) < FIELD_COLUMNS / 2 ? 1 : -1;

    if (gear[GEAR_POWER] == 1)
        return;
    gear[GEAR_POWER]--;
    shooter_pack_drop(battle, vec_add(ship, (Vec2){(float)(side * SPILL_COLUMNS), -SPILL_ROWS}),
                      (Supply)gear[GEAR_WEAPON]);
}

static void lose_life(Battle *battle)
{
    int *gear = battle->carry.gear;

    battle->ship.invincible = HURT_INVINCIBLE_TICKS;
    spill_power(battle);
    gear[GEAR_BOMBS] = max_int(gear[GEAR_BOMBS], FRESH_BOMBS);
    shooter_show_blast(&battle->effects, battle->ship.position, FIRE_INK);
    if (--battle->carry.lives == 0) {
        battle->coming_outcome = OUTCOME_LOST;
        battle->ending = DEFEAT_TICKS;
    }
}

void shooter_ship_hurt(Battle *battle)
{
    if (battle->ship.invincible > 0)
        return;

    battle->hits_taken++;
    battle->chain = 0;
    particles_burst(&battle->effects.particles, battle->ship.position, 14, 30, SHIP_INK);
    if (battle->carry.gear[GEAR_SHIELD] > 0) {
        battle->carry.gear[GEAR_SHIELD] = 0;
        battle->ship.invincible = SHIELD_INVINCIBLE_TICKS;
    } else {
        lose_life(battle);
    }
}

static bool rams(const Battle *battle, const Stage *stage, const Enemy *enemy)
{
    const Hull *hull = shooter_hull(stage);
    for (int i = 0; i < hull->box_count; i++)
        if (shooter_enemy_touches(stage, enemy, cells_of(battle, hull->boxes[i])))
            return true;
    return false;
}

/* Not in a truce, when a boss grows parts and changes course wherever the ship may be. */
void shooter_ship_ram(Battle *battle, const Stage *stage)
{
    const bool is_ready = battle->ship.ram == 0;

    for (int i = 0; i < battle->enemy_slots && battle->truce == 0; i++) {
        if (!rams(battle, stage, &battle->enemies[i]))
            continue;
        shooter_ship_hurt(battle);
        if (is_ready) {
            battle->ship.ram = RAM_TICKS;
            shooter_enemy_damage(battle, stage, &battle->enemies[i], RAM_DAMAGE);
        }
    }
}

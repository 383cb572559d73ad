#include "games/shooter/rules/ship.h"

#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/powerup.h"
#include "games/shooter/rules/sprite.h"

static const Hitbox HITBOXES[] = {
    [HITBOX_CORE] = {"  A\n/=H=\\", {-2, -1, 5, 2}, 1, {{0, 0, 1, 1}}},
    [HITBOX_PLANE] = {" A\n=H=\n/^\\", {-1, -1, 3, 3}, 2, {{0, -1, 1, 1}, {-1, 0, 3, 2}}},
};

static const int START_LIVES[DIFFICULTY_COUNT] = {SHIP_LIVES_EASY, SHIP_LIVES_NORMAL,
                                                  SHIP_LIVES_HARD};

const Hitbox *hitbox_of(const ShooterStage *stage)
{
    return &HITBOXES[stage->hitbox];
}

static Box cells_of(const ShooterState *state, CellRect box)
{
    return cells_at(state->ship.position, box.left, box.top, box.width, box.height);
}

Box shooter_ship_outline(const ShooterState *state, const ShooterStage *stage)
{
    return cells_of(state, hitbox_of(stage)->outline);
}

bool shooter_ship_is_hit_by(const ShooterState *state, const ShooterStage *stage, Box cells)
{
    const Hitbox *hitbox = hitbox_of(stage);
    for (int i = 0; i < hitbox->box_count; i++)
        if (box_overlaps(cells_of(state, hitbox->boxes[i]), cells))
            return true;
    return false;
}

bool shooter_ship_is_near(const ShooterState *state, Box cells)
{
    return circle_overlaps((Circle){state->ship.position, SHIP_SAFE_DISTANCE}, cells);
}

/* About what a player who came this far would have. */
static void give_starting_gear(Carry *carry, const Start *start)
{
    const bool is_first_stage = start->number == 1 && !start->at_boss;

    carry->lives = START_LIVES[start->difficulty];
    carry->gear[SHIP_GEAR_WEAPON] = is_first_stage ? WEAPON_SINGLE : WEAPON_DOUBLE;
    carry->gear[SHIP_GEAR_POWER] = 1 + start->number / 2;
    carry->gear[SHIP_GEAR_BOMBS] = SHIP_START_BOMBS;
    carry->gear[SHIP_GEAR_SHIELD] = start->difficulty == DIFFICULTY_EASY;
}

void shooter_ship_start(ShooterState *state, const ShooterStage *stage, const Start *start)
{
    int *gear = state->carry.gear;

    state->ship.position = middle_of_cell(SHIP_START_COLUMN, SHIP_START_ROW);
    state->carry = start->carry;
    if (state->carry.lives == 0)
        give_starting_gear(&state->carry, start);
    gear[SHIP_GEAR_WEAPON] = clamp_int(gear[SHIP_GEAR_WEAPON], 0, WEAPON_COUNT - 1);
    gear[SHIP_GEAR_POWER] = clamp_int(
        gear[SHIP_GEAR_POWER], 1, gear[SHIP_GEAR_WEAPON] == WEAPON_SINGLE ? 1 : stage->power_limit);
    gear[SHIP_GEAR_BOMBS] = clamp_int(gear[SHIP_GEAR_BOMBS], 0, SHIP_BOMBS_MAX);
    gear[SHIP_GEAR_SHIELD] = clamp_int(gear[SHIP_GEAR_SHIELD], 0, 1);
}

static Vec2 pointer_travel(Vec2 position, Input input)
{
    const Vec2 offset = vec_sub(middle_of_cell(input.pointer_x, input.pointer_y), position);
    const float reach = SHIP_POINTER_SPEED * TICK_SECONDS;
    return (Vec2){approach(0, offset.x, reach), approach(0, offset.y, reach / CELL_ASPECT)};
}

static void move(Ship *ship, CellRect outline, Input input)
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
static bool has_threat(const ShooterState *state)
{
    for (int i = 0; i < state->enemy_slots; i++)
        if (state->enemies[i].on_field)
            return true;
    return state->bullet_count > 0;
}

static void shooter_bomb_detonate(ShooterState *state, const ShooterStage *stage)
{
    Ship *ship = &state->ship;
    if (state->carry.gear[SHIP_GEAR_BOMBS] == 0 || ship->bomb_ticks > 0 || !has_threat(state))
        return;

    state->carry.gear[SHIP_GEAR_BOMBS]--;
    ship->bomb_ticks = SHIP_BOMB_TICKS;
    ship->invincible = max_int(ship->invincible, SHIP_BOMB_INVINCIBLE_TICKS);
    state->effects.bomb_center = ship->position;
    for (int i = 0; i < state->enemy_slots; i++)
        if (state->enemies[i].on_field)
            shooter_enemy_damage(state, stage, &state->enemies[i], BOMB_DAMAGE);
    state->chain /= 2;
}

void shooter_ship_tick(ShooterState *state, const ShooterStage *stage, Input input)
{
    Ship *ship = &state->ship;

    count_down(&ship->invincible);
    count_down(&ship->ram_cooldown);
    count_down(&ship->bomb_ticks);
    move(ship, hitbox_of(stage)->outline, input);
    if (input.action)
        shooter_bomb_detonate(state, stage);
}

/* The lost level falls as a pack, toward the middle, so that one hit does not lead to the next. */
static void drop_power(ShooterState *state)
{
    int *gear = state->carry.gear;
    const Vec2 ship = state->ship.position;
    const int side = cell_of(ship.x) < FIELD_COLUMNS / 2 ? 1 : -1;

    if (gear[SHIP_GEAR_POWER] == 1)
        return;
    gear[SHIP_GEAR_POWER]--;
    shooter_powerup_drop(
        state, vec_add(ship, (Vec2){(float)(side * POWER_DROP_COLUMNS), -POWER_DROP_ROWS}),
        (PowerUpKind)gear[SHIP_GEAR_WEAPON]);
}

static void lose_life(ShooterState *state)
{
    int *gear = state->carry.gear;

    state->ship.invincible = SHIP_HURT_INVINCIBLE_TICKS;
    drop_power(state);
    gear[SHIP_GEAR_BOMBS] = max_int(gear[SHIP_GEAR_BOMBS], SHIP_START_BOMBS);
    shooter_show_blast(&state->effects, state->ship.position, BLAST_INK);
    if (--state->carry.lives == 0) {
        state->pending_outcome = OUTCOME_LOST;
        state->outro_ticks = STAGE_LOST_TICKS;
    }
}

void shooter_ship_hurt(ShooterState *state)
{
    if (state->ship.invincible > 0)
        return;

    state->hits_taken++;
    state->chain = 0;
    particles_burst(&state->effects.particles, state->ship.position, 14, 30, SHIP_INK);
    if (state->carry.gear[SHIP_GEAR_SHIELD] > 0) {
        state->carry.gear[SHIP_GEAR_SHIELD] = 0;
        state->ship.invincible = SHIP_SHIELD_INVINCIBLE_TICKS;
    } else {
        lose_life(state);
    }
}

static bool shooter_ship_touches_enemy(const ShooterState *state, const ShooterStage *stage,
                                       const ShooterEnemy *enemy)
{
    const Hitbox *hitbox = hitbox_of(stage);
    for (int i = 0; i < hitbox->box_count; i++)
        if (shooter_enemy_touches(stage, enemy, cells_of(state, hitbox->boxes[i])))
            return true;
    return false;
}

/* Not in a truce, when a boss grows parts and changes course wherever the ship may be. */
void shooter_ship_ram(ShooterState *state, const ShooterStage *stage)
{
    const bool is_ready = state->ship.ram_cooldown == 0;

    for (int i = 0; i < state->enemy_slots && state->phase_intro == 0; i++) {
        if (!shooter_ship_touches_enemy(state, stage, &state->enemies[i]))
            continue;
        shooter_ship_hurt(state);
        if (is_ready) {
            state->ship.ram_cooldown = RAM_COOLDOWN_TICKS;
            shooter_enemy_damage(state, stage, &state->enemies[i], RAM_DAMAGE);
        }
    }
}

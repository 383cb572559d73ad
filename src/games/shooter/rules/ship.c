#include "games/shooter/rules/ship.h"

#include "games/shooter/rules/defences.h"
#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/hitbox.h"
#include "games/shooter/rules/powerup.h"

static const int START_LIVES[DIFFICULTY_COUNT] = {SHIP_LIVES_EASY, SHIP_LIVES_NORMAL,
                                                  SHIP_LIVES_HARD};

/* Gives roughly the gear that a player would have collected by this stage. */
static void give_starting_gear(Carry *carry, const ShooterStage *stage, const Start *start)
{
    const bool is_first_stage = start->number == 1 && !start->at_boss;

    carry->lives = START_LIVES[start->difficulty] - stage->handicap;
    carry->gear[SHIP_GEAR_WEAPON] = is_first_stage ? WEAPON_SINGLE : WEAPON_DOUBLE;
    carry->gear[SHIP_GEAR_POWER] = 1 + start->number / 2;
    carry->gear[SHIP_GEAR_BOMBS] = SHIP_START_BOMBS;
    carry->gear[SHIP_GEAR_SHIELD] = start->difficulty == DIFFICULTY_EASY;
}

void shooter_ship_start(ShooterState *state, const ShooterStage *stage, const Start *start)
{
    int *gear = state->carry.gear;

    if (stage->hitbox == HITBOX_CORE && start->character < SHIP_TYPE_COUNT)
        state->ship.type = (ShipTypeId)start->character;
    state->free_lives = start_has_free_lives(start, &stage->level);
    state->death_penalty = state->free_lives && stage->rewards_risk ? FREE_DEATH_PENALTY : 0;
    state->ship.position = middle_of_cell(SHIP_START_COLUMN, SHIP_START_ROW);
    state->carry = start->carry;
    if (state->carry.lives == 0)
        give_starting_gear(&state->carry, stage, start);
    gear[SHIP_GEAR_WEAPON] = clamp_int(gear[SHIP_GEAR_WEAPON], 0, WEAPON_COUNT - 1);
    gear[SHIP_GEAR_POWER] = clamp_int(
        gear[SHIP_GEAR_POWER], 1, gear[SHIP_GEAR_WEAPON] == WEAPON_SINGLE ? 1 : stage->power_limit);
    gear[SHIP_GEAR_BOMBS] = clamp_int(gear[SHIP_GEAR_BOMBS], 0, SHIP_BOMBS_MAX);
    gear[SHIP_GEAR_SHIELD] = clamp_int(gear[SHIP_GEAR_SHIELD], 0, 1);
}

static Vec2 pointer_travel(const ShooterState *state, Input input)
{
    const Vec2 position = state->ship.position;
    const Vec2 offset = vec_sub(middle_of_cell(input.pointer_x, input.pointer_y), position);
    const float reach =
        min_float(shooter_ship_type(state)->speed * SHIP_POINTER_FACTOR * TICK_SECONDS, 1);
    return (Vec2){approach(0, offset.x, reach), approach(0, offset.y, reach / CELL_ASPECT)};
}

static Vec2 moved(const ShooterStage *stage, Vec2 position, Vec2 travel)
{
    const Box bounds = shooter_ship_bounds(stage);
    return (Vec2){clamp_float(position.x + travel.x, bounds.min.x, bounds.max.x),
                  clamp_float(position.y + travel.y, bounds.min.y, bounds.max.y)};
}

static Vec2 key_travel(const ShooterState *state, Input input)
{
    const float speed = shooter_ship_type(state)->speed;
    return (Vec2){axis_travel(input.x, speed), axis_travel(input.y, speed / CELL_ASPECT)};
}

void shooter_ship_tick(ShooterState *state, const ShooterStage *stage, Input input)
{
    Ship *ship = &state->ship;

    count_down(&ship->invincible);
    count_down(&ship->ram_cooldown);
    count_down(&ship->bomb_ticks);
    if (input.pointing)
        ship->position = moved(stage, ship->position, pointer_travel(state, input));
    else
        ship->position = moved(stage, ship->position, key_travel(state, input));
}

/* The lost power level falls as a power-up toward the middle of the field. The player can win it
 * back, so that one hit does not lead to the next. */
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
    state->deaths++;
    drop_power(state);
    if (state->free_lives) { /* it gives no bombs, and costs points, or dying would pay */
        state->carry.score = max_int(0, state->carry.score - state->death_penalty);
        return;
    }
    gear[SHIP_GEAR_BOMBS] = max_int(gear[SHIP_GEAR_BOMBS], SHIP_START_BOMBS);
    if (--state->carry.lives == 0) {
        state->pending_outcome = OUTCOME_LOST;
        state->outro_ticks = STAGE_LOST_TICKS;
    }
}

void shooter_ship_hurt(ShooterState *state)
{
    if (state->ship.invincible == 0 && !shooter_panic(state))
        shooter_ship_take_hit(state);
}

void shooter_ship_take_hit(ShooterState *state)
{
    state->hits_taken++;
    state->chain = 0;
    state->risk.phase_is_clean = false;
    shooter_show_ship_hit(state);
    if (state->carry.gear[SHIP_GEAR_SHIELD] > 0) {
        state->carry.gear[SHIP_GEAR_SHIELD] = 0;
        state->ship.invincible = SHIP_SHIELD_INVINCIBLE_TICKS;
    } else {
        lose_life(state);
    }
}

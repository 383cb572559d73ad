#include "games/shooter/rules/powerup.h"

#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/hitbox.h"

Box shooter_powerup_cells(const PowerUp *powerup)
{
    return cells_at(powerup->position, -1, 0, 3, 1);
}

void shooter_powerup_drop(ShooterState *state, Vec2 position, PowerUpKind kind)
{
    const int column = clamp_int(cell_of(position.x), 1, FIELD_COLUMNS - 2);
    const int row = clamp_int(cell_of(position.y), 0, FIELD_ROWS - 1);

    if (kind != POWERUP_NONE && state->powerup_count < POWERUPS_MAX)
        state->powerups[state->powerup_count++] = (PowerUp){middle_of_cell(column, row), kind};
}

static bool add_one(int *count, int limit)
{
    const bool has_room = *count < limit;
    *count += has_room;
    return has_room;
}

/* Returns false if the power-up changed nothing. */
static bool equip(Carry *carry, const ShooterStage *stage, PowerUpKind kind)
{
    int *gear = carry->gear;
    const int old_weapon = gear[SHIP_GEAR_WEAPON];

    if (kind == POWERUP_LIFE)
        return carry_add_life(carry);
    if (kind == POWERUP_BOMB)
        return add_one(&gear[SHIP_GEAR_BOMBS], SHIP_BOMBS_MAX);
    if (kind == POWERUP_SHIELD)
        return add_one(&gear[SHIP_GEAR_SHIELD], 1);

    gear[SHIP_GEAR_WEAPON] = (int)kind;
    const bool is_stronger =
        old_weapon != WEAPON_SINGLE && add_one(&gear[SHIP_GEAR_POWER], stage->power_limit);
    return is_stronger || old_weapon != gear[SHIP_GEAR_WEAPON];
}

static bool move_powerup(ShooterState *state, const ShooterStage *stage, PowerUp *powerup,
                         bool homing)
{
    const Vec2 velocity =
        homing ? velocity_toward(powerup->position, state->ship.position, POWERUP_HOMING_SPEED)
               : (Vec2){0, POWERUP_SPEED * TICK_SECONDS / CELL_ASPECT};

    powerup->position = vec_add(powerup->position, velocity);
    if (!box_overlaps(shooter_powerup_cells(powerup), shooter_ship_outline(state, stage)))
        return box_overlaps(shooter_powerup_cells(powerup), FIELD_BOX);

    if (!equip(&state->carry, stage, powerup->kind)) {
        carry_add_score(&state->carry, SPARE_POWERUP_SCORE);
        popups_add(&state->effects.popups, vec_add(powerup->position, (Vec2){0, -1}),
                   SPARE_POWERUP_SCORE);
    }
    state->powerups_collected++;
    shooter_show_powerup_notice(&state->effects, powerup->kind);
    return false;
}

void shooter_powerups_tick(ShooterState *state, const ShooterStage *stage, bool homing)
{
    for (int i = state->powerup_count - 1; i >= 0; i--)
        if (!move_powerup(state, stage, &state->powerups[i], homing))
            state->powerups[i] = state->powerups[--state->powerup_count];
}

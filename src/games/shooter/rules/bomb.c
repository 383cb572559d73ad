#include "games/shooter/rules/bomb.h"

#include "games/shooter/rules/damage.h"
#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/gold.h"

/* A slip of the finger spends no bomb while the field is empty. */
static bool has_threat(const ShooterState *state)
{
    for (int i = 0; i < state->enemy_slots; i++)
        if (state->enemies[i].on_field)
            return true;
    return state->bullet_count > 0;
}

void shooter_bomb_detonate(ShooterState *state)
{
    Ship *ship = &state->ship;
    if (state->carry.gear[SHIP_GEAR_BOMBS] == 0 || ship->bomb_ticks > 0)
        return;
    if (!has_threat(state)) {
        shooter_show_kept_bomb(&state->effects);
        return;
    }

    state->carry.gear[SHIP_GEAR_BOMBS]--;
    state->chain /= 2;
    state->risk.phase_is_clean = false;
    ship->bomb_ticks = shooter_ship_type(state)->bomb.ticks;
    ship->invincible = max_int(ship->invincible, ship->bomb_ticks + SHIP_AFTER_BOMB_TICKS);
    shooter_show_bomb(&state->effects, ship->position);
}

bool shooter_bomb_reaches(const ShooterState *state, Box cells)
{
    const Vec2 ship = state->ship.position;

    if (state->ship.bomb_ticks == 0)
        return false;
    switch (shooter_ship_type(state)->bomb.shape) {
    case BOMB_HALO:
        return circle_overlaps((Circle){snap_to_cell(ship), BOMB_HALO_RADIUS}, cells);
    case BOMB_LANCE:
        return box_overlaps(cells, cells_at(ship, -BOMB_LANCE_COLUMNS / 2, 1 - FIELD_ROWS,
                                            BOMB_LANCE_COLUMNS, FIELD_ROWS));
    case BOMB_WAVE:
        break;
    }
    return true;
}

void shooter_bomb_damage_enemies(ShooterState *state, const ShooterStage *stage)
{
    const BombType *bomb = &shooter_ship_type(state)->bomb;

    if (state->ship.bomb_ticks == 0 || (bomb->ticks - state->ship.bomb_ticks) % bomb->pulse_ticks)
        return;
    for (ShooterEnemy *enemy = state->enemies; enemy < state->enemies + state->enemy_slots; enemy++)
        if (enemy->on_field && shooter_bomb_reaches(state, enemy->cells))
            shooter_enemy_damage(state, stage, enemy, bomb->damage);
}

void shooter_bomb_clear_bullets(ShooterState *state, const ShooterStage *stage)
{
    for (int i = state->bullet_count - 1; i >= 0 && state->ship.bomb_ticks > 0; i--)
        if (shooter_bomb_reaches(state, cell_at(state->bullets[i].position)))
            shooter_cancel_bullet(state, stage, i);
}

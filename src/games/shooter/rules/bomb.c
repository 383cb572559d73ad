#include "games/shooter/rules/bomb.h"

#include "games/shooter/rules/damage.h"
#include "games/shooter/rules/effects.h"

/* A slip of the finger spends no bomb while the field is empty. */
static bool has_threat(const ShooterState *state)
{
    for (int i = 0; i < state->enemy_slots; i++)
        if (state->enemies[i].on_field)
            return true;
    return state->bullet_count > 0;
}

void shooter_bomb_detonate(ShooterState *state, const ShooterStage *stage)
{
    Ship *ship = &state->ship;
    if (state->carry.gear[SHIP_GEAR_BOMBS] == 0 || ship->bomb_ticks > 0 || !has_threat(state))
        return;

    state->carry.gear[SHIP_GEAR_BOMBS]--;
    ship->bomb_ticks = SHIP_BOMB_TICKS;
    ship->invincible = max_int(ship->invincible, SHIP_BOMB_INVINCIBLE_TICKS);
    shooter_show_bomb(&state->effects, ship->position);
    for (int i = 0; i < state->enemy_slots; i++)
        if (state->enemies[i].on_field)
            shooter_enemy_damage(state, stage, &state->enemies[i], BOMB_DAMAGE);
    state->chain /= 2;
}

void shooter_bomb_clear_bullets(ShooterState *state)
{
    if (state->ship.bomb_ticks > 0)
        state->bullet_count = 0;
}

#include "games/shooter/rules/defences.h"

#include "games/shooter/rules/area.h"
#include "games/shooter/rules/bomb.h"
#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/extra_guns.h"
#include "games/shooter/rules/upgrades.h"

int shooter_blade_count(const ShooterState *state)
{
    return shooter_taken(state, SHOOTER_UP_ORBIT) ? 1 + shooter_taken(state, SHOOTER_UP_ORBIT) : 0;
}

Box shooter_blade_cells(const ShooterState *state, int index)
{
    const int degrees =
        (state->ticks * BLADE_DEGREES_PER_TICK + 360 * index / shooter_blade_count(state)) % 360;
    const Vec2 middle = snap_to_cell(state->ship.position);

    return cell_at(vec_add(middle, vec_heading((float)degrees, BLADE_RADIUS)));
}

static Box bubble_cells(const ShooterState *state)
{
    return cells_at(state->ship.position, -BUBBLE_COLUMNS, -BUBBLE_ROWS, 2 * BUBBLE_COLUMNS + 1,
                    BUBBLE_ROWS + 2);
}

Box shooter_deflector_cells(const ShooterState *state)
{
    return cells_at(state->ship.position, -1, -2, 3, 1);
}

/* A figure that is still unfolding keeps its speed, or it would never take its shape. */
Vec2 shooter_slowed_step(const ShooterState *state, const EnemyBullet *bullet)
{
    const bool is_slowed =
        bullet->unfolding == 0 && box_overlaps(cell_at(bullet->position), bubble_cells(state));
    return vec_scale(bullet->velocity, is_slowed ? BUBBLE_SPEED_FACTOR : 1);
}

static void rest(ShooterState *state, ShooterUpgrade upgrade, int ticks)
{
    state->arsenal.timers[upgrade] = (int16_t)(ticks / shooter_taken(state, upgrade));
}

static void pulse(ShooterState *state, const ShooterStage *stage)
{
    const Vec2 ship = snap_to_cell(state->ship.position);

    for (int i = 0; i < state->bullet_count; i++) {
        if (vec_length(vec_sub(state->bullets[i].position, ship)) > PULSE_TRIGGER_RADIUS)
            continue;
        shooter_wipe_circle(state, stage, (Circle){ship, PULSE_RADIUS});
        rest(state, SHOOTER_UP_PULSE, PULSE_TICKS);
        return;
    }
}

static void deflect(ShooterState *state, const ShooterStage *stage)
{
    const int caught = shooter_wipe_cells(state, stage, shooter_deflector_cells(state));

    if (caught == 0)
        return;
    shooter_launch_missiles(state, 2 * caught);
    rest(state, SHOOTER_UP_DEFLECTOR, DEFLECTOR_TICKS);
}

/* The timer runs only while the shield is down. */
static void recharge(ShooterState *state)
{
    int *shield = &state->carry.gear[SHIP_GEAR_SHIELD];

    if (*shield == 0 && shooter_is_charged(state, SHOOTER_UP_RECHARGE)) {
        *shield = 1;
        shooter_show_powerup_notice(&state->effects, POWERUP_SHIELD);
    }
    if (*shield > 0)
        rest(state, SHOOTER_UP_RECHARGE, RECHARGE_TICKS);
}

/* The bomb waits for the next tick, because a hit comes while the bullets are being moved. A shield
 * is cheaper, and so goes first. */
bool shooter_panic(ShooterState *state)
{
    const int *gear = state->carry.gear;

    if (!shooter_taken(state, SHOOTER_UP_PANIC_BUTTON) || gear[SHIP_GEAR_BOMBS] == 0 ||
        gear[SHIP_GEAR_SHIELD] > 0)
        return false;
    state->arsenal.panics = true;
    state->ship.invincible = SHIP_AFTER_BOMB_TICKS;
    return true;
}

void shooter_defences_tick(ShooterState *state, const ShooterStage *stage)
{
    if (state->arsenal.panics) {
        shooter_bomb_detonate(state);
        state->carry.gear[SHIP_GEAR_BOMBS] = 0;
        state->arsenal.panics = false;
    }
    for (int i = 0; i < shooter_blade_count(state); i++)
        shooter_cut_cells(state, stage, shooter_blade_cells(state, i), BLADE_DAMAGE);
    if (shooter_is_charged(state, SHOOTER_UP_DEFLECTOR))
        deflect(state, stage);
    if (shooter_is_charged(state, SHOOTER_UP_PULSE))
        pulse(state, stage);
    if (shooter_taken(state, SHOOTER_UP_RECHARGE))
        recharge(state);
}

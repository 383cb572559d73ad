#include "games/shooter/rules/area.h"

#include "games/shooter/rules/damage.h"
#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/gold.h"
#include "games/shooter/rules/upgrades.h"

/* Whether `target` overlaps both `cells` and `circle`, which may be NULL. */
static bool reaches(Box cells, const Circle *circle, Box target)
{
    return box_overlaps(cells, target) && (!circle || circle_overlaps(*circle, target));
}

static void damage_area(ShooterState *state, const ShooterStage *stage, Box cells,
                        const Circle *circle, int damage)
{
    for (ShooterEnemy *enemy = state->enemies; enemy < state->enemies + state->enemy_slots; enemy++)
        if (enemy->on_field && reaches(cells, circle, enemy->cells))
            shooter_enemy_damage(state, stage, enemy, shooter_upgraded_damage(state, damage));
}

void shooter_damage_cells(ShooterState *state, const ShooterStage *stage, Box cells, int damage)
{
    damage_area(state, stage, cells, NULL, damage);
}

void shooter_damage_circle(ShooterState *state, const ShooterStage *stage, Circle circle,
                           int damage)
{
    damage_area(state, stage, circle_bounds(circle), &circle, damage);
    shooter_show_blast(&state->effects, circle.center, EXPLOSION_KILL);
}

static int wipe_area(ShooterState *state, const ShooterStage *stage, Box cells,
                     const Circle *circle)
{
    const int before = state->bullet_count;

    for (int i = before - 1; i >= 0; i--) {
        if (!reaches(cells, circle, cell_at(state->bullets[i].position)))
            continue;
        if (shooter_taken(state, SHOOTER_UP_MIDAS))
            shooter_cancel_bullet(state, stage, i);
        else
            state->bullets[i] = state->bullets[--state->bullet_count];
    }
    return before - state->bullet_count;
}

int shooter_wipe_cells(ShooterState *state, const ShooterStage *stage, Box cells)
{
    return wipe_area(state, stage, cells, NULL);
}

int shooter_wipe_circle(ShooterState *state, const ShooterStage *stage, Circle circle)
{
    const int wiped = wipe_area(state, stage, circle_bounds(circle), &circle);

    if (wiped > 0)
        shooter_show_shock_ring(state, circle);
    return wiped;
}

void shooter_cut_cells(ShooterState *state, const ShooterStage *stage, Box cells, int damage)
{
    shooter_wipe_cells(state, stage, cells);
    if (state->ticks % CUT_TICKS == 0)
        shooter_damage_cells(state, stage, cells, damage);
}

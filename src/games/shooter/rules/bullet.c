#include "games/shooter/rules/bullet.h"

#include "games/shooter/rules/defences.h"
#include "games/shooter/rules/hitbox.h"
#include "games/shooter/rules/risk.h"
#include "games/shooter/rules/ship.h"
#include "games/shooter/rules/upgrades.h"

static Vec2 unfolding_velocity(const EnemyBullet *bullet)
{
    return vec_scale((Vec2){bullet->column, bullet->row}, 1.0f / FIGURE_UNFOLD_TICKS);
}

void shooter_bullet_spawn(ShooterState *state, EnemyBullet bullet)
{
    const Box cell = cell_at(bullet.position);

    if (state->bullet_count == ENEMY_BULLETS_MAX || !box_overlaps(cell, FIELD_BOX) ||
        shooter_ship_is_near(state, cell))
        return;
    bullet.velocity = vec_add(bullet.velocity, unfolding_velocity(&bullet));
    bullet.unfolding = FIGURE_UNFOLD_TICKS;
    state->bullets[state->bullet_count++] = bullet;
}

/* Returns whether the bullet flies on. The cell that it leaves also hits, or else the bullet and
 * the ship could swap cells without colliding. */
static bool move_bullet(ShooterState *state, const ShooterStage *stage, EnemyBullet *bullet,
                        Box around_ship)
{
    const Vec2 before = bullet->position;
    const bool may_slow = shooter_taken(state, SHOOTER_UP_TIME_BUBBLE);
    bullet->position =
        vec_add(before, may_slow ? shooter_slowed_step(state, bullet) : bullet->velocity);

    if (bullet->unfolding > 0 && --bullet->unfolding == 0)
        bullet->velocity = vec_sub(bullet->velocity, unfolding_velocity(bullet));
    if (is_in_cells(bullet->position, around_ship)) {
        if (shooter_ship_is_hit_by(state, stage, cell_at(bullet->position)) ||
            shooter_ship_is_hit_by(state, stage, cell_at(before))) {
            shooter_ship_hurt(state);
            return false;
        }
        shooter_graze(state, stage, bullet);
    }
    return is_in_cells(bullet->position, FIELD_BOX);
}

void shooter_bullets_tick(ShooterState *state, const ShooterStage *stage)
{
    const Box outline = shooter_ship_outline(state, stage);
    const Box around_ship = box_swept(box_swept(outline, (Vec2){-1, -1}), (Vec2){1, 1});

    for (int i = state->bullet_count - 1; i >= 0; i--)
        if (!move_bullet(state, stage, &state->bullets[i], around_ship))
            state->bullets[i] = state->bullets[--state->bullet_count];
}

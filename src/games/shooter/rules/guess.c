#include "games/shooter/rules/guess.h"

#include "games/shooter/rules/gun.h"
#include "games/shooter/rules/hitbox.h"

/* Times are shares of GUESS_LOOK_AHEAD_TICKS. */
#define NEVER_HIT 1.0f
#define IMMINENT (1.5f / GUESS_LOOK_AHEAD_TICKS)
#define LASER_WARNING_TIME 0.25f

/* An enemy may turn or change its picture, so it counts as this much larger on each side. */
static const Vec2 ENEMY_MARGIN = {1, 1};

/* Along one axis, with a cell to spare for rounding. */
static bool is_out_of_reach(float min, float max, float motion, float area_min, float area_max)
{
    return max_float(area_min - max, min - area_max) > fabsf(motion) + 1;
}

static inline float time_to_hit(Box thing, Vec2 velocity, Box area)
{
    const Vec2 motion = vec_scale(velocity, GUESS_LOOK_AHEAD_TICKS);

    /* Most things stay far away, and this costs much less than a sweep. */
    if (is_out_of_reach(thing.min.x, thing.max.x, motion.x, area.min.x, area.max.x) ||
        is_out_of_reach(thing.min.y, thing.max.y, motion.y, area.min.y, area.max.y))
        return NEVER_HIT;
    return sweep_box(thing, motion, area).time;
}

static float time_to_enemy(const ShooterState *state, const ShooterStage *stage,
                           const ShooterEnemy *enemy, Box area)
{
    const ShooterEnemy *flier = enemy->parent == NO_INDEX ? enemy : &state->enemies[enemy->parent];
    const Box body = {vec_sub(enemy->cells.min, ENEMY_MARGIN),
                      vec_add(enemy->cells.max, ENEMY_MARGIN)};
    float time = time_to_hit(body, flier->velocity, area);

    for (int i = 0; i < stage->enemy_defs[enemy->kind].gun_count; i++) {
        const GunState gun = shooter_gun_state(state, stage, enemy, i);
        if (gun.mode != GUN_IDLE && gun.params->shape == PATTERN_LASER &&
            box_overlaps(
                box_swept(shooter_laser_cells(&gun), (Vec2){(float)sign_of(flier->velocity.x), 0}),
                area))
            time = min_float(time, gun.mode == GUN_FIRING ? 0 : LASER_WARNING_TIME);
    }
    return time;
}

/* A bullet hits with the cell that holds its position, so it is swept as a point. */
static float time_to_danger(const ShooterState *state, const ShooterStage *stage, Vec2 position)
{
    const Box area = shooter_ship_hit_area(stage, position);
    float time = NEVER_HIT;

    for (const EnemyBullet *bullet = state->bullets; bullet < state->bullets + state->bullet_count;
         bullet++)
        time = min_float(time, time_to_hit(box_around(bullet->position, (Vec2){0.1f, 0.1f}),
                                           bullet->velocity, area));
    for (int i = 0; i < state->enemy_slots; i++)
        if (state->enemies[i].on_field)
            time = min_float(time, time_to_enemy(state, stage, &state->enemies[i], area));
    return time;
}

bool shooter_may_guess_move(const ShooterState *state, const ShooterStage *stage, Vec2 to)
{
    const Vec2 from = state->ship.position;

    if (cell_of(to.x) == cell_of(from.x) && cell_of(to.y) == cell_of(from.y))
        return true;
    const float there = time_to_danger(state, stage, to);
    return there == NEVER_HIT || (there > IMMINENT && there >= time_to_danger(state, stage, from));
}

bool shooter_should_hurry(const ShooterState *state, const ShooterStage *stage, Vec2 next_cell)
{
    const float here = time_to_danger(state, stage, state->ship.position);
    return here < NEVER_HIT && time_to_danger(state, stage, next_cell) >= here;
}

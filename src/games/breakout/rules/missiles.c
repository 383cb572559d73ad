#include "games/breakout/rules/missiles.h"

#include "games/breakout/rules/bricks.h"
#include "games/breakout/rules/wall.h"

int breakout_nearest_brick(const BreakoutState *state, const BreakoutLevel *level, Vec2 from,
                           int below, int except)
{
    const Wall *wall = &state->wall;
    int nearest = WALL_NO_SLOT;
    float shortest = HUGE_VALF;

    for (int slot = min_int(below, wall->remaining.bottom) * WALL_COLUMNS - 1; slot >= 0; slot--) {
        const Brick *brick = &wall->bricks[slot];
        if (!breakout_brick_must_break(brick->kind) || brick->fuse_ticks > 0 || slot == except)
            continue;

        const float columns = vec_length(vec_sub(breakout_wall_center(wall, level, slot), from));
        if (columns < shortest) {
            nearest = slot;
            shortest = columns;
        }
    }
    return nearest;
}

void breakout_dent_brick(BreakoutState *state, const BreakoutLevel *level, int slot)
{
    if (state->wall.bricks[slot].kind == BRICK_CORE) {
        if (state->powers.core_rest_ticks > 0)
            return;
        state->powers.core_rest_ticks = CORE_REST_TICKS;
    }
    breakout_bricks_hit(state, level, slot, BRICK_HIT_NORMAL);
}

void breakout_show_ray(BreakoutState *state, Vec2 from, Vec2 to, bool is_jagged)
{
    BreakoutPowers *powers = &state->powers;

    breakout_add_activity(powers);
    powers->rays[powers->next_ray] = (BreakoutRay){from, to, BREAKOUT_RAY_TICKS, is_jagged};
    powers->next_ray = (powers->next_ray + 1) % BREAKOUT_RAYS_MAX;
}

/* One tick's flight. Returns whether the missile goes on. */
static bool fly(BreakoutState *state, const BreakoutLevel *level, BreakoutMissile *missile)
{
    const Vec2 at =
        vec_add(missile->position, vec_scale(missile->heading, MISSILE_SPEED * TICK_SECONDS));
    const int slot = breakout_wall_brick_at(&state->wall, level, cell_of(at.x), cell_of(at.y));
    const bool has_passed = missile->heading.y > 0 && at.y >= (float)state->wall.remaining.bottom;

    missile->position = at;
    if (slot == WALL_NO_SLOT)
        return !has_passed && at.x >= 0 && at.x < FIELD_COLUMNS && at.y >= 0;
    if (missile->kind == BREAKOUT_MISSILE_ROCKET)
        breakout_bricks_explode(&state->wall, level, slot);
    breakout_dent_brick(state, level, slot);
    return false;
}

void breakout_missile_launch(BreakoutState *state, const BreakoutLevel *level,
                             BreakoutMissile missile)
{
    BreakoutPowers *powers = &state->powers;

    breakout_add_activity(powers);
    if (powers->missile_count < BREAKOUT_MISSILES_MAX) {
        powers->missiles[powers->missile_count++] = missile;
        return;
    }
    while (fly(state, level, &missile)) {
    }
}

void breakout_missile_aim(BreakoutState *state, const BreakoutLevel *level,
                          BreakoutMissileKind kind, Vec2 from)
{
    const int slot = breakout_nearest_brick(state, level, from, WALL_ROWS, WALL_NO_SLOT);

    if (slot == WALL_NO_SLOT)
        return;
    const Vec2 way = vec_sub(breakout_wall_center(&state->wall, level, slot), from);
    breakout_missile_launch(state, level, (BreakoutMissile){kind, from, vec_resized(way, 1)});
}

void breakout_missiles_tick(BreakoutState *state, const BreakoutLevel *level)
{
    BreakoutPowers *powers = &state->powers;

    count_down(&powers->core_rest_ticks);
    for (int i = powers->missile_count - 1; i >= 0; i--)
        if (!fly(state, level, &powers->missiles[i]))
            powers->missiles[i] = powers->missiles[--powers->missile_count];
}

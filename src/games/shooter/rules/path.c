#include "games/shooter/rules/path.h"

Vec2 shooter_steer(Vec2 position, Vec2 velocity, Vec2 target, float speed, float agility)
{
    const Vec2 pull = velocity_toward(position, target, speed * agility);
    return vec_resized(vec_add(velocity, pull), speed * TICK_SECONDS);
}

/* A sway's sideways offset after `ticks`, from -1 to 1. */
static float sway_offset(const FlightLeg *leg, int ticks)
{
    return sine_degrees(360 * (float)ticks / (float)leg->ticks);
}

static Vec2 leg_velocity(const FlightLeg *leg, const ShooterEnemy *enemy, Vec2 ship)
{
    const float side = enemy->mirrored ? -1.0f : 1.0f;
    const float share = 1 / (float)leg->ticks;
    const Vec2 amount = leg->amount;
    const int tick = enemy->leg_ticks;

    switch (leg->kind) {
    case LEG_MOVE:
        return vec_scale((Vec2){side * amount.x, amount.y}, share);
    case LEG_TO: {
        const float column = enemy->mirrored ? FIELD_COLUMNS - amount.x : amount.x;
        const Vec2 offset = vec_sub((Vec2){column + 0.5f, amount.y + 0.5f}, enemy->position);
        return vec_scale(offset, 1 / (float)(leg->ticks - tick));
    }
    case LEG_TURN:
        return vec_turned(enemy->velocity, side * amount.x * share);
    case LEG_SWAY:
        return (Vec2){side * amount.x * (sway_offset(leg, tick + 1) - sway_offset(leg, tick)),
                      amount.y * share};
    case LEG_DIVE:
        return tick == 0 ? velocity_toward(enemy->position, ship, amount.x) : enemy->velocity;
    case LEG_TRACK: {
        const float half = (enemy->cells.max.x - enemy->cells.min.x) / 2;
        const float column = clamp_float(ship.x, half, FIELD_COLUMNS - half);
        return (Vec2){approach(0, column - enemy->position.x, amount.x * TICK_SECONDS), 0};
    }
    case LEG_HUNT:
        return shooter_steer(enemy->position, enemy->velocity, ship, amount.x, HUNTER_AGILITY);
    case LEG_WAIT:
        break;
    }
    return (Vec2){0, 0};
}

void shooter_follow_path(ShooterEnemy *enemy, const FlightPath *path, Vec2 ship)
{
    if (enemy->leg < path->leg_count) {
        const FlightLeg *leg = &path->legs[enemy->leg];
        enemy->velocity = leg_velocity(leg, enemy, ship);
        if (vec_length(enemy->velocity) > FLIGHT_SPEED_MAX * TICK_SECONDS)
            enemy->velocity = vec_resized(enemy->velocity, FLIGHT_SPEED_MAX * TICK_SECONDS);
        if (++enemy->leg_ticks == leg->ticks) {
            enemy->leg_ticks = 0;
            if (++enemy->leg == path->leg_count && path->repeat > 0)
                enemy->leg = (uint8_t)(path->repeat - 1);
        }
    }
    enemy->position = vec_add(enemy->position, enemy->velocity);
}

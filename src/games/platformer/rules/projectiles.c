#include "games/platformer/rules/projectiles.h"

#include "games/platformer/rules/combat.h"
#include "games/platformer/rules/score.h"
#include "games/platformer/rules/terrain.h"

enum {
    ROCKET_DELAY_TICKS = 420, /* from the first bomb to the first rocket */
    AIM_COLUMNS = 4,          /* an aimed bomb misses by up to this much */
};

const ProjectileDef PROJECTILE_DEFS[PROJECTILE_TYPE_COUNT] = {
    [PROJECTILE_COIN] = {{1.5f, 0.9f}, {0, COIN_FALL_SPEED}, .life_ticks = 600},
    [PROJECTILE_BOMB] = {{2.4f, 0.9f}, {0, BOMB_FALL_SPEED}, .life_ticks = 240, .explodes = true},
    [PROJECTILE_ROCKET] = {{2.6f, 0.7f}, {ROCKET_SPEED, 0}, .life_ticks = 250, .explodes = true},
    [PROJECTILE_BLAST] = {{4, 0.9f}, {0, 0}, .life_ticks = 12},
    [PROJECTILE_SHOCK_WAVE] = {{1.6f, 0.8f}, {SHOCK_WAVE_SPEED, 0}, .life_ticks = 90},
    [PROJECTILE_ROCK] = {{2, 0.9f}, {0, BOMB_FALL_SPEED}, .life_ticks = 120},
    [PROJECTILE_LIGHTNING] = {{1.6f, MARKED_ROOM_ROWS}, .life_ticks = 14, .fixed = true},
};

void platformer_projectile_add(PlatformerState *state, ProjectileType type, Vec2 center,
                               int direction, int warning_ticks)
{
    if (state->projectile_count < PROJECTILES_MAX)
        state->projectiles[state->projectile_count++] =
            (Projectile){center, (int16_t)-warning_ticks, (int8_t)direction, (uint8_t)type};
}

void platformer_projectiles_reset(PlatformerState *state)
{
    state->projectile_count = 0;
    state->next_coin = state->clock;
    state->next_bomb = state->clock + ARENA_CALM_TICKS;
    state->next_rocket = state->next_bomb + ROCKET_DELAY_TICKS;
}

/* Where projectiles may appear: an area as wide as the field, around the camera. It does not depend
 * on the screen's size. */
static Box spawn_area(const PlatformerState *state, const PlatformerLevel *level)
{
    const int columns = level->columns * TILE_COLUMNS;
    const int width = min_int(columns, FIELD_COLUMNS);
    const int left = clamp_int(state->camera.column - width / 2, 0, columns - width);
    const int top =
        clamp_int(state->camera.row - CAMERA_ROWS_ABOVE, 0, max_int(0, level->rows - FIELD_ROWS));
    const float margin = TILE_COLUMNS / 2.0f;

    return (Box){{(float)left + margin, (float)top + 0.5f},
                 {(float)(left + width) - margin, (float)level->rows}};
}

/* Whether the spawn time in `next` has come. If so, schedules the following one. */
static bool is_due(PlatformerState *state, int *next, float seconds, int percent)
{
    if (seconds == 0 || state->clock < *next)
        return false;
    const int ticks = (int)(seconds * TICKS_PER_SECOND) * 100 / percent;
    *next = state->clock + random_int(&state->random, ticks * 3 / 4, ticks * 5 / 4);
    return true;
}

static void spawn_due_projectiles(PlatformerState *state, const PlatformerLevel *level)
{
    const int rate_percent = (platformer_tempo_percent(state) + platformer_ramp_percent(state)) *
                             platformer_warm_up_percent(state, level) / 100;
    Random *random = &state->random;

    if (is_due(state, &state->next_coin, level->coin_seconds, 100)) {
        const Box area = spawn_area(state, level);
        const Vec2 at = {random_float(random, area.min.x, area.max.x), area.min.y};
        platformer_projectile_add(state, PROJECTILE_COIN, at, 0, 0);
    }
    if (is_due(state, &state->next_bomb, level->bomb_seconds, rate_percent)) {
        const Box area = spawn_area(state, level);
        const float x = random_percent(random, AIMED_BOMB_PERCENT)
                            ? state->hero.center.x + random_float(random, -AIM_COLUMNS, AIM_COLUMNS)
                            : random_float(random, area.min.x, area.max.x);
        const Vec2 at = {clamp_float(x, area.min.x, area.max.x), area.min.y};
        platformer_projectile_add(state, PROJECTILE_BOMB, at, 0, 0);
    }
    if (2 * state->life_ticks >= level->warm_up_seconds * TICKS_PER_SECOND &&
        is_due(state, &state->next_rocket, level->rocket_seconds, rate_percent)) {
        const Box area = spawn_area(state, level);
        const bool from_left = random_percent(random, 50);
        const Vec2 at = {from_left ? area.min.x : area.max.x,
                         (float)hero_tile_pos(&state->hero).row + 0.5f};
        platformer_projectile_add(state, PROJECTILE_ROCKET, at, from_left ? 1 : -1,
                                  PROJECTILE_WARNING_TICKS);
    }
}

/* Moves the projectile, and returns whether it hit a floor or a wall. */
static bool fly(const PlatformerState *state, const PlatformerLevel *level, Projectile *projectile)
{
    const ProjectileDef *def = &PROJECTILE_DEFS[projectile->type];
    const Vec2 velocity = {def->velocity.x * (float)projectile->direction, def->velocity.y};
    LocalTerrain nearby;

    platformer_terrain_around(&nearby, state, level, projectile->center);
    const SlideResult slide = slide_move(&nearby.terrain, (Body){projectile->center, def->size},
                                         vec_scale(velocity, TICK_SECONDS));
    projectile->center = slide.center;
    return slide.floor || slide.wall;
}

/* Returns false if the projectile is to be removed. */
static bool tick_projectile(PlatformerState *state, const PlatformerLevel *level,
                            Projectile *projectile)
{
    const ProjectileDef *def = &PROJECTILE_DEFS[projectile->type];

    if (++projectile->age <= 0)
        return true;
    const bool stopped = !def->fixed && fly(state, level, projectile);
    const Box box = box_around(projectile->center, def->size);
    if (projectile->type != PROJECTILE_COIN) {
        platformer_hurt_on_touch(state, box);
    } else if (box_overlaps(box, hero_box(&state->hero))) {
        platformer_gain_coins(state, level, 1);
        return false;
    }
    if (stopped && def->explodes)
        *projectile = (Projectile){projectile->center, 0, 0, PROJECTILE_BLAST};
    else if (stopped && projectile->type != PROJECTILE_COIN)
        return false;
    return projectile->age < def->life_ticks && box.min.y < (float)level->rows;
}

void platformer_projectiles_tick(PlatformerState *state, const PlatformerLevel *level)
{
    int kept = 0;

    spawn_due_projectiles(state, level);
    for (int i = 0; i < state->projectile_count; i++)
        if (tick_projectile(state, level, &state->projectiles[i]))
            state->projectiles[kept++] = state->projectiles[i];
    state->projectile_count = kept;
}

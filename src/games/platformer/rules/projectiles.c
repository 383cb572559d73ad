#include "games/platformer/rules/projectiles.h"

#include "games/platformer/rules/combat.h"
#include "games/platformer/rules/score.h"
#include "games/platformer/rules/terrain.h"

/* Rockets come this much after the first bomb, and an aimed bomb misses by up to this. */
enum { ROCKET_DELAY_TICKS = 420, AIM_COLUMNS = 4 };

const MissileKind PLATFORMER_MISSILES[PROJECTILE_TYPE_COUNT] = {
    [MISSILE_COIN] = {{1.5f, 0.9f}, {0, COIN_FALL_SPEED}, .life_ticks = 600},
    [MISSILE_BOMB] = {{2.4f, 0.9f}, {0, BOMB_FALL_SPEED}, .life_ticks = 240, .explodes = true},
    [MISSILE_ROCKET] = {{2.6f, 0.7f}, {ROCKET_SPEED, 0}, .life_ticks = 250, .explodes = true},
    [MISSILE_BLAST] = {{4, 0.9f}, {0, 0}, .life_ticks = 12},
    [MISSILE_SHOCK] = {{1.6f, 0.8f}, {SHOCK_SPEED, 0}, .life_ticks = 90},
    [MISSILE_ROCK] = {{2, 0.9f}, {0, BOMB_FALL_SPEED}, .life_ticks = 120},
};

void platformer_missile_add(Scene *scene, MissileType type, Vec2 center, int direction,
                            int warning_ticks)
{
    if (scene->missile_count < MISSILES_MAX)
        scene->missiles[scene->missile_count++] =
            (Missile){center, (int16_t)-warning_ticks, (int8_t)direction, (uint8_t)type};
}

void platformer_missiles_reset(Scene *scene)
{
    scene->missile_count = 0;
    scene->next_coin = scene->clock;
    scene->next_bomb = scene->clock + CALM_TICKS;
    scene->next_rocket = scene->next_bomb + ROCKET_DELAY_TICKS;
}

/* Where things may appear: a field's worth of the course around the camera, whatever the screen. */
static Box sky_of(const Scene *scene, const Course *course)
{
    const int columns = course->columns * TILE_COLUMNS;
    const int width = min_int(columns, FIELD_COLUMNS);
    const int left = clamp_int(scene->camera.column - width / 2, 0, columns - width);
    const int top =
        clamp_int(scene->camera.row - CAMERA_ROWS_ABOVE, 0, max_int(0, course->rows - FIELD_ROWS));
    const float margin = TILE_COLUMNS / 2.0f;

    return (Box){{(float)left + margin, (float)top + 0.5f},
                 {(float)(left + width) - margin, (float)course->rows}};
}

/* Whether the next one is due. If so, `next` is set to the one after. */
static bool is_due(Scene *scene, int *next, float seconds, int percent)
{
    if (seconds == 0 || scene->clock < *next)
        return false;
    const int ticks = (int)(seconds * TICKS_PER_SECOND) * 100 / percent;
    *next = scene->clock + random_int(&scene->random, ticks * 3 / 4, ticks * 5 / 4);
    return true;
}

static void send_weather(Scene *scene, const Course *course)
{
    const int fury = platformer_tempo_percent(scene) + platformer_storm_percent(scene);
    Random *random = &scene->random;

    if (is_due(scene, &scene->next_coin, course->coin_seconds, 100)) {
        const Box sky = sky_of(scene, course);
        const Vec2 at = {random_float(random, sky.min.x, sky.max.x), sky.min.y};
        platformer_missile_add(scene, MISSILE_COIN, at, 0, 0);
    }
    if (is_due(scene, &scene->next_bomb, course->bomb_seconds, fury)) {
        const Box sky = sky_of(scene, course);
        const float x = random_percent(random, AIMED_BOMB_PERCENT)
                            ? scene->hero.center.x + random_float(random, -AIM_COLUMNS, AIM_COLUMNS)
                            : random_float(random, sky.min.x, sky.max.x);
        const Vec2 at = {clamp_float(x, sky.min.x, sky.max.x), sky.min.y};
        platformer_missile_add(scene, MISSILE_BOMB, at, 0, 0);
    }
    if (is_due(scene, &scene->next_rocket, course->rocket_seconds, fury)) {
        const Box sky = sky_of(scene, course);
        const bool from_left = random_percent(random, 50);
        const Vec2 at = {from_left ? sky.min.x : sky.max.x,
                         (float)hero_spot(&scene->hero).row + 0.5f};
        platformer_missile_add(scene, MISSILE_ROCKET, at, from_left ? 1 : -1, WARNING_TICKS);
    }
}

/* Returns whether something stopped it. */
static bool fly(const Scene *scene, const Course *course, Missile *missile)
{
    const MissileKind *kind = &PLATFORMER_MISSILES[missile->type];
    const Vec2 velocity = {kind->velocity.x * (float)missile->direction, kind->velocity.y};
    Ground ground;

    platformer_ground_open(&ground, scene, course, missile->center);
    const SlideResult slide = slide_move(&ground.terrain, (Body){missile->center, kind->size},
                                         vec_scale(velocity, TICK_SECONDS));
    missile->center = slide.center;
    return slide.floor || slide.wall;
}

/* Returns whether it is still there. */
static bool tick_missile(Scene *scene, const Course *course, Missile *missile)
{
    const MissileKind *kind = &PLATFORMER_MISSILES[missile->type];

    if (++missile->age <= 0)
        return true;
    const bool stopped = fly(scene, course, missile);
    const Box box = box_around(missile->center, kind->size);
    if (missile->type != MISSILE_COIN) {
        platformer_threaten(scene, box);
    } else if (box_overlaps(box, hero_box(&scene->hero))) {
        platformer_gain_coin(scene, course);
        return false;
    }
    if (stopped && kind->explodes)
        *missile = (Missile){missile->center, 0, 0, MISSILE_BLAST};
    else if (stopped && missile->type != MISSILE_COIN)
        return false;
    return missile->age < kind->life_ticks && box.min.y < (float)course->rows;
}

void platformer_missiles_tick(Scene *scene, const Course *course)
{
    int kept = 0;

    send_weather(scene, course);
    for (int i = 0; i < scene->missile_count; i++)
        if (tick_missile(scene, course, &scene->missiles[i]))
            scene->missiles[kept++] = scene->missiles[i];
    scene->missile_count = kept;
}

#include "games/shooter/rules/gun.h"

#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/ship.h"
#include "games/shooter/rules/sprite.h"

/* Keeps a spiral's angle small enough to be exact. Whole degrees come full circle in this many. */
enum { VOLLEYS_PER_ROUND = 360 };

/* One volley, as it leaves. */
typedef struct {
    const PatternParams *params;
    int launches;
    Vec2 muzzle, aim;
    int number;
    bool mirrored;
    bool from_gun; /* for what it launches */
} Volley;

static int warning_ticks(const ShooterState *state, const ShooterStage *stage,
                         const ShooterEnemy *enemy, const PatternParams *params)
{
    const bool is_of_boss = stage->enemy_defs[enemy->kind].boss ||
                            (enemy->parent != NO_INDEX && enemy->parent == state->boss);
    const int least = params->shape == PATTERN_LASER ? LASER_WARN_TICKS_MIN
                      : is_of_boss                   ? BOSS_GUN_WARN_TICKS_MIN
                                                     : 0;
    return max_int(seconds_to_ticks(params->warn), least);
}

/* The cell beneath the lowest character in the gun's column. */
static Vec2 muzzle_of(const ShooterStage *stage, const ShooterEnemy *enemy, const GunMount *gun)
{
    const int column = cell_of(enemy->position.x) + (enemy->mirrored ? -gun->column : gun->column);
    Vec2 muzzle = middle_of_cell(column, (int)enemy->cells.max.y);

    while (muzzle.y > enemy->position.y + 1 &&
           !shooter_enemy_touches(stage, enemy, cells_at(muzzle, 0, -1, 1, 1)))
        muzzle.y--;
    return muzzle;
}

GunState shooter_gun_state(const ShooterState *state, const ShooterStage *stage,
                           const ShooterEnemy *enemy, int gun)
{
    const GunMount *mount = &stage->enemy_defs[enemy->kind].guns[gun];
    const PatternParams *params = &stage->patterns[mount->pattern].params[state->difficulty];
    const int clock = enemy->age - 1 - seconds_to_ticks(params->delay);
    GunState result = {.mode = GUN_IDLE, .params = params, .volley = NO_INDEX};

    if (clock < 0 || params->count == 0 || state->phase_intro > 0)
        return result;
    const int warning = warning_ticks(state, stage, enemy, params);
    const int gap = seconds_to_ticks(params->gap);
    const int burst = gap * params->volleys;
    const int cycle = warning + burst + seconds_to_ticks(params->cooldown) * 100 / state->intensity;
    const int into_burst = clock % cycle - warning;

    if (into_burst >= burst)
        return result;
    result.mode = into_burst < 0 ? GUN_WARNING : GUN_FIRING;
    result.muzzle = muzzle_of(stage, enemy, mount);
    if (result.mode == GUN_FIRING && into_burst % gap == 0)
        result.volley = clock / cycle * params->volleys + into_burst / gap;
    return result;
}

Box shooter_laser_cells(const GunState *gun)
{
    const int width = gun->params->count;
    return cells_at(gun->muzzle, -width / 2, 0, width, FIELD_ROWS - cell_of(gun->muzzle.y));
}

static float bullet_speed(const ShooterState *state, const PatternParams *params)
{
    const int percent = 100 + (state->intensity - 100) / INTENSITY_PER_BULLET_SPEED;
    return min_float(params->speed * (float)percent / 100, BULLET_SPEED_MAX);
}

static void add_bullet(ShooterState *state, Vec2 position, Vec2 velocity)
{
    const Box cell = cell_at(position);
    if (state->bullet_count < ENEMY_BULLETS_MAX && box_overlaps(cell, FIELD_BOX) &&
        !shooter_ship_is_near(state, cell))
        state->bullets[state->bullet_count++] = (EnemyBullet){position, velocity};
}

/* From -1/2 to 1/2: where one of several stands among them. */
static float spread_fraction(int index, int count)
{
    return count > 1 ? (float)index / (float)(count - 1) - 0.5f : 0;
}

/* Degrees clockwise from the volley's main direction. */
static float bullet_angle(const Volley *volley, int index)
{
    const PatternParams *params = volley->params;
    const float in_circle = 360 / (float)params->count;

    if (params->shape == PATTERN_SPIRAL)
        return in_circle * (float)index +
               params->turn * (float)(volley->number % VOLLEYS_PER_ROUND);
    const float swept = params->turn * (float)(volley->number % params->volleys);
    if (params->shape == PATTERN_RING) /* every other ring fills the gaps of the one before */
        return in_circle * ((float)index + (float)(volley->number % 2) / 2) + swept;
    return params->spread * spread_fraction(index, params->count) + swept;
}

static void fire_from_muzzle(ShooterState *state, const Volley *volley)
{
    const PatternParams *params = volley->params;
    const bool aims = params->shape == PATTERN_AIMED || params->shape == PATTERN_STREAM;
    const Vec2 below = vec_add(volley->muzzle, (Vec2){0, 1});
    const bool has_aim = aims && vec_length(vec_sub(volley->aim, volley->muzzle)) >= 1;
    const Vec2 velocity =
        velocity_toward(volley->muzzle, has_aim ? volley->aim : below, bullet_speed(state, params));

    for (int i = 0; i < params->count; i++) {
        const float degrees = params->angle + bullet_angle(volley, i);
        add_bullet(state, volley->muzzle,
                   vec_turned(velocity, volley->mirrored ? -degrees : degrees));
    }
}

static void drop_bullet(ShooterState *state, const Volley *volley, int column)
{
    const Vec2 fall = {0, bullet_speed(state, volley->params) * TICK_SECONDS / CELL_ASPECT};
    add_bullet(state, middle_of_cell(column, cell_of(volley->muzzle.y)), fall);
}

static void fire_rain(ShooterState *state, const Volley *volley)
{
    const int reach = (int)volley->params->spread / 2;
    for (int i = 0; i < volley->params->count; i++)
        drop_bullet(state, volley,
                    cell_of(volley->muzzle.x) + random_int(&state->random, -reach, reach));
}

static void fire_curtain(ShooterState *state, const Volley *volley)
{
    const int width = min_int((int)volley->params->spread, FIELD_COLUMNS);
    const int middle =
        cell_of(state->ship.position.x) + random_int(&state->random, -CURTAIN_REACH, CURTAIN_REACH);
    const int first_open = clamp_int(middle - width / 2, 0, FIELD_COLUMNS - width);

    for (int column = 0; column < FIELD_COLUMNS; column++)
        if (column < first_open || column >= first_open + width)
            drop_bullet(state, volley, column);
}

/* Those left of the middle fly mirrored, so that they part. */
static void launch(ShooterState *state, const ShooterStage *stage, const Volley *volley)
{
    const EnemyDef *def = &stage->enemy_defs[volley->launches];

    for (int i = 0; i < volley->params->count; i++) {
        const float offset = volley->params->spread * spread_fraction(i, volley->params->count);
        const EnemySpawn spawn = {.kind = volley->launches,
                                  .path = def->path,
                                  .position = vec_add(volley->muzzle, (Vec2){offset, 0}),
                                  .mirrored = offset == 0 ? volley->mirrored : offset < 0,
                                  .drops = (PowerUpKind)def->drops,
                                  .from_gun = volley->from_gun};
        shooter_enemy_launch(state, stage, spawn);
    }
}

static void fire(ShooterState *state, const ShooterStage *stage, const Volley *volley)
{
    const int shape = volley->params->shape;

    if (volley->params->count == 0 || !box_overlaps(cell_at(volley->muzzle), FIELD_BOX))
        return;
    if (shape == PATTERN_LAUNCH)
        launch(state, stage, volley);
    else if (shape == PATTERN_RAIN)
        fire_rain(state, volley);
    else if (shape == PATTERN_CURTAIN)
        fire_curtain(state, volley);
    else if (shape != PATTERN_LASER)
        fire_from_muzzle(state, volley);
}

static void tick_gun(ShooterState *state, const ShooterStage *stage, ShooterEnemy *enemy, int index)
{
    const GunState gun = shooter_gun_state(state, stage, enemy, index);
    const bool is_stream = gun.params->shape == PATTERN_STREAM;
    const Vec2 ship = box_center(cell_at(state->ship.position));

    if (gun.mode == GUN_FIRING && gun.params->shape == PATTERN_LASER &&
        shooter_ship_is_hit_by(state, stage, shooter_laser_cells(&gun)))
        shooter_ship_hurt(state);
    if (gun.volley == NO_INDEX)
        return;
    if (is_stream && gun.volley % gun.params->volleys == 0)
        enemy->aim = ship;

    const BulletPattern *pattern =
        &stage->patterns[stage->enemy_defs[enemy->kind].guns[index].pattern];
    fire(state, stage,
         &(Volley){gun.params, pattern->launches, gun.muzzle, is_stream ? enemy->aim : ship,
                   gun.volley, enemy->mirrored, true});
}

void shooter_guns_tick(ShooterState *state, const ShooterStage *stage)
{
    for (int i = 0; i < state->enemy_slots; i++) {
        ShooterEnemy *enemy = &state->enemies[i];
        for (int gun = 0; enemy->on_field && gun < stage->enemy_defs[enemy->kind].gun_count; gun++)
            tick_gun(state, stage, enemy, gun);
    }
}

/* The enemy comes by value, because what it launches may take its slot. */
void shooter_fire_death_pattern(ShooterState *state, const ShooterStage *stage, ShooterEnemy enemy)
{
    const int index = stage->enemy_defs[enemy.kind].death_pattern;
    if (index == NO_INDEX)
        return;

    const BulletPattern *pattern = &stage->patterns[index];
    fire(state, stage,
         &(Volley){&pattern->params[state->difficulty], pattern->launches,
                   box_center(cell_at(enemy.position)), box_center(cell_at(state->ship.position)),
                   0, enemy.mirrored, enemy.from_gun});
}

/* The cell that it leaves counts too, or it could trade places with the ship. */
static bool move_bullet(ShooterState *state, const ShooterStage *stage, EnemyBullet *bullet,
                        Box around_ship)
{
    const Vec2 before = bullet->position;
    bullet->position = vec_add(before, bullet->velocity);
    const Box cell = cell_at(bullet->position);

    if (box_overlaps(cell, around_ship) &&
        (shooter_ship_is_hit_by(state, stage, cell) ||
         shooter_ship_is_hit_by(state, stage, cell_at(before)))) {
        shooter_ship_hurt(state);
        return false;
    }
    return box_overlaps(cell, FIELD_BOX);
}

void shooter_bullets_tick(ShooterState *state, const ShooterStage *stage)
{
    const Box outline = shooter_ship_outline(state, stage);
    const Box around_ship = box_swept(box_swept(outline, (Vec2){-1, -1}), (Vec2){1, 1});

    for (int i = state->bullet_count - 1; i >= 0; i--)
        if (!move_bullet(state, stage, &state->bullets[i], around_ship))
            state->bullets[i] = state->bullets[--state->bullet_count];
}

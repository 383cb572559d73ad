#include "games/shooter/rules/pattern.h"

#include "games/shooter/rules/bullet.h"
#include "games/shooter/rules/enemy.h"

/* A spiral counts its volleys modulo this, which keeps its angle small enough to be exact. A turn
 * of whole degrees is back at its start by then. */
enum { VOLLEYS_PER_ROUND = 360 };

/* A bullet's shape tells how its volley moves. Any other pattern fires stars. */
static const BulletShape SHAPE_OF_PATTERN[PATTERN_FIGURE + 1] = {
    [PATTERN_RING] = BULLET_ORB,
    [PATTERN_SPIRAL] = BULLET_SWIRL,
    [PATTERN_STREAM] = BULLET_DART,
    [PATTERN_RAIN] = BULLET_DART,
};

/* Everything needed to fire one volley. */
typedef struct {
    const PatternParams *params;
    const BulletPattern *pattern;
    int owner; /* as in EnemyBullet */
    Vec2 muzzle, aim;
    int number;
    bool mirrored;
    bool from_gun; /* passed on to the enemies that it launches */
} Volley;

static float bullet_speed(const ShooterState *state, const PatternParams *params)
{
    const int percent = 100 + (state->intensity - 100) / INTENSITY_PER_BULLET_SPEED;
    return min_float(params->speed * (float)percent / 100,
                     params->shape == PATTERN_FIGURE ? FIGURE_SPEED_MAX : BULLET_SPEED_MAX);
}

static EnemyBullet bullet_of(const Volley *volley, Vec2 position, Vec2 velocity)
{
    return (EnemyBullet){.position = position,
                         .velocity = velocity,
                         .shape = (uint8_t)SHAPE_OF_PATTERN[volley->params->shape],
                         .owner = (int8_t)volley->owner};
}

/* The position of item `index` in a row of `count`, from -1/2 to 1/2. */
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

static float sway_angle(const Volley *volley)
{
    const int volleys = volley->params->volleys;
    return volley->params->sway *
           sine_degrees(360 * (float)(volley->number % volleys) / (float)volleys);
}

static void fire_figure(ShooterState *state, const Volley *volley, Vec2 velocity)
{
    const Figure *figure = &volley->pattern->figure;
    EnemyBullet bullet = bullet_of(volley, volley->muzzle, velocity);

    for (const FigureBullet *place = figure->bullets; place < figure->bullets + figure->count;
         place++) {
        const int column = place->column - figure->width / 2;
        bullet.column = (int8_t)(volley->mirrored ? -column : column);
        bullet.row = (int8_t)place->row;
        bullet.shape = place->shape;
        shooter_bullet_spawn(state, bullet);
    }
}

/* Fires a bullet, a figure or an arc of either, `degrees` off the main direction `ahead`. */
static void fire_arc(ShooterState *state, const Volley *volley, Vec2 ahead, float degrees)
{
    const int arc = volley->params->arc;

    for (int i = 0; i < arc; i++) {
        const float angle = degrees + ARC_STEP_DEGREES * (float)(arc - 1) * spread_fraction(i, arc);
        const Vec2 velocity = vec_turned(ahead, volley->mirrored ? -angle : angle);
        if (volley->params->shape == PATTERN_FIGURE)
            fire_figure(state, volley, velocity);
        else
            shooter_bullet_spawn(state, bullet_of(volley, volley->muzzle, velocity));
    }
}

static void fire_from_muzzle(ShooterState *state, const Volley *volley)
{
    const PatternParams *params = volley->params;
    const bool aims =
        params->aims || params->shape == PATTERN_AIMED || params->shape == PATTERN_STREAM;
    const Vec2 below = vec_add(volley->muzzle, (Vec2){0, 1});
    const bool has_aim = aims && vec_length(vec_sub(volley->aim, volley->muzzle)) >= 1;
    const Vec2 ahead =
        velocity_toward(volley->muzzle, has_aim ? volley->aim : below, bullet_speed(state, params));

    for (int i = 0; i < params->count; i++)
        fire_arc(state, volley, ahead,
                 params->angle + bullet_angle(volley, i) + sway_angle(volley));
}

static void drop_bullet(ShooterState *state, const Volley *volley, int column)
{
    const Vec2 fall = {0, bullet_speed(state, volley->params) * TICK_SECONDS / CELL_ASPECT};
    shooter_bullet_spawn(
        state, bullet_of(volley, middle_of_cell(column, cell_of(volley->muzzle.y)), fall));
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

/* Enemies launched left of the muzzle are mirrored, so that the group flies apart. */
static void launch(ShooterState *state, const ShooterStage *stage, const Volley *volley)
{
    const EnemyDef *def = &stage->enemy_defs[volley->pattern->launches];

    for (int i = 0; i < volley->params->count; i++) {
        const float offset = volley->params->spread * spread_fraction(i, volley->params->count);
        const EnemySpawn spawn = {.kind = volley->pattern->launches,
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

void shooter_fire_gun(ShooterState *state, const ShooterStage *stage, ShooterEnemy *enemy,
                      const GunState *gun)
{
    const bool is_stream = gun->params->shape == PATTERN_STREAM;
    const Vec2 ship = snap_to_cell(state->ship.position);

    if (is_stream && gun->volley % gun->params->volleys == 0)
        enemy->aim = ship;

    const Volley volley = {.params = gun->params,
                           .pattern = gun->pattern,
                           .owner = (int)(enemy - state->enemies),
                           .muzzle = gun->muzzle,
                           .aim = is_stream ? enemy->aim : ship,
                           .number = gun->volley,
                           .mirrored = enemy->mirrored,
                           .from_gun = true};
    fire(state, stage, &volley);
}

void shooter_fire_death_pattern(ShooterState *state, const ShooterStage *stage, ShooterEnemy enemy)
{
    const int index = stage->enemy_defs[enemy.kind].death_pattern;
    if (index == NO_INDEX)
        return;

    const BulletPattern *pattern = &stage->patterns[index];
    const Volley volley = {.params = &pattern->params[state->difficulty],
                           .pattern = pattern,
                           .owner = NO_INDEX,
                           .muzzle = snap_to_cell(enemy.position),
                           .aim = snap_to_cell(state->ship.position),
                           .mirrored = enemy.mirrored,
                           .from_gun = enemy.from_gun};
    fire(state, stage, &volley);
}

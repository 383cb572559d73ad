#include "games/shooter/rules/gun.h"

#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/sprite.h"

static int warning_ticks(const ShooterState *state, const ShooterStage *stage,
                         const ShooterEnemy *enemy, const PatternParams *params)
{
    const int ticks = seconds_to_ticks(params->warn);

    if (params->shape == PATTERN_LASER)
        return max_int(ticks, LASER_WARN_TICKS_MIN);
    if (shooter_enemy_belongs_to_boss(state, stage, enemy))
        return max_int(ticks, BOSS_GUN_WARN_TICKS_MIN);
    return ticks;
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
    const BulletPattern *pattern = &stage->patterns[mount->pattern];
    const PatternParams *params = &pattern->params[state->difficulty];
    const int clock = enemy->age - 1 - seconds_to_ticks(params->delay);
    GunState result = {.mode = GUN_IDLE, .params = params, .pattern = pattern, .volley = NO_INDEX};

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

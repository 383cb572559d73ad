#include "games/shooter/shooter_rig.h"

#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/hitbox.h"
#include "games/shooter/rules/powerup.h"

static Rig open_rig(Level *level, Start start)
{
    Play *play = only_play(&SHOOTER, level, start);
    return (Rig){play, (void *)play->state, (const ShooterStage *)level};
}

Rig shooter_rig(const char *text)
{
    return shooter_rig_from(text, usual_start(1));
}

Rig shooter_rig_from(const char *text, Start start)
{
    return open_rig(level_from_text(&SHOOTER, text), start);
}

Rig shooter_rig_file(const char *path, Start start)
{
    return open_rig(level_from_file(&SHOOTER, path), start);
}

void shooter_rig_run(Rig rig, int ticks)
{
    shooter_rig_run_with(rig, ticks, (Input){0});
}

void shooter_rig_run_with(Rig rig, int ticks, Input input)
{
    for (int i = 0; i < ticks; i++)
        play_apply_input(rig.play, input);
}

void shooter_rig_hold_fire(Rig rig)
{
    rig.state->ship.reload = INT32_MAX;
}

void shooter_rig_arm(Rig rig, ShipWeapon weapon, int power)
{
    rig.state->carry.gear[SHIP_GEAR_WEAPON] = (int)weapon;
    rig.state->carry.gear[SHIP_GEAR_POWER] = power;
}

static Vec2 beside_ship(Rig rig, int column, int row)
{
    return vec_add(rig.state->ship.position, (Vec2){(float)column, (float)row});
}

void shooter_rig_bullet(Rig rig, int column, int row)
{
    rig.state->bullets[rig.state->bullet_count++] =
        (EnemyBullet){.position = beside_ship(rig, column, row), .owner = NO_INDEX};
}

void shooter_rig_powerup(Rig rig, PowerUpKind kind)
{
    shooter_powerup_drop(rig.state, rig.state->ship.position, kind);
    shooter_rig_run(rig, 1);
}

ShooterEnemy *shooter_rig_enemy(Rig rig, const char *name, int column, int row)
{
    const ShooterStage *stage = rig.stage;
    const int kind =
        names_find(INLINE_NAMES_OF(stage->enemy_defs, stage->enemy_def_count), span_of(name));
    require(kind != NO_INDEX, "no enemy '%s'", name);

    const int path = stage->enemy_defs[kind].path;
    ShooterEnemy *enemy =
        shooter_enemy_spawn(rig.state, stage,
                            (EnemySpawn){.kind = kind,
                                         .path = path,
                                         .position = beside_ship(rig, column, row),
                                         .drops = (PowerUpKind)stage->enemy_defs[kind].drops});
    require(enemy, "no room for '%s'", name);
    enemy->leg = (uint8_t)stage->paths[path].leg_count; /* so that it stands still */
    return enemy;
}

int shooter_rig_enemy_count(Rig rig)
{
    return SHOOTER_ENEMIES_MAX - shooter_enemy_free_slots(rig.state);
}

const char *shooter_rig_picture(Rig rig)
{
    return picture_of(rig.play, FIELD_COLUMNS, FIELD_ROWS);
}

int shooter_rig_glyph_count(Rig rig, char glyph)
{
    int count = 0;
    for (const char *c = shooter_rig_picture(rig); *c; c++)
        count += *c == glyph;
    return count;
}

static bool is_near_field(Vec2 position)
{
    return fabsf(position.x) < 1000 && fabsf(position.y) < 1000;
}

void shooter_check_invariants(const Play *play)
{
    const ShooterState *state = (const void *)play->state;
    const ShooterStage *stage = (const ShooterStage *)play->level;
    const Box ship = shooter_ship_outline(state, stage);
    const int *gear = state->carry.gear;

    assert_in_range(state->carry.score, 0, SCORE_MAX);
    assert_in_range(state->carry.lives, state->pending_outcome != OUTCOME_LOST, LIVES_MAX);
    assert_in_range(gear[SHIP_GEAR_POWER], 1, stage->power_limit);
    assert_in_range(gear[SHIP_GEAR_BOMBS], 0, SHIP_BOMBS_MAX);
    assert_true(ship.min.x >= 0 && ship.max.x <= FIELD_COLUMNS && ship.max.y <= FIELD_ROWS);
    assert_true(ship.min.y >= 0 || state->pending_outcome == OUTCOME_WON);
    assert_true(state->boss == NO_INDEX || state->enemies[state->boss].alive);
    for (int i = 0; i < state->bullet_count; i++)
        assert_true(box_overlaps(cell_at(state->bullets[i].position), FIELD_BOX));
    for (int i = 0; i < state->enemy_slots; i++) {
        const ShooterEnemy *enemy = &state->enemies[i];
        assert_true(!enemy->alive || (enemy->hp > 0 && is_near_field(enemy->position)));
        assert_true(!enemy->alive || enemy->parent == NO_INDEX ||
                    state->enemies[enemy->parent].alive);
    }
}

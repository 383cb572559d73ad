#include "games/shooter/rules/enemy.h"

#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/hitbox.h"
#include "games/shooter/rules/sprite.h"

static int slot_of(const ShooterState *state, const ShooterEnemy *enemy)
{
    return (int)(enemy - state->enemies);
}

int shooter_enemy_free_slots(const ShooterState *state)
{
    int room = SHOOTER_ENEMIES_MAX;
    for (int i = 0; i < state->enemy_slots; i++)
        room -= state->enemies[i].alive;
    return room;
}

int shooter_enemy_full_hp(const ShooterState *state, const EnemyDef *def)
{
    return (int)((int64_t)def->hp * state->intensity * state->toughness / (100 * 100));
}

bool shooter_enemy_is_shielded(const ShooterStage *stage, const ShooterEnemy *enemy)
{
    const EnemyDef *def = &stage->enemy_defs[enemy->kind];
    const int closed = seconds_to_ticks(def->closed);
    return closed > 0 && enemy->age % (closed + seconds_to_ticks(def->open)) < closed;
}

void shooter_enemy_update_sprite(const ShooterState *state, const ShooterStage *stage,
                                 ShooterEnemy *enemy)
{
    const EnemyDef *def = &stage->enemy_defs[enemy->kind];
    const int frame = def->frames[state->ticks / ENEMY_FRAME_TICKS % def->frame_count];

    enemy->sprite = (uint8_t)(shooter_enemy_is_shielded(stage, enemy) ? def->closed_sprite : frame);
    enemy->cells = shooter_sprite_cells(stage, enemy->sprite, enemy->mirrored, enemy->position);
    enemy->on_field = enemy->wait == 0 && box_overlaps(enemy->cells, FIELD_BOX);
}

void shooter_part_follow_parent(const ShooterState *state, ShooterEnemy *part)
{
    const ShooterEnemy *parent = &state->enemies[part->parent];
    part->wait = parent->wait;
    part->position = middle_of_cell(cell_of(parent->position.x) + part->column,
                                    cell_of(parent->position.y) + part->row);
}

/* The caller must have checked that a slot is free. */
static ShooterEnemy *allocate_enemy(ShooterState *state, const ShooterStage *stage, int kind)
{
    int slot = 0;
    while (slot < state->enemy_slots && state->enemies[slot].alive)
        slot++;
    state->enemy_slots = max_int(state->enemy_slots, slot + 1);
    state->enemies[slot] =
        (ShooterEnemy){.hp = shooter_enemy_full_hp(state, &stage->enemy_defs[kind]),
                       .parent = NO_INDEX,
                       .kind = (uint8_t)kind,
                       .drops = (uint8_t)stage->enemy_defs[kind].drops,
                       .alive = true};
    return &state->enemies[slot];
}

void shooter_enemy_attach_parts(ShooterState *state, const ShooterStage *stage,
                                const ShooterEnemy *parent)
{
    const EnemyDef *def = &stage->enemy_defs[parent->kind];

    for (int i = 0; i < def->part_count && shooter_enemy_free_slots(state) > 0; i++) {
        const PartMount *mount = &def->parts[i];
        ShooterEnemy *part = allocate_enemy(state, stage, mount->kind);
        part->parent = (int16_t)slot_of(state, parent);
        part->column = (int16_t)(parent->mirrored ? -mount->column : mount->column);
        part->from_gun = parent->from_gun;
        part->row = (int16_t)mount->row;
        part->mirrored = mount->mirrored != parent->mirrored;
        shooter_part_follow_parent(state, part);
        shooter_enemy_update_sprite(state, stage, part);
    }
}

ShooterEnemy *shooter_enemy_spawn(ShooterState *state, const ShooterStage *stage, EnemySpawn spawn)
{
    if (shooter_enemy_free_slots(state) <= stage->enemy_defs[spawn.kind].part_count)
        return NULL;

    ShooterEnemy *enemy = allocate_enemy(state, stage, spawn.kind);
    enemy->position = spawn.position;
    enemy->path = (uint8_t)spawn.path;
    enemy->mirrored = spawn.mirrored;
    enemy->wait = spawn.wait;
    enemy->from_gun = spawn.from_gun;
    enemy->drops = (uint8_t)spawn.drops;
    shooter_enemy_update_sprite(state, stage, enemy);
    shooter_enemy_attach_parts(state, stage, enemy);
    return enemy;
}

static bool is_part_of(const ShooterState *state, const ShooterEnemy *part,
                       const ShooterEnemy *parent)
{
    return part->alive && part->parent == slot_of(state, parent);
}

static void remove_enemy(ShooterState *state, const ShooterStage *stage, ShooterEnemy *enemy,
                         bool explodes)
{
    if (explodes && enemy->on_field)
        shooter_show_enemy_death(&state->effects, stage, enemy);
    enemy->alive = enemy->on_field = false;
    for (int i = 0; i < state->bullet_count; i++)
        if (state->bullets[i].owner == slot_of(state, enemy))
            state->bullets[i].owner = NO_INDEX;
    if (state->boss == slot_of(state, enemy))
        state->boss = NO_INDEX;
}

static void remove_with_parts(ShooterState *state, const ShooterStage *stage, ShooterEnemy *enemy,
                              bool explodes)
{
    for (int i = 0; i < state->enemy_slots; i++)
        if (is_part_of(state, &state->enemies[i], enemy))
            remove_enemy(state, stage, &state->enemies[i], explodes);
    remove_enemy(state, stage, enemy, explodes);
}

void shooter_enemy_remove(ShooterState *state, const ShooterStage *stage, ShooterEnemy *enemy)
{
    remove_with_parts(state, stage, enemy, false);
}

void shooter_enemy_explode(ShooterState *state, const ShooterStage *stage, ShooterEnemy *enemy)
{
    remove_with_parts(state, stage, enemy, true);
}

void shooter_enemies_explode_all(ShooterState *state, const ShooterStage *stage)
{
    for (int i = 0; i < state->enemy_slots; i++)
        if (state->enemies[i].alive)
            remove_enemy(state, stage, &state->enemies[i], true);
}

void shooter_enemy_launch(ShooterState *state, const ShooterStage *stage, EnemySpawn spawn)
{
    ShooterEnemy *enemy = shooter_enemy_spawn(state, stage, spawn);

    for (int i = 0; enemy && enemy->alive && i < state->enemy_slots; i++) {
        const ShooterEnemy *piece = &state->enemies[i];
        if ((piece == enemy || is_part_of(state, piece, enemy)) &&
            shooter_ship_is_near(state, piece->cells))
            remove_with_parts(state, stage, enemy, false);
    }
}

bool shooter_enemy_has_part_on_field(const ShooterState *state, const ShooterEnemy *parent)
{
    for (int i = 0; i < state->enemy_slots; i++)
        if (is_part_of(state, &state->enemies[i], parent) && state->enemies[i].on_field)
            return true;
    return false;
}

static bool is_destructible(const ShooterStage *stage, const ShooterEnemy *enemy)
{
    return enemy->alive && !stage->enemy_defs[enemy->kind].armored;
}

bool shooter_enemies_remain(const ShooterState *state, const ShooterStage *stage)
{
    for (int i = 0; i < state->enemy_slots; i++)
        if (is_destructible(stage, &state->enemies[i]))
            return true;
    return false;
}

bool shooter_enemy_is_immune(const ShooterState *state, const ShooterStage *stage,
                             const ShooterEnemy *enemy)
{
    const EnemyDef *def = &stage->enemy_defs[enemy->kind];

    if (def->armored ||
        (shooter_enemy_belongs_to_boss(state, stage, enemy) && state->phase_intro > 0))
        return true;
    for (int i = 0; def->guarded && i < state->enemy_slots; i++)
        if (is_part_of(state, &state->enemies[i], enemy) &&
            is_destructible(stage, &state->enemies[i]))
            return true;
    return false;
}

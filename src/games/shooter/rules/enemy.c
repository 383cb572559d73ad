#include "games/shooter/rules/enemy.h"

#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/gun.h"
#include "games/shooter/rules/path.h"
#include "games/shooter/rules/powerup.h"
#include "games/shooter/rules/ship.h"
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
    return def->hp * state->intensity / 100;
}

int shooter_multiplier(const ShooterState *state)
{
    return min_int(1 + state->chain / KILLS_PER_MULTIPLIER, CHAIN_MULTIPLIER_MAX);
}

bool shooter_enemy_is_shielded(const ShooterStage *stage, const ShooterEnemy *enemy)
{
    const EnemyDef *def = &stage->enemy_defs[enemy->kind];
    const int closed = seconds_to_ticks(def->closed);
    return closed > 0 && enemy->age % (closed + seconds_to_ticks(def->open)) < closed;
}

/* Settles the sprite and the cells, which both the rules and the picture go by. */
static void shooter_enemy_update_sprite(const ShooterState *state, const ShooterStage *stage,
                                        ShooterEnemy *enemy)
{
    const EnemyDef *def = &stage->enemy_defs[enemy->kind];
    const int frame = def->frames[state->ticks / ENEMY_FRAME_TICKS % def->frame_count];

    enemy->sprite = (uint8_t)(shooter_enemy_is_shielded(stage, enemy) ? def->closed_sprite : frame);
    enemy->cells = shooter_sprite_cells(stage, enemy->sprite, enemy->mirrored, enemy->position);
    enemy->on_field = enemy->wait == 0 && box_overlaps(enemy->cells, FIELD_BOX);
}

static void follow_parent(const ShooterState *state, ShooterEnemy *part)
{
    const ShooterEnemy *parent = &state->enemies[part->parent];
    part->wait = parent->wait;
    part->position = middle_of_cell(cell_of(parent->position.x) + part->column,
                                    cell_of(parent->position.y) + part->row);
}

/* There must be room. */
static ShooterEnemy *allocate_enemy(ShooterState *state, const ShooterStage *stage, int kind)
{
    int slot = 0;
    while (state->enemies[slot].alive)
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

static void attach_parts(ShooterState *state, const ShooterStage *stage, const ShooterEnemy *parent)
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
        follow_parent(state, part);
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
    attach_parts(state, stage, enemy);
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

static bool has_part_on_field(const ShooterState *state, const ShooterEnemy *parent)
{
    for (int i = 0; i < state->enemy_slots; i++)
        if (is_part_of(state, &state->enemies[i], parent) && state->enemies[i].on_field)
            return true;
    return false;
}

/* A tap of a key is no faster than a tracker, so one whose laser is lit must not follow. */
static Vec2 target_of(const ShooterState *state, const ShooterStage *stage,
                      const ShooterEnemy *enemy)
{
    const FlightPath *path = &stage->paths[enemy->path];
    const bool tracks = enemy->leg < path->leg_count && path->legs[enemy->leg].kind == LEG_TRACK;

    for (int i = 0; tracks && i < stage->enemy_defs[enemy->kind].gun_count; i++) {
        const GunState gun = shooter_gun_state(state, stage, enemy, i);
        if (gun.mode != GUN_IDLE && gun.params->shape == PATTERN_LASER)
            return enemy->position;
    }
    return state->ship.position;
}

static void fly(ShooterState *state, const ShooterStage *stage, ShooterEnemy *enemy)
{
    if (enemy->wait > 0) {
        enemy->wait--;
        return;
    }
    shooter_follow_path(enemy, &stage->paths[enemy->path], target_of(state, stage, enemy));
    shooter_enemy_update_sprite(state, stage, enemy);
    if (enemy->on_field)
        enemy->offscreen_ticks = ENEMY_OFFSCREEN_TICKS; /* so that it goes as soon as it has left */
    else if (enemy->offscreen_ticks < ENEMY_OFFSCREEN_TICKS)
        enemy->offscreen_ticks++;
    else if (!has_part_on_field(state, enemy))
        remove_with_parts(state, stage, enemy, false);
}

static void age_enemy(ShooterState *state, const ShooterStage *stage, ShooterEnemy *enemy)
{
    const int fuse = seconds_to_ticks(stage->enemy_defs[enemy->kind].fuse);

    enemy->flash = (uint8_t)max_int(enemy->flash - 1, 0);
    enemy->age += state->phase_intro == 0;
    if (fuse > 0 && enemy->age >= fuse) {
        remove_with_parts(state, stage, enemy, true);
        shooter_fire_death_pattern(state, stage, *enemy);
    }
}

void shooter_enemies_tick(ShooterState *state, const ShooterStage *stage)
{
    count_down(&state->phase_intro);
    for (int i = 0; i < state->enemy_slots; i++) {
        ShooterEnemy *enemy = &state->enemies[i];
        if (enemy->on_field)
            age_enemy(state, stage, enemy);
        if (enemy->alive && enemy->parent == NO_INDEX)
            fly(state, stage, enemy);
    }
    for (int i = 0; i < state->enemy_slots; i++) {
        ShooterEnemy *enemy = &state->enemies[i];
        if (enemy->alive && enemy->parent != NO_INDEX) {
            follow_parent(state, enemy);
            shooter_enemy_update_sprite(state, stage, enemy);
        }
    }
    while (state->enemy_slots > 0 && !state->enemies[state->enemy_slots - 1].alive)
        state->enemy_slots--;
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
    const bool is_of_boss = state->boss != NO_INDEX && (def->boss || enemy->parent == state->boss);

    if (def->armored || (is_of_boss && state->phase_intro > 0))
        return true;
    for (int i = 0; def->guarded && i < state->enemy_slots; i++)
        if (is_part_of(state, &state->enemies[i], enemy) &&
            is_destructible(stage, &state->enemies[i]))
            return true;
    return false;
}

void shooter_begin_phase_intro(ShooterState *state)
{
    state->phase_intro = PHASE_INTRO_TICKS;
    state->bullet_count = 0;
    /* Every gun starts over, so that none resumes past its warning. */
    for (int i = 0; i < state->enemy_slots; i++)
        state->enemies[i].age = 0;
    shooter_show_banner(&state->effects, BANNER_PHASE, state->enemies[state->boss].kind);
}

static void begin_next_phase(ShooterState *state, const ShooterStage *stage, ShooterEnemy *boss)
{
    const int next = stage->enemy_defs[boss->kind].next_phase;
    const EnemyDef *def = &stage->enemy_defs[next];

    shooter_show_blast(&state->effects, boss->position, BLAST_INK);
    boss->kind = (uint8_t)next;
    boss->hp = shooter_enemy_full_hp(state, def);
    boss->drops = (uint8_t)def->drops;
    boss->path = (uint8_t)def->path;
    boss->leg = 0;
    boss->leg_ticks = 0;
    attach_parts(state, stage, boss);
    shooter_begin_phase_intro(state);
}

/* A boss takes its escort and its bullets with it. */
static void clear_field(ShooterState *state, const ShooterStage *stage)
{
    state->bullet_count = 0;
    for (int i = 0; i < state->enemy_slots; i++)
        if (state->enemies[i].alive)
            remove_enemy(state, stage, &state->enemies[i], true);
}

static void destroy(ShooterState *state, const ShooterStage *stage, ShooterEnemy *enemy)
{
    const EnemyDef *def = &stage->enemy_defs[enemy->kind];

    if (!enemy->from_gun)
        carry_add_score(&state->carry, def->score * shooter_multiplier(state));
    state->kills++;
    state->chain += stage->chains;
    state->best_chain = max_int(state->best_chain, state->chain);
    if (def->boss) {
        clear_field(state, stage);
        return;
    }
    remove_with_parts(state, stage, enemy, true);
    if (def->fuse == 0)
        shooter_fire_death_pattern(state, stage, *enemy);
}

bool shooter_enemy_damage(ShooterState *state, const ShooterStage *stage, ShooterEnemy *enemy,
                          int damage)
{
    if (shooter_enemy_is_immune(state, stage, enemy))
        return false;

    enemy->flash = ENEMY_FLASH_TICKS;
    state->damage_done += min_int(damage, enemy->hp);
    enemy->hp -= damage;
    if (enemy->hp > 0)
        return true;
    shooter_powerup_drop(state, enemy->position, (PowerUpKind)enemy->drops);
    if (stage->enemy_defs[enemy->kind].next_phase != NO_INDEX)
        begin_next_phase(state, stage, enemy);
    else
        destroy(state, stage, enemy);
    return true;
}

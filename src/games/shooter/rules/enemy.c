#include "games/shooter/rules/enemy.h"

#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/gun.h"
#include "games/shooter/rules/path.h"
#include "games/shooter/rules/powerup.h"
#include "games/shooter/rules/ship.h"
#include "games/shooter/rules/sprite.h"

static int slot_of(const Battle *battle, const Enemy *enemy)
{
    return (int)(enemy - battle->enemies);
}

int shooter_enemy_room(const Battle *battle)
{
    int room = ENEMIES_MAX;
    for (int i = 0; i < battle->enemy_slots; i++)
        room -= battle->enemies[i].alive;
    return room;
}

int shooter_enemy_full_hp(const Battle *battle, const Kind *kind)
{
    return kind->hp * battle->heat / 100;
}

int shooter_multiplier(const Battle *battle)
{
    return min_int(1 + battle->chain / KILLS_PER_MULTIPLE, MULTIPLIER_MAX);
}

bool shooter_enemy_is_shielded(const Stage *stage, const Enemy *enemy)
{
    const Kind *kind = &stage->kinds[enemy->kind];
    const int closed = ticks_in(kind->closed);
    return closed > 0 && enemy->age % (closed + ticks_in(kind->open)) < closed;
}

/* Settles the sprite and the cells, which both the rules and the picture go by. */
static void take_shape(const Battle *battle, const Stage *stage, Enemy *enemy)
{
    const Kind *kind = &stage->kinds[enemy->kind];
    const int frame = kind->frames[battle->ticks / FRAME_TICKS % kind->frame_count];

    enemy->sprite =
        (uint8_t)(shooter_enemy_is_shielded(stage, enemy) ? kind->closed_sprite : frame);
    enemy->cells = shooter_sprite_cells(stage, enemy->sprite, enemy->mirrored, enemy->position);
    enemy->present = enemy->wait == 0 && box_overlaps(enemy->cells, FIELD_BOX);
}

static void follow_owner(const Battle *battle, Enemy *part)
{
    const Enemy *owner = &battle->enemies[part->owner];
    part->wait = owner->wait;
    part->position = middle_of_cell(cell_of(owner->position.x) + part->column,
                                    cell_of(owner->position.y) + part->row);
}

/* There must be room. */
static Enemy *take_slot(Battle *battle, const Stage *stage, int kind)
{
    int slot = 0;
    while (battle->enemies[slot].alive)
        slot++;
    battle->enemy_slots = max_int(battle->enemy_slots, slot + 1);
    battle->enemies[slot] = (Enemy){.hp = shooter_enemy_full_hp(battle, &stage->kinds[kind]),
                                    .owner = NONE,
                                    .kind = (uint8_t)kind,
                                    .drops = (uint8_t)stage->kinds[kind].drops,
                                    .alive = true};
    return &battle->enemies[slot];
}

static void attach_parts(Battle *battle, const Stage *stage, const Enemy *owner)
{
    const Kind *kind = &stage->kinds[owner->kind];

    for (int i = 0; i < kind->part_count && shooter_enemy_room(battle) > 0; i++) {
        const Part *plan = &kind->parts[i];
        Enemy *part = take_slot(battle, stage, plan->kind);
        part->owner = (int16_t)slot_of(battle, owner);
        part->column = (int16_t)(owner->mirrored ? -plan->column : plan->column);
        part->bred = owner->bred;
        part->row = (int16_t)plan->row;
        part->mirrored = plan->mirrored != owner->mirrored;
        follow_owner(battle, part);
        take_shape(battle, stage, part);
    }
}

Enemy *shooter_enemy_add(Battle *battle, const Stage *stage, Arrival arrival)
{
    if (shooter_enemy_room(battle) <= stage->kinds[arrival.kind].part_count)
        return NULL;

    Enemy *enemy = take_slot(battle, stage, arrival.kind);
    enemy->position = arrival.position;
    enemy->path = (uint8_t)arrival.path;
    enemy->mirrored = arrival.mirrored;
    enemy->wait = arrival.wait;
    enemy->bred = arrival.bred;
    enemy->drops = (uint8_t)arrival.drops;
    take_shape(battle, stage, enemy);
    attach_parts(battle, stage, enemy);
    return enemy;
}

static bool is_part_of(const Battle *battle, const Enemy *part, const Enemy *owner)
{
    return part->alive && part->owner == slot_of(battle, owner);
}

static void vanish(Battle *battle, const Stage *stage, Enemy *enemy, bool explodes)
{
    if (explodes && enemy->present)
        shooter_show_wreck(&battle->effects, stage, enemy);
    enemy->alive = enemy->present = false;
    if (battle->boss == slot_of(battle, enemy))
        battle->boss = NONE;
}

static void remove_with_parts(Battle *battle, const Stage *stage, Enemy *enemy, bool explodes)
{
    for (int i = 0; i < battle->enemy_slots; i++)
        if (is_part_of(battle, &battle->enemies[i], enemy))
            vanish(battle, stage, &battle->enemies[i], explodes);
    vanish(battle, stage, enemy, explodes);
}

void shooter_enemy_launch(Battle *battle, const Stage *stage, Arrival arrival)
{
    Enemy *enemy = shooter_enemy_add(battle, stage, arrival);

    for (int i = 0; enemy && enemy->alive && i < battle->enemy_slots; i++) {
        const Enemy *piece = &battle->enemies[i];
        if ((piece == enemy || is_part_of(battle, piece, enemy)) &&
            shooter_ship_is_near(battle, piece->cells))
            remove_with_parts(battle, stage, enemy, false);
    }
}

static bool shows_any_part(const Battle *battle, const Enemy *owner)
{
    for (int i = 0; i < battle->enemy_slots; i++)
        if (is_part_of(battle, &battle->enemies[i], owner) && battle->enemies[i].present)
            return true;
    return false;
}

/* A tap of a key is no faster than a tracker, so one whose laser is lit must not follow. */
static Vec2 quarry_of(const Battle *battle, const Stage *stage, const Enemy *enemy)
{
    const Path *path = &stage->paths[enemy->path];
    const bool tracks = enemy->leg < path->leg_count && path->legs[enemy->leg].kind == LEG_TRACK;

    for (int i = 0; tracks && i < stage->kinds[enemy->kind].gun_count; i++) {
        const GunState gun = shooter_gun_state(battle, stage, enemy, i);
        if (gun.mode != GUN_RESTING && gun.attack->shape == SHAPE_LASER)
            return enemy->position;
    }
    return battle->ship.position;
}

static void fly(Battle *battle, const Stage *stage, Enemy *enemy)
{
    if (enemy->wait > 0) {
        enemy->wait--;
        return;
    }
    shooter_fly(enemy, &stage->paths[enemy->path], quarry_of(battle, stage, enemy));
    take_shape(battle, stage, enemy);
    if (enemy->present)
        enemy->stray_ticks = STRAY_TICKS; /* so that it goes as soon as it has left */
    else if (enemy->stray_ticks < STRAY_TICKS)
        enemy->stray_ticks++;
    else if (!shows_any_part(battle, enemy))
        remove_with_parts(battle, stage, enemy, false);
}

static void grow_older(Battle *battle, const Stage *stage, Enemy *enemy)
{
    const int fuse = ticks_in(stage->kinds[enemy->kind].fuse);

    enemy->flash = (uint8_t)max_int(enemy->flash - 1, 0);
    enemy->age += battle->truce == 0;
    if (fuse > 0 && enemy->age >= fuse) {
        remove_with_parts(battle, stage, enemy, true);
        shooter_fire_parting(battle, stage, *enemy);
    }
}

void shooter_enemies_tick(Battle *battle, const Stage *stage)
{
    count_down(&battle->truce);
    for (int i = 0; i < battle->enemy_slots; i++) {
        Enemy *enemy = &battle->enemies[i];
        if (enemy->present)
            grow_older(battle, stage, enemy);
        if (enemy->alive && enemy->owner == NONE)
            fly(battle, stage, enemy);
    }
    for (int i = 0; i < battle->enemy_slots; i++) {
        Enemy *enemy = &battle->enemies[i];
        if (enemy->alive && enemy->owner != NONE) {
            follow_owner(battle, enemy);
            take_shape(battle, stage, enemy);
        }
    }
    while (battle->enemy_slots > 0 && !battle->enemies[battle->enemy_slots - 1].alive)
        battle->enemy_slots--;
}

static bool is_destructible(const Stage *stage, const Enemy *enemy)
{
    return enemy->alive && !stage->kinds[enemy->kind].armored;
}

bool shooter_enemies_remain(const Battle *battle, const Stage *stage)
{
    for (int i = 0; i < battle->enemy_slots; i++)
        if (is_destructible(stage, &battle->enemies[i]))
            return true;
    return false;
}

bool shooter_enemy_is_immune(const Battle *battle, const Stage *stage, const Enemy *enemy)
{
    const Kind *kind = &stage->kinds[enemy->kind];
    const bool is_of_boss = battle->boss != NONE && (kind->boss || enemy->owner == battle->boss);

    if (kind->armored || (is_of_boss && battle->truce > 0))
        return true;
    for (int i = 0; kind->guarded && i < battle->enemy_slots; i++)
        if (is_part_of(battle, &battle->enemies[i], enemy) &&
            is_destructible(stage, &battle->enemies[i]))
            return true;
    return false;
}

void shooter_announce_phase(Battle *battle)
{
    battle->truce = TRUCE_TICKS;
    battle->bullet_count = 0;
    /* Every gun starts over, so that none resumes past its warning. */
    for (int i = 0; i < battle->enemy_slots; i++)
        battle->enemies[i].age = 0;
    shooter_show_banner(&battle->effects, BANNER_PHASE, battle->enemies[battle->boss].kind);
}

static void begin_next_phase(Battle *battle, const Stage *stage, Enemy *boss)
{
    const int next = stage->kinds[boss->kind].next_phase;
    const Kind *kind = &stage->kinds[next];

    shooter_show_blast(&battle->effects, boss->position, FIRE_INK);
    boss->kind = (uint8_t)next;
    boss->hp = shooter_enemy_full_hp(battle, kind);
    boss->drops = (uint8_t)kind->drops;
    boss->path = (uint8_t)kind->path;
    boss->leg = 0;
    boss->leg_ticks = 0;
    attach_parts(battle, stage, boss);
    shooter_announce_phase(battle);
}

/* A boss takes its escort and its bullets with it. */
static void clear_the_sky(Battle *battle, const Stage *stage)
{
    battle->bullet_count = 0;
    for (int i = 0; i < battle->enemy_slots; i++)
        if (battle->enemies[i].alive)
            vanish(battle, stage, &battle->enemies[i], true);
}

static void destroy(Battle *battle, const Stage *stage, Enemy *enemy)
{
    const Kind *kind = &stage->kinds[enemy->kind];

    if (!enemy->bred)
        carry_add_score(&battle->carry, kind->score * shooter_multiplier(battle));
    battle->kills++;
    battle->chain += stage->chains;
    battle->best_chain = max_int(battle->best_chain, battle->chain);
    if (kind->boss) {
        clear_the_sky(battle, stage);
        return;
    }
    remove_with_parts(battle, stage, enemy, true);
    if (kind->fuse == 0)
        shooter_fire_parting(battle, stage, *enemy);
}

bool shooter_enemy_damage(Battle *battle, const Stage *stage, Enemy *enemy, int damage)
{
    if (shooter_enemy_is_immune(battle, stage, enemy))
        return false;

    enemy->flash = FLASH_TICKS;
    battle->damage_done += min_int(damage, enemy->hp);
    enemy->hp -= damage;
    if (enemy->hp > 0)
        return true;
    shooter_pack_drop(battle, enemy->position, (Supply)enemy->drops);
    if (stage->kinds[enemy->kind].next_phase != NONE)
        begin_next_phase(battle, stage, enemy);
    else
        destroy(battle, stage, enemy);
    return true;
}

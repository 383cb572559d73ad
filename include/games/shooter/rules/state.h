/* The state of a stage in play. Things move by fractions of a cell, but collide as the whole cells
 * in which they are drawn, so what hits is what was seen. */
#ifndef GAMES_SHOOTER_RULES_STATE_H
#define GAMES_SHOOTER_RULES_STATE_H

#include "games/shooter/level/stage.h"
#include "games/shooter/rules/tuning.h"
#include "world/collision.h"
#include "world/particles.h"

/* While a pool is full, the waves wait and the guns hold their fire. */
enum { ENEMIES_MAX = 64, BULLETS_MAX = 512, SHOTS_MAX = 32, PACKS_MAX = 16 };

enum { WRECKS_MAX = 8 };

/* The places in a carry's gear. */
enum { GEAR_WEAPON, GEAR_POWER, GEAR_BOMBS, GEAR_SHIELD };

/* Each but the first has the number of the supply that gives it. */
typedef enum {
    WEAPON_SINGLE,
    WEAPON_DOUBLE = SUPPLY_DOUBLE,
    WEAPON_SPREAD = SUPPLY_SPREAD,
    WEAPON_BEAM = SUPPLY_BEAM,
    WEAPON_HOMING = SUPPLY_HOMING,
    WEAPON_COUNT,
} Weapon;

typedef struct {
    Vec2 position;                        /* of the H */
    int invincible, reload, ram, bombing; /* ticks left */
} Ship;

/* All velocities are in cells a tick. */
typedef struct {
    Vec2 position, velocity;
} Bullet;

typedef struct {
    Vec2 position, velocity;
    uint64_t pierced; /* a bit for each enemy's slot */
    uint8_t weapon, power, age;
} Shot;

typedef struct {
    Vec2 position, velocity;
    Vec2 aim;  /* where the ship was when a stream began */
    Box cells; /* around its sprite */
    int hp;
    int age;  /* ticks on the field in this phase: the clock of its guns, shield and fuse */
    int wait; /* ticks until it sets out */
    int leg_ticks;
    int16_t stray_ticks;
    int16_t owner;       /* the slot of the enemy that it is part of, or NONE */
    int16_t column, row; /* from that owner */
    uint8_t kind, path, leg, sprite, drops, flash;
    bool alive, mirrored;
    bool bred;    /* by a gun, which never runs out: so it pays no score */
    bool present; /* some of it is on the field */
} Enemy;

typedef struct {
    Vec2 position;
    Supply supply;
} Pack;

/* Decoration: what is left of an enemy, for a moment. */
typedef struct {
    Vec2 position;
    int sprite; /* NONE for a plain blast */
    int ticks_left, ticks;
    bool mirrored;
    Ink ink;
} Wreck;

typedef enum { BANNER_SAYING, BANNER_BOSS, BANNER_PHASE, BANNER_CLEAR } BannerKind;

/* Decoration too. */
typedef struct {
    int64_t travel; /* of the backdrop, in percent of a tick at full speed */
    BannerKind banner;
    int banner_subject, banner_ticks;
    Supply notice;
    int notice_ticks;
    Vec2 impact, bomb_center;
    int impact_ticks;
    bool impact_harmed;
    Wreck wrecks[WRECKS_MAX];
    Particles particles;
} Effects;

typedef struct {
    Outcome outcome, coming_outcome;
    int ending; /* ticks until the coming outcome */
    int ticks;
    Difficulty difficulty;
    int heat; /* percent */
    Random random;
    Carry carry;

    int cue, last_cue, cue_ticks;
    int boss;  /* its slot, or NONE */
    int truce; /* ticks left in which a phase is announced: nothing fires, and the boss is safe */
    bool boss_reached;

    int hits_taken, kills, chain, best_chain, bonus, packs_caught;
    int64_t damage_done;

    Ship ship;
    Effects effects;
    int enemy_slots; /* no enemy lives past these */
    int shot_count, pack_count, bullet_count;
    Enemy enemies[ENEMIES_MAX];
    Shot shots[SHOTS_MAX];
    Pack packs[PACKS_MAX];
    Bullet bullets[BULLETS_MAX];
} Battle;

#define FIELD_BOX ((Box){{0, 0}, {FIELD_COLUMNS, FIELD_ROWS}})

/* Whole cells, counted from the one that holds `position`. */
static inline Box cells_at(Vec2 position, int left, int top, int width, int height)
{
    const Vec2 corner = {(float)(cell_of(position.x) + left), (float)(cell_of(position.y) + top)};
    return box_at(corner, (Vec2){(float)width, (float)height});
}

static inline Box cell_at(Vec2 position)
{
    return cells_at(position, 0, 0, 1, 1);
}

static inline Vec2 middle_of_cell(int column, int row)
{
    return (Vec2){(float)column + 0.5f, (float)row + 0.5f};
}

/* A velocity from one point toward another, at a speed in columns a second. */
static inline Vec2 velocity_toward(Vec2 from, Vec2 to, float speed)
{
    return vec_resized(vec_sub(to, from), speed * TICK_SECONDS);
}

static inline void count_down(int *ticks)
{
    *ticks -= *ticks > 0;
}

#endif

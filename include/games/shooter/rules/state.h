/* The state of a stage in play. Things move by fractions of a cell, but collide as the whole cells
 * in which they are drawn, so what hits is what was seen. */
#ifndef GAMES_SHOOTER_RULES_STATE_H
#define GAMES_SHOOTER_RULES_STATE_H

#include "engine/rules.h"
#include "games/shooter/level/stage.h"
#include "games/shooter/rules/cells.h"
#include "games/shooter/rules/tuning.h"
#include "world/particles.h"

/* While a pool is full, the waves wait and the guns hold their fire. */
enum {

    ENEMY_BULLETS_MAX = 512,
    PLAYER_SHOTS_MAX = 32,
    POWERUPS_MAX = 16
};

enum { SHOOTER_EXPLOSIONS_MAX = 8 };

/* The places in a carry's gear. */
enum { SHIP_GEAR_WEAPON, SHIP_GEAR_POWER, SHIP_GEAR_BOMBS, SHIP_GEAR_SHIELD };

/* Each but the first has the number of the supply that gives it. */
typedef enum {
    WEAPON_SINGLE,
    WEAPON_DOUBLE = POWERUP_DOUBLE,
    WEAPON_SPREAD = POWERUP_SPREAD,
    WEAPON_BEAM = POWERUP_BEAM,
    WEAPON_HOMING = POWERUP_HOMING,
    WEAPON_COUNT,
} ShipWeapon;

typedef struct {
    Vec2 position;                                    /* of the H */
    int invincible, reload, ram_cooldown, bomb_ticks; /* ticks left */
} Ship;

/* All velocities are in cells a tick. */
typedef struct {
    Vec2 position, velocity;
} EnemyBullet;

typedef struct {
    Vec2 position, velocity;
    uint64_t pierced; /* a bit for each enemy's slot */
    uint8_t weapon, power, age;
} PlayerShot;

typedef struct {
    Vec2 position, velocity;
    Vec2 aim;  /* where the ship was when a stream began */
    Box cells; /* around its sprite */
    int hp;
    int age;  /* ticks on the field in this phase: the clock of its guns, shield and fuse */
    int wait; /* ticks until it sets out */
    int leg_ticks;
    int16_t offscreen_ticks;
    int16_t parent;      /* the slot of the enemy that it is part of, or NONE */
    int16_t column, row; /* from that owner */
    uint8_t kind, path, leg, sprite, drops, flash;
    bool alive, mirrored;
    bool from_gun; /* by a gun, which never runs out: so it pays no score */
    bool on_field; /* some of it is on the field */
} ShooterEnemy;

typedef struct {
    Vec2 position;
    PowerUpKind kind;
} PowerUp;

enum { FIREWORK_VARIANTS = 4 };

/* The cause of an explosion or a particle. The drawing code picks a colour for each. */
typedef enum {
    EXPLOSION_KILL, /* an enemy, a boss's phase or a life was lost */
    EXPLOSION_SHIP_DEBRIS,
    EXPLOSION_FIREWORK, /* the first of the variants */

} ExplosionKind;

/* A small blast, or a large sprite that crumbles. */
typedef struct {
    Vec2 position;
    int sprite; /* NONE for a plain blast */
    int ticks_left, ticks;
    bool mirrored;
    uint8_t kind; /* an ExplosionKind */
} ShooterExplosion;

typedef enum { BANNER_MESSAGE, BANNER_BOSS, BANNER_PHASE, BANNER_CLEAR } StageBanner;

/* Decoration too. */
typedef struct {
    int64_t travel; /* of the backdrop, in percent of a tick at full speed */
    StageBanner banner;
    int banner_subject, banner_ticks;
    PowerUpKind notice;
    int notice_ticks;
    Vec2 impact, bomb_center;
    int impact_ticks;
    bool impact_harmed;
    ShooterExplosion explosions[SHOOTER_EXPLOSIONS_MAX];
    Particles particles;
} ShooterEffects;

typedef struct {
    Outcome outcome, pending_outcome;
    int outro_ticks; /* ticks until the coming outcome */
    int ticks;
    Difficulty difficulty;
    int intensity; /* percent */
    Random random;
    Carry carry;

    int step, end_step, step_ticks;
    int boss;        /* its slot, or NONE */
    int phase_intro; /* ticks left in which a phase is announced: nothing fires, and the boss is
                        safe */
    bool boss_reached;

    int hits_taken, kills, chain, best_chain, bonus, powerups_collected;
    int64_t damage_done;

    Ship ship;
    ShooterEffects effects;
    int enemy_slots; /* no enemy lives past these */
    int shot_count, powerup_count, bullet_count;
    ShooterEnemy enemies[SHOOTER_ENEMIES_MAX];
    PlayerShot shots[PLAYER_SHOTS_MAX];
    PowerUp powerups[POWERUPS_MAX];
    EnemyBullet bullets[ENEMY_BULLETS_MAX];
} ShooterState;

static inline void count_down(int *ticks)
{
    *ticks -= *ticks > 0;
}

#endif

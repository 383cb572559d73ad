/* The state of a stage in play. It is plain data without pointers. */
#ifndef GAMES_SHOOTER_RULES_STATE_H
#define GAMES_SHOOTER_RULES_STATE_H

#include "engine/rules.h"
#include "games/shooter/level/stage.h"
#include "games/shooter/rules/arsenal.h"
#include "games/shooter/rules/cells.h"
#include "games/shooter/rules/ship_types.h"
#include "world/particles.h"
#include "world/popups.h"

/* While a pool is full, the waves wait and the guns hold their fire. */
enum { ENEMY_BULLETS_MAX = 512, PLAYER_SHOTS_MAX = 56, POWERUPS_MAX = 16, GOLD_MAX = 96 };

enum { SHOOTER_EXPLOSIONS_MAX = 8 };

/* Indices into Carry.gear. */
enum { SHIP_GEAR_WEAPON, SHIP_GEAR_POWER, SHIP_GEAR_BOMBS, SHIP_GEAR_SHIELD };

/* Each weapon but the first has the same value as the power-up that gives it. */
typedef enum {
    WEAPON_SINGLE,
    WEAPON_DOUBLE = POWERUP_DOUBLE,
    WEAPON_SPREAD = POWERUP_SPREAD,
    WEAPON_BEAM = POWERUP_BEAM,
    WEAPON_HOMING = POWERUP_HOMING,
    WEAPON_COUNT,
} ShipWeapon;

typedef struct {
    ShipTypeId type;
    Vec2 position;                                    /* of the H in its middle */
    int invincible, reload, ram_cooldown, bomb_ticks; /* ticks left */
} Ship;

/* All velocities are in cells a tick. */
typedef struct {
    Vec2 position, velocity;
    uint8_t shape; /* a BulletShape, which decides only how it is drawn */
    int8_t owner;  /* the slot of the enemy that fired it, or NO_INDEX once that is gone */
    bool grazed;

    /* A figure's bullet flies to this place in the figure, and only then with the others. */
    int8_t column, row;
    uint8_t unfolding; /* ticks left */
} EnemyBullet;

typedef struct {
    Vec2 position, velocity;
    uint64_t pierced; /* a bit for each enemy slot that it has already hit */
    uint8_t weapon, power, age;

    /* Only upgrades set these. */
    uint8_t hits;
    uint16_t added_damage;
    bool is_wide, is_shard;
} PlayerShot;

typedef struct {
    Vec2 position, velocity;
    Vec2 aim;  /* where the ship was when a stream began */
    Box cells; /* the bounding box of its sprite */
    int hp;
    int age;  /* ticks on the field in this phase; its guns, shield and fuse run on this */
    int wait; /* ticks until it starts to move */
    int leg_ticks;
    int16_t offscreen_ticks;
    int16_t parent;      /* the slot of the enemy that it is part of, or NO_INDEX */
    int16_t column, row; /* a part's offset from its parent */
    uint8_t kind, path, leg, sprite, drops, flash;
    uint8_t burning; /* ticks left */
    bool alive, mirrored;
    bool from_gun; /* a gun launched it; guns never run out, so it gives no points */
    bool on_field; /* at least one of its cells is on the field */
} ShooterEnemy;

typedef struct {
    Vec2 position;
    PowerUpKind kind;
} PowerUp;

enum { RISK_TICKS = RISK_SECONDS * TICKS_PER_SECOND };

typedef struct {
    int grazes, gold, clean_phases;
    int lives; /* that the score has earned in the whole run */
} RiskTally;

typedef struct {
    RiskTally tally;
    int stalled_ticks; /* since the waves last moved on, or the boss's phase began */
    bool phase_is_clean;
    int gold_count;
    Vec2 gold[GOLD_MAX];
} Risk;

enum { FIREWORK_VARIANTS = 4 };

/* The cause of an explosion or a particle. The drawing code picks a colour for each. */
typedef enum {
    EXPLOSION_KILL, /* of an enemy */
    EXPLOSION_SHIP_DEBRIS,
    EXPLOSION_FIREWORK, /* the first of the variants */
} ExplosionKind;

/* A small blast, or a large sprite that crumbles. */
typedef struct {
    Vec2 position;
    int sprite; /* NO_INDEX for a plain blast */
    int ticks_left, ticks;
    bool mirrored;
    uint8_t kind; /* an ExplosionKind */
} ShooterExplosion;

typedef enum { BANNER_MESSAGE, BANNER_BOSS, BANNER_PHASE, BANNER_CLEAR } StageBanner;

/* Decoration. It is left out of the fingerprint. */
typedef struct {
    int64_t scroll_progress; /* the backdrop's progress; a tick at full speed adds 100 */
    StageBanner banner;
    int banner_subject, banner_ticks;
    PowerUpKind notice;
    int notice_ticks;
    int graze_ticks, extra_life_ticks, clean_phase_ticks, kept_bomb_ticks;
    int clean_phase_points;
    Vec2 impact, bomb_center;
    int impact_ticks;
    bool impact_harmed;
    Vec2 hit;           /* where the ship was last hit */
    int hit_tick;       /* and when, or 0 */
    bool hit_took_life; /* and not just the shield */
    ShooterExplosion explosions[SHOOTER_EXPLOSIONS_MAX];
    ArsenalEffects arsenal;
    Particles particles;
    Popups popups;
} ShooterEffects;

/* Where a player who gives up a life goes back to. */
typedef struct {
    int number; /* as in Status.checkpoint */
    int step, kills;
    Random random;
    Carry carry;
    RiskTally tally;
} ShooterCheckpoint;

typedef struct {
    Outcome outcome, pending_outcome;
    int outro_ticks; /* ticks until the pending outcome becomes the outcome */
    int ticks;
    Difficulty difficulty;
    int intensity; /* percent; grows with each endless wave */
    int toughness; /* percent of the enemies' hit points, on top of the intensity */
    int daring_goal;
    Random random;
    Carry carry;
    bool free_lives;
    int death_penalty; /* points */
    ShooterCheckpoint checkpoint;

    int step, end_step; /* the current WaveStep, and the one after the last */
    int step_ticks;     /* ticks spent in the current step */
    int boss;           /* the boss's enemy slot, or NO_INDEX */
    int phase_intro;    /* ticks left of a phase's banner: no enemy fires, and the boss is immune */
    bool boss_reached;

    int hits_taken, deaths, kills, chain, best_chain, bonus, powerups_collected;
    int64_t damage_done;

    Ship ship;
    Risk risk;
    Arsenal arsenal;
    ShooterEffects effects;
    int enemy_slots; /* every living enemy has a slot below this */
    int shot_count, powerup_count, bullet_count;

    /* The pools come last, and nothing reads them beyond their counts. */
    ShooterEnemy enemies[SHOOTER_ENEMIES_MAX];
    PlayerShot shots[PLAYER_SHOTS_MAX];
    PowerUp powerups[POWERUPS_MAX];
    EnemyBullet bullets[ENEMY_BULLETS_MAX];
} ShooterState;

static inline const ShipType *shooter_ship_type(const ShooterState *state)
{
    return &SHOOTER_SHIP_TYPES[state->ship.type];
}

#endif

/* All that changes while a level is played. */
#ifndef GAMES_PLATFORMER_RULES_STATE_H
#define GAMES_PLATFORMER_RULES_STATE_H

#include "engine/rules.h"
#include "games/platformer/level/level.h"
#include "games/platformer/level/tuning.h"
#include "world/particles.h"
#include "world/slide.h"

/* Each is more than can be at once: the shortest intervals that load, over the longest lives. */
enum { PROJECTILES_MAX = 56, CRUMBLES_MAX = 40 };

enum { PLATFORMER_GEAR_COINS }; /* toward the next life */

/* Indexes into Status.stats. Coins come first, because survival scores show the first statistic. */
enum { PLATFORMER_STAT_COINS, PLATFORMER_STAT_GEMS, PLATFORMER_STAT_DEATHS };

typedef enum { STANCE_GROUND, STANCE_AIR, STANCE_LADDER } HeroStance;

typedef struct {
    Vec2 center, velocity;
    HeroStance stance;
    int facing;
    int coyote_ticks, jump_buffer_ticks, shield_ticks, stride_ticks;
    bool jumping;          /* rising by its own force, which the key can cut */
    bool waiting;          /* at a ledge or a hazard, with a run that is only assumed */
    bool just_out_of_pipe; /* the key that led in must not lead straight back */
} Hero;

typedef struct {
    int column, row; /* in cells: the focus */
    int goal_row;
    int heading;
    int furthest; /* the hero's furthest column that way */
} ScrollCamera;

typedef enum {
    CHASER_IDLE,
    CHASER_WARNING,
    CHASER_ATTACKING,
    CHASER_RETURNING,
    CHASER_MODE_COUNT
} ChaserMode;

typedef struct {
    Vec2 center;
    float fall_speed;
    int16_t ticks; /* until it may act again */
    int8_t facing;
    uint8_t mode; /* a Prowl */
} Chaser;

typedef struct {
    Vec2 center;
    int16_t age; /* below 0 it is only a warning */
    int8_t direction;
    uint8_t type; /* a ProjectileType */
} Projectile;

typedef struct {
    Vec2 center;
    float from_x, to_x;
    int action;          /* in its script */
    int progress, total; /* of that act, in parts of a tick */
    int health, hits, flinch_ticks;
    int facing;
    bool awake;
} PlatformerBoss;

typedef struct {
    int16_t column;
    uint8_t row, age;
} Crumble;

typedef enum {
    PLATFORMER_PLAYING,
    PLATFORMER_IN_PIPE,
    PLATFORMER_DYING,
    PLATFORMER_CELEBRATING,
    PLATFORMER_OVER
} PlatformerPhase;

typedef struct {
    Hero hero;
    ScrollCamera camera;
    PlatformerPhase phase;
    int phase_ticks;
    int clock;         /* ticks of play */
    int life_ticks;    /* since the last start or return */
    int untimed_ticks; /* spent in the other phases */
    Difficulty difficulty;
    Outcome outcome;
    Carry carry;
    int coins, gems, deaths; /* in this level */
    int gems_left;
    int keys;
    bool boss_reached;
    TilePos checkpoint; /* or the start */
    TilePos pipe;       /* the mouth that is being entered */
    float fire_wall_x;
    PlatformerBoss boss;

    Random random;
    int next_coin, next_bomb, next_rocket; /* by the clock */
    int projectile_count, crumble_count, chaser_count;
    uint8_t changed[CHANGING_TILES_MAX / 8]; /* taken, broken, emptied, opened or crumbled */
    uint8_t stomped_patrollers[PATROLLERS_MAX / 8];
    Crumble crumbles[CRUMBLES_MAX]; /* the oldest first */
    Projectile projectiles[PROJECTILES_MAX];
    Chaser chasers[CHASERS_MAX];

    /* Decoration. */
    TilePos bumped;
    int bump_ticks;
    Particles particles;
} PlatformerState;

/* Advances a timer that stops at 0. */
static inline void count_down(int *ticks)
{
    *ticks -= *ticks > 0;
}

static inline bool bit_is_set(const uint8_t *bits, int index)
{
    return bits[index / 8] >> index % 8 & 1;
}

static inline void bit_flip(uint8_t *bits, int index)
{
    bits[index / 8] ^= (uint8_t)(1 << index % 8);
}

static inline Box hero_box(const Hero *hero)
{
    return box_around(hero->center, HERO_SIZE);
}

static inline bool boss_is_fighting(const PlatformerBoss *boss)
{
    return boss->awake && boss->health > 0;
}

/* The tile that holds the hero's legs. */
static inline TilePos hero_tile_pos(const Hero *hero)
{
    return tile_pos_at((Vec2){hero->center.x, hero_box(hero).max.y - 0.5f});
}

/* Throws the hero upward. Releasing the jump key does not cut this speed. */
static inline void hero_launch(Hero *hero, float speed)
{
    hero->velocity.y = -speed;
    hero->stance = STANCE_AIR;
    hero->jumping = false;
    hero->coyote_ticks = 0;
}

/* The speed of enemies at this difficulty, as a percentage and as a factor. */
int platformer_tempo_percent(const PlatformerState *state);
float platformer_tempo(const PlatformerState *state);

/* How far an arena has grown toward its worst. */
int platformer_ramp_percent(const PlatformerState *state);

/* The foes' clock, which the difficulty slows or hastens. */
int platformer_enemy_time(const PlatformerState *state);

void platformer_enter_phase(PlatformerState *state, PlatformerPhase phase);

#endif

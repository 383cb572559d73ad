/* The state: all that changes while a level is played. */
#ifndef GAMES_PLATFORMER_RULES_STATE_H
#define GAMES_PLATFORMER_RULES_STATE_H

#include "engine/rules.h"
#include "games/platformer/level/level.h"
#include "games/platformer/level/tuning.h"
#include "games/platformer/rules/upgrades.h"
#include "world/particles.h"
#include "world/popups.h"
#include "world/slide.h"

/* Neither pool can fill up, even with the shortest spawn intervals that a level may set. */
enum { PROJECTILES_MAX = 56, CRUMBLES_MAX = 40 };

/* An index into Carry.gear: the coins collected toward the next life. */
enum { PLATFORMER_GEAR_COINS };

/* Indexes into Status.stats. Coins come first, because survival scores show the first statistic. */
enum { PLATFORMER_STAT_COINS, PLATFORMER_STAT_GEMS, PLATFORMER_STAT_DEATHS };

typedef enum { STANCE_GROUND, STANCE_AIR, STANCE_LADDER } HeroStance;

typedef struct {
    int ticks;        /* left of the dash that is under way */
    int rest_ticks;   /* until the next may start */
    int buffer_ticks; /* for which a press is remembered */
    int direction;
    bool spent; /* until a floor, a ladder, a bounce, an updraft or a crystal */

    /* Decoration. */
    Vec2 from, to;
    int trail_ticks;
} Dash;

typedef struct {
    Vec2 center, velocity;
    HeroStance stance;
    int facing;
    int coyote_ticks, jump_buffer_ticks, shield_ticks, stride_ticks;
    bool jumping;          /* rising from a jump, which releasing the key cuts short */
    bool launched;         /* in the air from a jump, spring, stomp or updraft, not a mere drop */
    bool turned_back;      /* the last press in the air was against the flight */
    bool waiting;          /* stopped short of a danger, because the run key is only assumed held */
    bool just_out_of_pipe; /* the key that entered the pipe must not enter it again at once */
    Dash dash;
} Hero;

typedef struct {
    int column, row; /* the focus, in cells */
    int goal_row;
    int heading;
    int furthest; /* the furthest column that the hero reached in that heading */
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
    uint8_t mode; /* a ChaserMode */
} Chaser;

typedef struct {
    Vec2 center;
    int16_t age; /* in ticks; up to 0 only its warning shows */
    int8_t direction;
    uint8_t type; /* a ProjectileType */
} Projectile;

/* The key or the bomb that a boss's weakness needs. */
typedef enum { BOSS_ITEM_ABSENT, BOSS_ITEM_WAITING, BOSS_ITEM_TAKEN } BossItemState;

typedef struct {
    Vec2 center;
    Vec2 from, to;       /* of the action */
    float aim_x;         /* where the hero was when it began */
    int action;          /* an index into its script */
    int progress, total; /* of that action; see BOSS_PROGRESS_PER_TICK */
    int attack_ticks;    /* spent other than at rest, in all phases */
    int health, hits, flinch_ticks;
    int phase; /* from 0; it moves on when a flinch ends */
    BossItemState item_state;
    Vec2 item;
    int facing;
    bool awake;
} PlatformerBoss;

typedef struct {
    int16_t column;
    uint8_t row, age;
} Crumble;

/* Where a burst began, for the ring and the word that go with its particles. */
enum { RIPPLES_MAX = 4, RIPPLE_TICKS = 36 };

typedef struct {
    Vec2 center;
    int ticks_left;
    int burst; /* a PlatformerBurst */
} Ripple;

typedef enum {
    PLATFORMER_PLAYING,
    PLATFORMER_IN_PIPE,
    PLATFORMER_DYING,
    PLATFORMER_CELEBRATING,
    PLATFORMER_OVER
} PlatformerPhase;

typedef struct {
    Hero hero;
    Perks perks;
    ScrollCamera camera;
    PlatformerPhase phase;
    int phase_ticks;
    int clock;         /* ticks of play */
    int life_ticks;    /* since the start or the last respawn */
    int untimed_ticks; /* spent in the other phases */
    Difficulty difficulty;
    Outcome outcome;
    Carry carry;
    int coins, gems, deaths; /* in this level */
    int gems_left;
    int keys;
    unsigned unsaved_keys;  /* a bit per key item: in hand, and taken since the last checkpoint */
    unsigned found_secrets; /* a bit per secret room, by its number */
    int checkpoint_number;
    int boss_hits_paid;
    bool free_lives, gave_up;
    bool has_shield; /* from a block: it takes one touch of an enemy */
    bool boss_reached;
    TilePos checkpoint;   /* where the hero respawns; at first the level's start */
    TilePos pipe;         /* the mouth that is being entered */
    int next_pipe_shield; /* in an arena, as a value of `clock` */
    float fire_wall_x;
    PlatformerBoss boss;

    Random random;
    int next_coin, next_bomb, next_rocket; /* spawn times, as values of `clock` */
    int projectile_count, crumble_count, chaser_count;
    uint8_t changed[CHANGING_TILES_MAX / 8]; /* a bit per tile: taken, broken, opened or crumbled */
    uint8_t stomped_patrollers[PATROLLERS_MAX / 8];
    uint8_t paid_patrollers[PATROLLERS_MAX / 8]; /* each pays once, though it comes back */
    Crumble crumbles[CRUMBLES_MAX];              /* the oldest first */
    Projectile projectiles[PROJECTILES_MAX];
    Chaser chasers[CHASERS_MAX];

    /* Decoration. */
    TilePos bumped;
    int bump_ticks, shake_ticks;
    Ripple ripples[RIPPLES_MAX]; /* the newest first */
    Popups popups;
    Particles particles;
} PlatformerState;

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

/* Whether this tile of the map is in a secret room that has not been found. */
static inline bool platformer_is_hidden(const PlatformerState *state, const PlatformerLevel *level,
                                        TilePos pos)
{
    const int secret = level->secrets[pos.column][pos.row];
    return secret > 0 && !(state->found_secrets >> secret & 1);
}

static inline int platformer_dying_ticks(const PlatformerState *state)
{
    return state->free_lives ? QUICK_DYING_TICKS : HERO_DYING_TICKS;
}

/* The tile that holds the hero's legs. */
static inline TilePos hero_tile_pos(const Hero *hero)
{
    return tile_pos_at((Vec2){hero->center.x, hero_box(hero).max.y - 0.5f});
}

/* Throws the hero upward. Releasing the jump key does not cut this speed. It ends a dash, and
 * gives the dash back. */
static inline void hero_launch(Hero *hero, float speed)
{
    hero->velocity.y = -speed;
    hero->stance = STANCE_AIR;
    hero->jumping = hero->turned_back = false;
    hero->launched = true;
    hero->coyote_ticks = 0;
    hero->dash.ticks = hero->dash.rest_ticks = 0;
    hero->dash.spent = false;
}

/* The speed of enemies at this difficulty, as a percentage and as a factor. */
int platformer_tempo_percent(const PlatformerState *state);
float platformer_tempo(const PlatformerState *state);

/* How far an arena has ramped up toward its hardest, from 0 to 100. */
int platformer_ramp_percent(const PlatformerState *state);

/* The pace of bombs, rockets and conveyors, which is 100 unless the level is warming up. */
int platformer_warm_up_percent(const PlatformerState *state, const PlatformerLevel *level);

/* The patrollers' clock, which runs slower or faster with the difficulty. */
int platformer_enemy_time(const PlatformerState *state);

void platformer_enter_phase(PlatformerState *state, PlatformerPhase phase);

#endif

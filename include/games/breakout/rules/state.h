/* The state of a wall in play: plain data, without pointers. */
#ifndef GAMES_BREAKOUT_RULES_STATE_H
#define GAMES_BREAKOUT_RULES_STATE_H

#include "engine/rules.h"
#include "games/breakout/level/level.h"
#include "games/breakout/rules/tuning.h"
#include "games/breakout/rules/upgrades.h"
#include "world/particles.h"
#include "world/popups.h"
#include "world/tilemap.h"

typedef struct {
    uint8_t kind, hits_left, bonus;
    uint8_t fuse_ticks;  /* until it is destroyed by a blast, or falls */
    uint8_t heal_ticks;  /* until it regains a hit */
    uint8_t flash_ticks; /* decoration */
    bool loose;          /* it falls when its fuse runs out */
    bool rebuilt;        /* a core brought it back, so it earns nothing and is no progress */
} Brick;

typedef struct {
    int shift, direction;  /* columns from the starting position; -1 or 1 */
    float pending_columns; /* movement that has not yet added up to a whole column */
} RowSlide;

/* Recounted whenever a brick changes. */
typedef struct {
    int bricks, hits; /* counts only the bricks that must be broken */
    int keys, cannons, core_hits;
    int bottom; /* the first row below all bricks */
} BrickCounts;

typedef struct {
    Brick bricks[WALL_SLOT_COUNT];
    RowSlide slides[ROW_MOTIONS_MAX];
    BrickCounts remaining, initial;
    int busy_ticks; /* until every brick's timers have run out */
    int rebuild_ticks, rebuilds;
} Wall;

#define BALL_RADIUS_ROWS (BALL_RADIUS / CELL_ASPECT)
#define BALL_REST_Y (PADDLE_ROW - BALL_RADIUS_ROWS - SKIN) /* of a ball on the paddle */
enum { BALL_TRAIL_LENGTH = 4 };

typedef struct {
    Vec2 position;
    Vec2 heading; /* of length 1 */
    bool on_paddle;
    bool scored;         /* it has harmed a brick since it left the paddle */
    float paddle_offset; /* from the paddle's middle */
    float speed_limit;   /* for this fall; 0 until it is set */
    float idle_columns;  /* flown since it touched the paddle or harmed a brick */
    int drills, bounces; /* left until its next catch: bricks to bore through, and trampolines */
    int target;          /* the slot that it seeks, or WALL_NO_SLOT */
    bool is_bomb;
    Vec2 trail[BALL_TRAIL_LENGTH]; /* decoration */
} Ball;

typedef struct {
    int column, last_column; /* of its middle, now and a tick ago */
    int length;
    int serve_direction; /* -1 or 1: the direction in which it last moved */
    int still_ticks;
    bool was_idle, just_pressed; /* last tick: no key was down; a key had just gone down */
    int boost_columns;           /* the extra columns that this press may still glide */
    bool has_repeat_delay;       /* the player's keys have no key-up, and wait for auto-repeat */
    int flash_ticks;             /* decoration */
} Paddle;

typedef struct {
    Vec2 position;
    uint8_t bonus;
} BonusDrop;

/* The pools never fill: there is room for every brick's drop, and for all shots in flight. */
enum { BONUS_DROPS_MAX = WALL_SLOT_COUNT + 4, BREAKOUT_SHOTS_MAX = 12 };

typedef struct {
    Vec2 positions[BREAKOUT_SHOTS_MAX];
    int count;
    int reload_ticks;
} BreakoutShots;

typedef struct {
    int stalled_ticks;   /* since the player last made progress */
    int skippable_ticks; /* since the wall could first be skipped */
    int strikes;         /* of lightning */
    int flash_ticks;     /* decoration, as are the positions */
    Vec2 strike_origin, strike_position;
} BreakoutAssist;

typedef enum {
    BREAKOUT_NOTICE_BONUS, /* the value is the Bonus that was caught */
    BREAKOUT_NOTICE_COMBO, /* the value is the new multiplier */
    BREAKOUT_NOTICE_BALL_RECALLED,
    BREAKOUT_NOTICE_GATES_OPENED,
    BREAKOUT_NOTICE_CORE_HIT,
    BREAKOUT_NOTICE_CORE_DESTROYED,
    BREAKOUT_NOTICE_PADDLE_BURNT,
    BREAKOUT_NOTICE_PADDLE_CRITICAL, /* burnt so short that the next bolt costs a life */
    BREAKOUT_NOTICE_LIGHTNING,
    BREAKOUT_NOTICE_CUT_LOOSE, /* the value is the number of bricks */
    BREAKOUT_NOTICE_FINALE,
    BREAKOUT_NOTICE_NET,
    BREAKOUT_NOTICE_COUNT,
} BreakoutNoticeKind;

/* The latest event that the player is told about. draw/ chooses its words and colour. */
typedef struct {
    BreakoutNoticeKind kind;
    int value;
    int ticks_left;
} BreakoutNotice;

/* What a particle came from. draw/ chooses its colour. */
enum { BREAKOUT_FIREWORK_KINDS = 6 };
typedef enum {
    BREAKOUT_PARTICLE_PADDLE,
    BREAKOUT_PARTICLE_CORE,
    /* The first of BREAKOUT_FIREWORK_KINDS. */
    BREAKOUT_PARTICLE_FIREWORK,
    /* A splinter's kind is this plus its brick's kind. */
    BREAKOUT_PARTICLE_BRICK = BREAKOUT_PARTICLE_FIREWORK + BREAKOUT_FIREWORK_KINDS,
} BreakoutParticleKind;

/* Where a brick broke or a core was hit. It is decoration, and a full pool drops the oldest. */
enum { BREAKOUT_BURSTS_MAX = 16, BREAKOUT_BURST_TICKS = 24 };
typedef enum {
    BREAKOUT_BURST_BRICK,
    BREAKOUT_BURST_BLAST,
    BREAKOUT_BURST_FALL,
    BREAKOUT_BURST_CORE_HIT,
    BREAKOUT_BURST_CORE_END,
} BreakoutBurstKind;

typedef struct {
    BreakoutBurstKind kind;
    Vec2 position;
    int ticks_left;
    int brick; /* its kind */
} BreakoutBurst;

/* What an upgrade throws. It flies straight, and harms the first brick that it meets. */
typedef enum {
    BREAKOUT_MISSILE_SHARD,
    BREAKOUT_MISSILE_SHOT,
    BREAKOUT_MISSILE_ROCKET
} BreakoutMissileKind;

typedef struct {
    BreakoutMissileKind kind;
    Vec2 position, heading;
} BreakoutMissile;

/* The trace of a power that struck at once. It is decoration, and a full pool drops the oldest. */
typedef struct {
    Vec2 from, to;
    int ticks_left;
    bool is_jagged;
} BreakoutRay;

enum { BREAKOUT_MISSILES_MAX = 16, BREAKOUT_RAYS_MAX = 6, BREAKOUT_RAY_TICKS = 12 };
enum { ACTIVITY_PER_EVENT = 10, ACTIVITY_MAX = 150 }; /* it fades by 1 a tick */

enum { BREAKOUT_GEAR_COINS }; /* an index in Carry.gear */
#define BREAKOUT_COIN BONUS_500

/* Without an upgrade none of this matters to the rules. */
typedef struct {
    Build build;
    bool has_any;
    float speed_factor;
    int meters[BREAKOUT_UP_COUNT]; /* how near each power is to going off */
    int fresh_breaks;              /* bricks broken that the meters have yet to count */
    Vec2 last_break;
    int nets, deflector_ticks, core_rest_ticks;
    BreakoutMissile missiles[BREAKOUT_MISSILES_MAX];
    int missile_count;
    BreakoutRay rays[BREAKOUT_RAYS_MAX];
    int next_ray;
    int activity; /* decoration: it rises with each broken brick, ray and missile, and fades */
} BreakoutPowers;

typedef enum {
    BREAKOUT_PHASE_SERVE,
    BREAKOUT_PHASE_RALLY,
    BREAKOUT_PHASE_LIFE_LOST,
    BREAKOUT_PHASE_CLEARED,
    BREAKOUT_PHASE_SKIPPED,
} BreakoutPhase;

typedef struct {
    Outcome outcome;
    BreakoutPhase phase;
    int phase_ticks, ticks;
    int clocked_ticks; /* in a level with a par: all but those before a launch */
    Difficulty difficulty;
    bool trial, free_lives;
    Carry carry;
    Random random;

    Wall wall;
    Paddle paddle;
    Ball balls[BALLS_MAX];
    int ball_count;
    BonusDrop drops[BONUS_DROPS_MAX];
    int drop_count;
    int16_t bonus_ticks[BONUS_COUNT]; /* the time left of each timed bonus */
    BreakoutShots shots, bolts;       /* the gun's and the cannons' */
    int next_cannon;                  /* the slot that is about to fire, or WALL_NO_SLOT */
    bool finale;                      /* the paddle keeps the gun until the wall ends */
    BreakoutAssist assist;
    BreakoutPowers powers;

    int catches;             /* since the serve */
    int streak, best_streak; /* bricks broken since a ball last came back without a hit */
    int hits_taken;          /* misses, and bolts that burnt the paddle */
    int misses;              /* rallies lost, also those that cost no life */
    int award;               /* points for clearing the wall */
    bool life_restored, beat_the_clock;

    BreakoutNotice notice;
    Particles particles;
    Popups popups;
    BreakoutBurst bursts[BREAKOUT_BURSTS_MAX];
    int next_burst;
} BreakoutState;

static inline bool breakout_is_in_play(const BreakoutState *state)
{
    return state->phase == BREAKOUT_PHASE_SERVE || state->phase == BREAKOUT_PHASE_RALLY;
}

static inline bool breakout_bonus_is_active(const BreakoutState *state, Bonus bonus)
{
    return state->bonus_ticks[bonus] > 0;
}

/* How often the upgrade was taken. */
static inline int breakout_taken(const BreakoutState *state, BreakoutUpgrade upgrade)
{
    return state->powers.build.counts[upgrade];
}

static inline void breakout_add_activity(BreakoutPowers *powers)
{
    powers->activity = min_int(powers->activity + ACTIVITY_PER_EVENT, ACTIVITY_MAX);
}

static inline bool breakout_deflector_is_up(const BreakoutState *state)
{
    return breakout_taken(state, BREAKOUT_UP_DEFLECTOR) > 0 && state->powers.deflector_ticks == 0;
}

/* Until the level's par. It is 0 after that, and without a par. */
static inline int breakout_clock_ticks(const BreakoutState *state, const BreakoutLevel *level)
{
    return max_int(0, level->par_seconds * TICKS_PER_SECOND - state->clocked_ticks);
}

static inline bool breakout_has_gun(const BreakoutState *state)
{
    return breakout_bonus_is_active(state, BONUS_GUN) ||
           (state->finale && state->phase == BREAKOUT_PHASE_RALLY);
}

static inline void breakout_notify(BreakoutState *state, BreakoutNoticeKind kind, int value)
{
    state->notice = (BreakoutNotice){kind, value, BREAKOUT_NOTICE_TICKS};
}

#endif

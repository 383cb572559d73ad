/* The numbers that set how the breakout feels. Lengths are in columns and speeds in columns a
 * second. Those that a level file can change are in level/level.h. */
#ifndef GAMES_BREAKOUT_RULES_TUNING_H
#define GAMES_BREAKOUT_RULES_TUNING_H

#include "engine/level.h"

/* The paddle. */
#define PADDLE_SPEED 60.0f
enum {
    PADDLE_ROW = FIELD_ROWS - 1,
    PADDLE_LENGTH_STEP = 2,
    PADDLE_GLIDE_PERCENT = 150,
    PADDLE_TAP_COLUMNS = 7, /* the longest tap at that glide percentage */
    PADDLE_BRAKE_TICKS_PER_COLUMN = 6,
    PADDLE_VANISH_TICKS = 12,
    PADDLE_FLASH_TICKS = 20,
};

/* The ball. It just fits a gap of one column. */
#define BALL_RADIUS 0.45f
#define BALL_TOP_SPEED_FACTOR 1.45f
#define BALL_SPEED_GAIN_PER_CATCH 0.018f /* as a share of the starting speed */
#define BALL_FAST_FACTOR 1.35f
#define BALL_SLOW_FACTOR 0.65f
#define BALL_CROWD_DRAG 0.05f /* each further ball slows all of them by about this share */
enum { BALLS_MAX = 16, CATCHES_PER_DOUBLING = 5, BALL_DOUBLINGS_MAX = 5 };

/* Headings off the paddle, measured from straight up. */
#define PLAIN_SERVE_DEGREES 45.0f
#define AIMED_SERVE_DEGREES 24.0f
#define PADDLE_STEEPEST_AIM_DEGREES 6.0f
#define PADDLE_WIDEST_AIM_DEGREES 60.0f

/* The least angle between a ball's path and the horizontal. */
#define BALL_FLATTEST_DEGREES 22.0f

/* How far a split turns a ball, and the most that a random bounce or a nudge does. */
#define BALL_SPLIT_DEGREES 28.0f
#define BALL_SCATTER_DEGREES 50.0f
#define BALL_NUDGE_DEGREES 12.0f

/* How far a ball may fly without touching the paddle or harming a brick, before it is nudged out of
 * its loop and before it is put back on the paddle. */
#define BALL_NUDGE_AFTER_COLUMNS 200.0f
#define BALL_RECALL_AFTER_COLUMNS 700.0f

/* The model of a player who holds a key on a terminal without key-up. A distant ball falls slowly
 * enough for this player to catch it. */
#define CATCH_REACTION_SECONDS 0.42f /* includes judging where the ball will land */
#define CATCH_REPEAT_DELAY_SECONDS 0.68f
#define CATCH_GLIDE_COLUMNS 6.0f
#define CATCH_MARGIN_COLUMNS 1.5f /* a safe catch is this far inside the paddle's end */
#define BALL_MIN_FALL_SPEED 8.0f
enum { SLOWED_BALLS_MAX = 3 };

/* Bricks and what falls from them. */
#define BONUS_DROP_ROWS_PER_SECOND 6.5f
#define BONUS_MAGNET_SPEED 24.0f
#define PADDLE_SHOT_ROWS_PER_SECOND 30.0f
#define CANNON_BOLT_SIZE ((Vec2){0.5f, 0.1f})
#define CANNON_BOLT_ROWS_PER_SECOND 9.0f
#define WALL_CORE_SPEED_GAIN 1.5f /* extra speed of sliding rows once the cores are worn out */
enum {
    BRICK_FUSE_TICKS = 9,
    BRICK_FALL_STEP_TICKS = 2, /* between two bricks of a loose piece */
    BRICK_HEAL_TICKS = 4 * TICKS_PER_SECOND,
    BRICK_REBUILDS_MAX = 60, /* so that even a core that is never hit runs out */
    SMASH_ARMOUR = 2,        /* a blast or an energy ball takes off this much armour */
    BRICK_FLASH_TICKS = 5,
    BONUS_DROP_WIDTH = 5,
    PADDLE_GUN_RELOAD_TICKS = 18,
    CANNON_WARNING_TICKS = 30,
    WEAK_BALL_MISS_PERCENT = 40,
    BONUS_EXTENSION_TICKS = 7 * TICKS_PER_SECOND,
    BONUS_MAX_TICKS = 99 * TICKS_PER_SECOND,
};

/* Score. */
enum {
    BRICKS_PER_COMBO = 5,
    BRICK_COMBO_MAX = 8,
    BRICK_FALL_WORTH = 2, /* times a brick's points */
    WALL_CLEAR_POINTS = 2000,
    WALL_FLAWLESS_POINTS = 3000,
    WALL_PAR_SECONDS = 120,
    WALL_POINTS_PER_SECOND_SAVED = 300,
    WALL_SECONDS_PER_MISS = 10, /* more than a new serve can save */
};

/* Assists. Gifts and lightning come after this long without progress. */
enum {
    WALL_SKIP_PERCENT = 80,
    WALL_SKIP_HINT_TICKS = 4 * TICKS_PER_SECOND,
    WALL_SKIP_HINT_PERIOD_TICKS = 20 * TICKS_PER_SECOND,
    ASSIST_GIFT_TICKS = 6 * TICKS_PER_SECOND,
    LIGHTNING_AFTER_TICKS = 30 * TICKS_PER_SECOND,
    LIGHTNING_FEW_BRICKS = 3,
    LIGHTNING_FEW_BRICKS_AFTER_TICKS = 13 * TICKS_PER_SECOND,
    LIGHTNING_PERIOD_TICKS = 60,
    LIGHTNING_FLASH_TICKS = 14,
};

/* Arcs. After a while without progress the balls are charged, and strike a brick that comes within
 * reach. A little later they reach any brick. */
#define ARC_REACH_COLUMNS 9.0f
enum { ARC_CHARGED_TICKS = 4 * TICKS_PER_SECOND, ARC_OVERDUE_TICKS = 23 * TICKS_PER_SECOND / 4 };

/* Upgrades. Most of these count once for each time that the upgrade was taken. How often each power
 * goes off is in the table in powers.c. */
#define SWEET_SPOT_COLUMNS 1.0f /* to each side of the paddle's middle cell */
#define SEEKER_DEGREES_PER_TICK 0.9f
#define TRACTOR_DEGREES_PER_TICK 0.28f
#define TESLA_REACH_COLUMNS 14.0f
#define SHARD_FAN_DEGREES 110.0f
#define SHARD_SWAY_DEGREES 25.0f
#define MISSILE_SPEED 48.0f /* under a column a tick, so that it visits every cell */
enum {
    POWER_BALLS_MAX = 4, /* powers add none to this many, so that every ball is easy to find */
    POWER_DROPS_MAX = 3, /* nor a drop to this many */
    TRAMPOLINE_CATCHES = 2,
    SEEKER_SEARCH_TICKS = 8,
    SHRAPNEL_SHARDS = 3,
    HAIL_SHARDS = 5,
    TESLA_HOPS = 2,
    WILDFIRE_BRICKS = 3,
    WILDFIRE_STEP_TICKS = 24,
    FRENZY_TICKS = 3 * TICKS_PER_SECOND,
    FAREWELL_BRICKS = 8,
    LANCE_BRICKS = 2,
    SAPPER_BRICKS = 4,
    MIRROR_LENGTH = 15,
    BUMPER_LENGTH = 7,
    DEFLECTOR_RECHARGE_TICKS = 9 * TICKS_PER_SECOND,
    PINATA_BAD_PERCENT = 20,
    GOLD_RUSH_COINS = 6,
    CORE_REST_TICKS = 40, /* after a power has hit a core, only balls and blasts can */
};

/* How long a notice shows, and how long the phases after a rally last. */
enum {
    BREAKOUT_NOTICE_TICKS = 90,
    NOTICED_PIECE_BRICKS = 3, /* a smaller loose piece gets no notice */
    BREAKOUT_LIFE_LOST_TICKS = 50,
    WALL_CLEARED_TICKS = 80,
    WALL_SKIPPED_TICKS = 20,
};

typedef struct {
    float speed_factor, reload_factor;
    float fall_time_factor; /* scales the time allowed for reaching a distant ball */
    int lives, paddle_steps;
    bool restores_life; /* a cleared wall gives back a lost life */
    bool marks_landing;
} BreakoutDifficulty;

static inline BreakoutDifficulty breakout_difficulty(Difficulty difficulty)
{
    static const BreakoutDifficulty DIFFICULTIES[DIFFICULTY_COUNT] = {
        [DIFFICULTY_EASY] = {0.8f, 1.5f, 1.1f, 6, 1, true, true},
        [DIFFICULTY_NORMAL] = {1.0f, 1.0f, 1.0f, 4, 0, true, false},
        [DIFFICULTY_HARD] = {1.2f, 0.75f, 0.8f, 3, -1, false, false},
    };
    return DIFFICULTIES[difficulty];
}

#endif

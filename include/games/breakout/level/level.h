/* A level as loaded from either format. It does not change during play. */
#ifndef GAMES_BREAKOUT_LEVEL_LEVEL_H
#define GAMES_BREAKOUT_LEVEL_LEVEL_H

#include "engine/level.h"
#include "games/breakout/level/kinds.h"

/* A slot is the place of one brick: row * WALL_COLUMNS + column. */
enum {
    WALL_COLUMNS = 14,
    WALL_ROWS = 18,
    WALL_SLOT_COUNT = WALL_COLUMNS * WALL_ROWS,
    WALL_NO_SLOT = -1
};
enum { ROW_MOTIONS_MAX = WALL_ROWS, WALL_RANDOM_DROPS_MAX = 32 };

/* The defaults and limits of a level file's keys. Lengths are in columns. A paddle's length is odd,
 * so that it has a middle cell. */
#define BALL_DEFAULT_SPEED 32.0f /* columns a second */
enum { BALL_MIN_SPEED = 4, BALL_MAX_SPEED = 80 };
enum { PADDLE_DEFAULT_LENGTH = 11, PADDLE_MIN_LENGTH = 7, PADDLE_MAX_LENGTH = 21 };
enum { BRICK_MIN_WIDTH = 4, BRICK_MAX_ARMOUR = 9, CORE_MAX_HITS = 99, WALL_MAX_PAR_SECONDS = 600 };

typedef enum {
    ROW_MOTION_SWAY,  /* swings from side to side */
    ROW_MOTION_BELT,  /* leaves at one side and comes back at the other */
    ROW_MOTION_GUARD, /* follows the ball */
    ROW_MOTION_HUNT,  /* follows the paddle */
} RowMotionKind;

/* Rows that slide together. */
typedef struct {
    int kind;                 /* a RowMotionKind */
    int first_row, last_row;  /* from 1 */
    float speed;              /* columns a second; negative to start leftward */
    int min_shift, max_shift; /* how far the rows can slide before a brick meets a side */
} RowMotion;

typedef enum { BALL_SPEEDUP_GENTLE, BALL_SPEEDUP_DOUBLING } BallSpeedup;
typedef enum { BRICK_SCORING_COMBO, BRICK_SCORING_FLAT } BrickScoring;

typedef struct {
    Level base;
    bool imported; /* from an LBreakout set */

    uint8_t bricks[WALL_SLOT_COUNT], bonuses[WALL_SLOT_COUNT]; /* indices in the tables of kinds */
    int columns, rows;
    int brick_width, brick_gap;

    int drop_percent; /* the chance that a brick without a bonus drops one of these */
    uint8_t random_drops[WALL_RANDOM_DROPS_MAX];
    int random_drop_count;

    RowMotion motions[ROW_MOTIONS_MAX];
    int motion_count;
    uint8_t motion_of_row[WALL_ROWS]; /* index in `motions` plus 1; 0 for a fixed row */
    float reload_seconds, rebuild_seconds;

    int crumble_bricks; /* a piece of at most this many bricks falls when it is cut loose */
    int finale_bricks;  /* the paddle has the gun once at most this many are left */
    bool arcs;          /* a ball that harms nothing for a while throws lightning */

    int par_seconds; /* a wall cleared within this time earns a second upgrade; 0 for no clock */
    int core_hits;   /* that each core takes */
    int armour;      /* the extra hits of each plain or tough brick that holds no bonus */
    bool life_back;  /* clearing the wall gives back a lost life, where the difficulty does */

    float speed;
    int paddle, lives;    /* 0 lives: keep the player's own */
    int speedup, scoring; /* a BallSpeedup and a BrickScoring */
    bool aim;             /* where the ball meets the paddle sets its heading */
    bool assists;         /* the key `help` in level files */
} BreakoutLevel;

/* Sets the defaults, which are the campaign's rules, and leaves the wall empty. */
void breakout_level_init(BreakoutLevel *level);

/* These three are in columns. The pitch is a brick and its gap. The wall is centred. */
static inline int breakout_level_pitch(const BreakoutLevel *level)
{
    return level->brick_width + level->brick_gap;
}

static inline int breakout_level_width(const BreakoutLevel *level)
{
    return level->columns * breakout_level_pitch(level) - level->brick_gap;
}

static inline int breakout_level_left(const BreakoutLevel *level)
{
    return (FIELD_COLUMNS - breakout_level_width(level)) / 2;
}

typedef enum { WALL_PICTURE_BRICKS, WALL_PICTURE_BONUSES, WALL_PICTURE_COUNT } WallPicture;

/* Stores one row of a picture. `text` has at most WALL_COLUMNS symbols. One that is unknown
 * leaves its slot empty, and makes the result false. */
bool breakout_level_read_row(BreakoutLevel *level, WallPicture picture, int row, Span text,
                             Reader *reader);

/* The slot of a brick that must be broken but is enclosed by steel, or WALL_NO_SLOT. With the gates
 * shut, only keys are checked. */
int breakout_find_unreachable_brick(const BreakoutLevel *level, bool gates_open);

#endif

/* A wall as it was loaded, from either format. */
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
enum { PADDLE_DEFAULT_LENGTH = 11, PADDLE_MIN_LENGTH = 7, PADDLE_MAX_LENGTH = 21 };
enum { BRICK_MIN_WIDTH = 4, WALL_LIVES_MAX = 99 };

typedef enum {
    ROW_MOTION_SWAY,  /* from side to side */
    ROW_MOTION_BELT,  /* out at one side and in at the other */
    ROW_MOTION_GUARD, /* after the ball */
    ROW_MOTION_HUNT,  /* after the paddle */
} RowMotionKind;

/* Rows that slide together. */
typedef struct {
    int kind;                /* a MotionKind */
    int first_row, last_row; /* from 1 */
    float speed;             /* columns a second; below zero it starts leftward */
    int min_shift, max_shift;
} RowMotion;

typedef enum { BALL_SPEEDUP_GENTLE, BALL_SPEEDUP_DOUBLING } BallSpeedup;
typedef enum { BRICK_SCORING_COMBO, BRICK_SCORING_FLAT } BrickScoring;

typedef struct {
    Level base;
    bool imported;

    uint8_t bricks[WALL_SLOT_COUNT], bonuses[WALL_SLOT_COUNT]; /* indices in the tables of kinds */
    int columns, rows;
    int brick_width, brick_gap;

    int drop_percent; /* of the bricks without a bonus of their own drop one of these */
    uint8_t random_drops[WALL_RANDOM_DROPS_MAX];
    int random_drop_count;

    RowMotion motions[ROW_MOTIONS_MAX];
    int motion_count;
    uint8_t motion_of_row[WALL_ROWS]; /* from 1; 0 if it stands still */
    float reload_seconds, rebuild_seconds;

    float speed;
    int paddle, lives; /* no lives: as the difficulty has it */
    int speedup, scoring;
    bool aim, assists;
} BreakoutLevel;

/* The campaign's rules, and no bricks. */
void breakout_level_init(BreakoutLevel *level);

/* In columns. The bricks are centred in the field. */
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

/* Stores one row of a picture, of WALL_COLUMNS symbols at most. */
bool breakout_level_read_row(BreakoutLevel *level, WallPicture picture, int row, Span text,
                             Reader *reader);

/* A brick that no ball can reach for the steel around it, or WALL_NO_SLOT. While the gates are
 * shut, only keys count. */
int breakout_find_unreachable_brick(const BreakoutLevel *level, bool gates_open);

#endif

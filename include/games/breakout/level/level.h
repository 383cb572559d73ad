/* A wall as it was loaded, from either format. */
#ifndef GAMES_BREAKOUT_LEVEL_LEVEL_H
#define GAMES_BREAKOUT_LEVEL_LEVEL_H

#include "engine/game.h"
#include "games/breakout/level/kinds.h"

/* A slot is the place of one brick: row * GRID_COLUMNS + column. */
enum { GRID_COLUMNS = 14, GRID_ROWS = 18, SLOT_COUNT = GRID_COLUMNS * GRID_ROWS, NO_SLOT = -1 };
enum { MOTIONS_MAX = GRID_ROWS, SCATTER_MAX = 32 };

typedef enum {
    MOTION_SWAY,  /* from side to side */
    MOTION_BELT,  /* out at one side and in at the other */
    MOTION_GUARD, /* after the ball */
    MOTION_HUNT,  /* after the paddle */
} MotionKind;

/* Rows that slide together. */
typedef struct {
    int kind;                /* a MotionKind */
    int first_row, last_row; /* from 1 */
    float speed;             /* columns a second; below zero it starts leftward */
    int least_shift, most_shift;
} Motion;

typedef enum { SPEEDUP_GENTLE, SPEEDUP_DOUBLING } Speedup;
typedef enum { SCORING_COMBO, SCORING_FLAT } Scoring;

typedef struct {
    Level level;
    bool imported;

    uint8_t bricks[SLOT_COUNT], bonuses[SLOT_COUNT]; /* indices in the tables of kinds */
    int columns, rows;
    int brick_width, brick_gap;

    int drop_percent; /* of the bricks without a bonus of their own drop one of these */
    uint8_t scatter[SCATTER_MAX];
    int scatter_count;

    Motion motions[MOTIONS_MAX];
    int motion_count;
    uint8_t motion_of_row[GRID_ROWS]; /* from 1; 0 if it stands still */
    float reload_seconds, rebuild_seconds;

    float speed;
    int paddle, lives; /* no lives: as the difficulty has it */
    int speedup, scoring;
    bool aim, help;
} Layout;

/* The campaign's rules, and no bricks. */
void breakout_layout_init(Layout *layout);

/* In columns. The bricks are centred in the field. */
static inline int breakout_layout_pitch(const Layout *layout)
{
    return layout->brick_width + layout->brick_gap;
}

static inline int breakout_layout_width(const Layout *layout)
{
    return layout->columns * breakout_layout_pitch(layout) - layout->brick_gap;
}

static inline int breakout_layout_left(const Layout *layout)
{
    return (FIELD_COLUMNS - breakout_layout_width(layout)) / 2;
}

/* The look of a plain brick that shows its bonus as something to aim for, or NULL. LBreakout's
 * levels are made with theirs hidden. */
const char *breakout_layout_gift_mark(const Layout *layout, int kind, Bonus bonus);

typedef enum { PICTURE_BRICKS, PICTURE_BONUSES, PICTURE_COUNT } Picture;

/* Stores one row of a picture, of GRID_COLUMNS symbols at most. */
bool breakout_layout_read_row(Layout *layout, Picture picture, int row, Span text, Reader *reader);

/* A brick that no ball can reach for the steel around it, or NO_SLOT. While the gates are shut,
 * only keys count. */
int breakout_layout_sealed_slot(const Layout *layout, bool gates_open);

#endif

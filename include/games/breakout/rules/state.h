/* All that changes while a wall is played. */
#ifndef GAMES_BREAKOUT_RULES_STATE_H
#define GAMES_BREAKOUT_RULES_STATE_H

#include "games/breakout/level/level.h"
#include "games/breakout/rules/tuning.h"
#include "world/particles.h"

typedef struct {
    uint8_t kind, hits_left, bonus;
    uint8_t fuse_ticks;  /* until a blast takes it */
    uint8_t heal_ticks;  /* until it regains a hit */
    uint8_t flash_ticks; /* decoration */
} Brick;

typedef struct {
    int shift, direction;
    float owed; /* columns */
} Slide;

/* Counted anew whenever a brick changes. */
typedef struct {
    int bricks, hits; /* of those that must be broken */
    int keys, cannons, core_hits;
    int bottom; /* the first row below all bricks */
} Census;

typedef struct {
    Brick bricks[SLOT_COUNT];
    Slide slides[MOTIONS_MAX];
    Census left, at_start;
    int busy_ticks; /* until the last timer of a brick has run out */
    int rebuild_ticks, rebuilds;
} Wall;

enum { TRAIL_LENGTH = 4 };

typedef struct {
    Vec2 position;
    Vec2 heading; /* of length 1 */
    bool riding;
    bool scored;              /* since it left the paddle */
    float ride_offset;        /* from the paddle's middle */
    float speed_limit;        /* of this fall; 0 until it has been judged */
    float idle_columns;       /* flown since it touched the paddle or harmed a brick */
    Vec2 trail[TRAIL_LENGTH]; /* decoration */
} Ball;

typedef struct {
    int column, last_column; /* of its middle, now and a tick ago */
    int length;
    int lean; /* the way it last moved, which is the way it serves */
    int still_ticks;
    bool resting, set_off; /* in the last tick: no key, or a press after none */
    int spare_steps;       /* the columns that this press may add to its glide */
    bool hesitates;        /* its keys wait for auto-repeat */
    int flash_ticks;       /* decoration */
} Paddle;

typedef struct {
    Vec2 position;
    uint8_t bonus;
} Drop;

/* Every brick may let go of its drop at once. The gun and the cannons cannot fill their pools. */
enum { DROPS_MAX = SLOT_COUNT + 4, SHOTS_MAX = 12 };

typedef struct {
    Vec2 positions[SHOTS_MAX];
    int count;
    int reload_ticks;
} Volley;

typedef struct {
    int stalled_ticks;
    int leave_ticks; /* since the wall could first be left */
    int strikes;
    int flash_ticks; /* decoration, with the place of the last strike */
    Vec2 struck;
} Help;

typedef struct {
    char text[32];
    Ink ink;
    int ticks_left;
} Notice;

typedef enum { PHASE_SERVE, PHASE_RALLY, PHASE_MISSED, PHASE_CLEARED, PHASE_LEFT } Phase;

typedef struct {
    Outcome outcome;
    Phase phase;
    int phase_ticks, ticks;
    Difficulty difficulty;
    Carry carry;
    Random random;

    Wall wall;
    Paddle paddle;
    Ball balls[BALLS_MAX];
    int ball_count;
    Drop drops[DROPS_MAX];
    int drop_count;
    int16_t effect_ticks[BONUS_COUNT];
    Volley shots, bolts;
    int next_cannon; /* the slot that is about to fire, or NO_SLOT */
    Help help;

    int catches;             /* since the serve */
    int streak, best_streak; /* bricks broken since a ball came back with nothing */
    int hits_taken, misses;
    int award;
    bool forgiven;

    Notice notice;
    Particles particles;
} Breakout;

static inline bool breakout_has(const Breakout *game, Bonus effect)
{
    return game->effect_ticks[effect] > 0;
}

#endif

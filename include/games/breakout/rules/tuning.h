/* Every number that sets how breakout feels. Lengths are in columns, speeds in columns a second. */
#ifndef GAMES_BREAKOUT_RULES_TUNING_H
#define GAMES_BREAKOUT_RULES_TUNING_H

#include "engine/game.h"

/* The paddle. Its length is odd, so that it has a middle cell. */
#define PADDLE_SPEED 60.0f
enum {
    PADDLE_ROW = FIELD_ROWS - 1,
    PADDLE_USUAL = 11,
    PADDLE_SHORTEST = 7,
    PADDLE_LONGEST = 21,
    PADDLE_STEP = 2,
    PADDLE_GLIDE_PERCENT = 150,
    TAP_COLUMNS = 7, /* the most that the keyboard then gives a tap */
    BRAKED_TICKS_PER_COLUMN = 6,
    GHOST_STILL_TICKS = 12,
    PADDLE_FLASH_TICKS = 20,
};

/* The ball. It just fits a gap of one column. */
#define BALL_RADIUS 0.45f
#define USUAL_SPEED 32.0f
#define TOP_SPEED_FACTOR 1.45f
#define SPEED_GAIN_PER_CATCH 0.018f /* of the first speed */
#define FAST_FACTOR 1.35f
#define SLOW_FACTOR 0.65f
#define CROWD_DRAG 0.05f /* each further ball slows all of them by about this share */
enum { BALLS_MAX = 16, CATCHES_PER_DOUBLING = 5, DOUBLINGS_MAX = 5 };

/* Angles from straight up, but for the last three. */
#define PLAIN_SERVE_DEGREES 45.0f
#define AIMED_SERVE_DEGREES 24.0f
#define STEEPEST_AIM_DEGREES 6.0f
#define WIDEST_AIM_DEGREES 60.0f
#define SPLIT_DEGREES 28.0f
#define FLATTEST_DEGREES 22.0f
#define SCATTER_DEGREES 50.0f
#define NUDGE_DEGREES 12.0f

/* How far a ball may fly without touching the paddle or harming a brick. */
#define NUDGE_AFTER_COLUMNS 200.0f
#define RECALL_AFTER_COLUMNS 700.0f

/* A player who holds a key on a terminal without key-up, for whom a far ball waits. */
#define REACTION_SECONDS 0.42f /* with the time to judge where it will land */
#define REPEAT_DELAY_SECONDS 0.68f
#define GLIDE_COLUMNS 6.0f
#define SURE_CATCH_COLUMNS 1.5f /* inside the paddle's end */
#define SLOWEST_FALL_SPEED 8.0f
enum { MOST_BALLS_THAT_WAIT = 3 };

/* Bricks and what falls from them. */
#define DROP_ROWS_PER_SECOND 6.5f
#define MAGNET_SPEED 24.0f
#define SHOT_ROWS_PER_SECOND 30.0f
#define BOLT_ROWS_PER_SECOND 9.0f
#define FRENZY_GAIN 1.5f /* of a moving wall's speed, as its cores wear out */
enum {
    FUSE_TICKS = 9,
    HEAL_TICKS = 4 * TICKS_PER_SECOND,
    REBUILDS_MAX = 60, /* or a core would be an endless mine of points */
    BRICK_FLASH_TICKS = 5,
    DROP_WIDTH = 5,
    GUN_RELOAD_TICKS = 18,
    CANNON_WARNING_TICKS = 30,
    WEAK_MISS_PERCENT = 40,
    EXTENSION_TICKS = 7 * TICKS_PER_SECOND,
    EFFECT_MAX_TICKS = 99 * TICKS_PER_SECOND,
};

/* Score. */
enum {
    BRICKS_PER_COMBO = 5,
    COMBO_MAX = 8,
    CLEAR_POINTS = 2000,
    FLAWLESS_POINTS = 3000,
    PAR_SECONDS = 150,
    POINTS_PER_SECOND_SAVED = 50,
};

/* Help, after a spell without progress. */
enum {
    LEAVE_PERCENT = 80,
    LEAVE_NOTICE_TICKS = 4 * TICKS_PER_SECOND,
    LEAVE_REMINDER_TICKS = 20 * TICKS_PER_SECOND,
    GIFT_TICKS = 6 * TICKS_PER_SECOND,
    LIGHTNING_AFTER_TICKS = 30 * TICKS_PER_SECOND,
    LAST_BRICKS = 3,
    LAST_BRICKS_LIGHTNING_TICKS = 13 * TICKS_PER_SECOND,
    LIGHTNING_TICKS = 60,
    LIGHTNING_FLASH_TICKS = 14,
};

enum { NOTICE_TICKS = 90, MISS_TICKS = 50, FANFARE_TICKS = 80 };

typedef struct {
    float speed_factor, reload_factor;
    float wait_factor; /* of the time that a held key needs to reach a far ball */
    int lives, paddle_steps;
    bool forgives; /* a cleared wall gives back a lost life */
    bool marks_landing;
} Challenge;

static inline Challenge breakout_challenge(Difficulty difficulty)
{
    static const Challenge CHALLENGES[DIFFICULTY_COUNT] = {
        [DIFFICULTY_EASY] = {0.8f, 1.5f, 1.1f, 6, 1, true, true},
        [DIFFICULTY_NORMAL] = {1.0f, 1.0f, 1.0f, 4, 0, true, false},
        [DIFFICULTY_HARD] = {1.2f, 0.75f, 0.8f, 3, -1, false, false},
    };
    return CHALLENGES[difficulty];
}

#endif

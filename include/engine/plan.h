/* What a bot does with its one finger: a move at each beat. */
#ifndef ENGINE_PLAN_H
#define ENGINE_PLAN_H

#include <stdbool.h>

/* No person presses keys faster than this for long. */
enum { BEAT_TICKS = 8 };

/* Half an hour of play. */
enum { PLAN_MAX_BEATS = 13500 };

/* The letters stand in the solution files. */
typedef enum {
    MOVE_KEEP = '.', /* go on holding, or not */
    MOVE_RELEASE = '-',
    MOVE_LEFT = 'L', /* the four directions are pressed and held */
    MOVE_RIGHT = 'R',
    MOVE_UP = 'U',
    MOVE_DOWN = 'D',
    MOVE_NUDGE_LEFT = 'l', /* the rest are tapped */
    MOVE_NUDGE_RIGHT = 'r',
    MOVE_ACTION = 'A',
    MOVE_SECOND = 'X',
    MOVE_SKIP = 'S',
} Move;

typedef struct {
    int length;
    char moves[PLAN_MAX_BEATS];
} Plan;

/* False if the plan is full. */
static inline bool plan_add(Plan *plan, Move move)
{
    if (plan->length == PLAN_MAX_BEATS)
        return false;
    plan->moves[plan->length++] = (char)move;
    return true;
}

#endif

/* The upgrades that change a ball's course between bounces, or save it at the floor. */
#ifndef GAMES_BREAKOUT_RULES_COURSE_H
#define GAMES_BREAKOUT_RULES_COURSE_H

#include "games/breakout/rules/state.h"

/* A stretch of the paddle's row that returns balls. */
typedef struct {
    int left, length;
} FloorGuard;

enum { FLOOR_GUARD_COUNT = 3 };

/* The two bumpers and the mirror image. One that the build lacks has no length. */
void breakout_floor_guards(const BreakoutState *state, FloorGuard guards[FLOOR_GUARD_COUNT]);

/* Whether the tractor is bending this ball's fall. */
bool breakout_tractor_pulls(const BreakoutState *state, const Ball *ball);

/* Whether the ball is curving toward its `target`. */
bool breakout_ball_is_seeking(const BreakoutState *state, const Ball *ball);

/* Call after a ball has flown for a tick, from the height `from_y`. */
void breakout_course_tick(BreakoutState *state, const BreakoutLevel *level, Ball *ball,
                          float from_y);

#endif

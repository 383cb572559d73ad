/* A path there and back that repeats for ever. Moving platforms and patrollers take their position
 * from a route and the clock, so they have no state, cost nothing while far away, and move on a
 * screen of any width. */
#ifndef GAMES_PLATFORMER_LEVEL_ROUTE_H
#define GAMES_PLATFORMER_LEVEL_ROUTE_H

#include <stdbool.h>

#include "world/geometry.h"

typedef struct {
    Vec2 from, to;
    int travel_ticks; /* one way, at least 1 */
    int rest_ticks;   /* before each way */
    int phase;        /* ticks already elapsed at time 0 */
} PatrolRoute;

/* `speed` is in columns a second, where a row counts as CELL_ASPECT columns. */
PatrolRoute patrol_route_new(Vec2 from, Vec2 to, float speed, int rest_ticks);

/* The fraction of the current leg that is done: 0 during the rest, then rising to 1. */
float patrol_route_progress(const PatrolRoute *route, int time);

bool patrol_route_is_returning(const PatrolRoute *route, int time);

/* The point that is `fraction` of the way from `from` to `to`. */
Vec2 patrol_route_point(const PatrolRoute *route, float fraction);

/* The position at `time` of something that goes there and back. */
Vec2 patrol_route_position(const PatrolRoute *route, int time);

/* The height of a throw, from 0 up to 1 and down again, as `fraction` goes from 0 to 1. */
static inline float parabola_height(float fraction)
{
    return 4 * fraction * (1 - fraction);
}

#endif

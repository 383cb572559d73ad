/* Overlap and swept tests, the only ones in the program.
 *
 * Touching is not overlapping. Sliding along or leaving a touched face is a miss, and so is a
 * motion that ends just touching; pushing into a touched face is a hit at time 0. Mirrored input
 * gives the mirrored result. */
#ifndef WORLD_COLLISION_H
#define WORLD_COLLISION_H

#include <stdbool.h>

#include "world/geometry.h"

typedef struct {
    bool hit;
    bool started_inside; /* if so, `hit` is set, `time` is 0, `normal` is the shortest way out */
    float time;          /* the fraction of the motion travelled before contact; 1 on a miss */
    Vec2 normal;         /* of length 1, away from the target; zero on a miss */
} Hit;

static inline bool extents_overlap(float a_min, float a_max, float b_min, float b_max)
{
    return a_min < b_max && b_min < a_max && a_min < a_max && b_min < b_max;
}

/* Whether the intersection has area. It is inline because every bullet asks in every tick. */
static inline bool box_overlaps(Box a, Box b)
{
    return extents_overlap(a.min.x, a.max.x, b.min.x, b.max.x) &&
           extents_overlap(a.min.y, a.max.y, b.min.y, b.max.y);
}

/* Whether the box's closest point is nearer than the radius. */
bool circle_overlaps(Circle c, Box b);

/* The normal lies on an axis. On an exact corner it is the vertical one, so a jump lands. */
Hit sweep_box(Box mover, Vec2 motion, Box target);

/* On a corner the normal is slanted. Both its x and its y are in columns, as seen on screen. */
Hit sweep_circle(Circle mover, Vec2 motion, Box target);

#endif

/* A circle that flies through a tile map and past moving boxes, one contact at a time:
 *
 *     BallStep step = {.ball = ball, .velocity = velocity};
 *     while (bounce_next(&step, &obstacles, &contact))
 *         ...break tiles, or change the velocity...
 *
 * The ball keeps SKIN away from everything. A face reverses one axis. A corner reverses both if the
 * ball is moving sideways toward it, and otherwise the vertical one, so a bounce keeps the speed
 * and the slope. A face or corner that a tile shares with a solid neighbour is ignored. */
#ifndef WORLD_BOUNCE_H
#define WORLD_BOUNCE_H

#include <stdbool.h>

#include "base/random.h"
#include "world/tilemap.h"

/* After this many contacts in one step the ball rests until the next. */
enum { BOUNCE_MAX_CONTACTS = 32, BOUNCE_MAX_TILES = 4 };

typedef struct {
    Box box;     /* its position at the start of the step */
    Vec2 motion; /* its motion during the whole step */
} MovingBox;

typedef struct {
    const TileMap *map; /* only SOLIDITY_FULL stops a ball */
    const MovingBox *boxes;
    int box_count;
} Obstacles;

/* One step of one ball. All but the first two members start at zero. */
typedef struct {
    Circle ball;
    Vec2 velocity; /* in cells a step */
    Vec2 shove;    /* extra velocity from a box that pushes it, until the next contact */
    float elapsed; /* the fraction of the step that has passed */
    int contacts;
    bool crushed; /* a box overlaps the ball at the end; an exact fit does not count */
} BallStep;

/* Everything that the ball hit at one moment. */
typedef struct {
    Vec2 incoming; /* the velocity before the bounce */
    struct {
        int column, row;
    } tiles[BOUNCE_MAX_TILES];
    int tile_count;
    int box; /* the index of the box that was hit, or -1 */
} Contact;

/* Flies to the next contact and bounces there, once. False when the step is over. */
bool bounce_next(BallStep *step, const Obstacles *obstacles, Contact *contact);

/* Whether the ball reaches into a solid tile. */
bool bounce_overlaps(const TileMap *map, Circle ball);

/* These two break endless loops, and keep the speed. The first makes the slope at least
 * `least_degrees`; a horizontal velocity turns downward. The second turns randomly. */
Vec2 bounce_steepened(Vec2 velocity, float least_degrees);
Vec2 bounce_nudged(Vec2 velocity, float most_degrees, Random *random);

#endif

/* A circle that flies through a tile map and past moving boxes, one contact at a time:
 *
 *     BallStep step = {.ball = ball, .velocity = velocity};
 *     while (bounce_next(&step, &obstacles, &contact))
 *         ...break tiles, or change the velocity...
 *
 * The ball keeps SKIN away from everything. A face reverses one axis. A corner reverses both if the
 * ball is moving sideways toward it, and otherwise the vertical one, so a bounce keeps the speed
 * and the slope. A face or corner that a tile shares with a solid neighbour does not exist. */
#ifndef WORLD_BOUNCE_H
#define WORLD_BOUNCE_H

#include <stdbool.h>

#include "base/random.h"
#include "world/tilemap.h"

/* After this many contacts in one step the ball rests until the next. */
enum { BOUNCE_MAX_CONTACTS = 32, BOUNCE_MAX_TILES = 4 };

typedef struct {
    Box box;     /* as the step begins */
    Vec2 motion; /* in the whole step */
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
    Vec2 shove;    /* added to that by a faster box, until the next contact */
    float elapsed; /* the fraction of the step */
    int contacts;
    bool crushed; /* the step ended with a box over the ball; an exact fit is no crush */
} BallStep;

/* All that the ball met at one moment. */
typedef struct {
    Vec2 incoming; /* the velocity before */
    struct {
        int column, row;
    } tiles[BOUNCE_MAX_TILES];
    int tile_count;
    int box; /* its index, or -1 */
} Contact;

/* Flies to the next contact and bounces there, once. False when the step is over. */
bool bounce_next(BallStep *step, const Obstacles *obstacles, Contact *contact);

/* Whether the ball reaches into a solid tile. */
bool bounce_overlaps(const TileMap *map, Circle ball);

/* Against endless loops. Both keep the speed. The first turns a velocity that is flatter than
 * `least_degrees` from level up to that; a level one goes downward. */
Vec2 bounce_steepened(Vec2 velocity, float least_degrees);
Vec2 bounce_nudged(Vec2 velocity, float most_degrees, Random *random);

#endif

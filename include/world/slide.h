/* Moves a box through tiles and moving platforms, sliding along whatever stops it.
 *
 * The whole path is swept, so nothing is too thin or too fast. A body comes to rest SKIN away from
 * a face, so make it a little smaller than the gaps that it must fit. On an exact corner it
 * lands, or bumps its head, and keeps its sideways motion. */
#ifndef WORLD_SLIDE_H
#define WORLD_SLIDE_H

#include "world/collision.h"
#include "world/tilemap.h"

/* Kept as a centre and a size, so that rounding never changes the size. */
typedef struct {
    Vec2 center, size;
} Body;

typedef struct {
    Box box;     /* where it is now */
    Vec2 motion; /* how far it moved in this tick */
    Solidity solidity;
} Platform;

typedef struct {
    TileMap map;
    const Platform *platforms;
    int platform_count;
} Terrain;

typedef struct {
    Vec2 center;
    bool floor, ceiling, wall; /* what stopped it */
    bool crushed;              /* squeezed by a solid platform; an exact fit does not count */
} SlideResult;

static inline Box body_box(Body body)
{
    return box_around(body.center, body.size);
}

/* Moves a body with the platforms, which carry their riders and push whatever is in their
 * way. Call it once a tick, before the body's own motion. */
SlideResult slide_ride(const Terrain *terrain, Body body);

/* Applies the body's own motion. One-way tiles and platforms stop it only from above. */
SlideResult slide_move(const Terrain *terrain, Body body, Vec2 motion);

#endif

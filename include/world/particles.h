/* Sparks and splinters. They are decoration: they draw on a random stream of their own, and a full
 * pool drops the oldest. */
#ifndef WORLD_PARTICLES_H
#define WORLD_PARTICLES_H

#include "base/random.h"
#include "render/canvas.h"

enum { DEBRIS_MAX = 40 };

typedef struct {
    Vec2 position, velocity;
    uint8_t ticks_left;
    Ink ink;
} Spark;

/* All zeros is an empty pool. */
typedef struct {
    Spark sparks[DEBRIS_MAX];
    Random random;
    int next;
    int ticks_left; /* of the longest-lived spark */
} Debris;

/* `speed` is the greatest, in columns a second. */
void debris_burst(Debris *debris, Vec2 center, int count, float speed, Ink ink);

/* `gravity` is in rows a second squared. */
void debris_tick(Debris *debris, float gravity);

/* Only on blank cells, so that debris hides nothing, and not at all on a sparse canvas. `offset`
 * leads from the world to the canvas. */
void debris_draw(const Debris *debris, Canvas *canvas, Vec2 offset);

#endif

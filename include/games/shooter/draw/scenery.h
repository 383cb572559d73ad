/* Draws a landscape: layers of simple shapes, each at a speed of its own. They
 * are measured in the field's columns and rows, and drawn as finely as the canvas allows. */
#ifndef GAMES_SHOOTER_DRAW_SCENERY_H
#define GAMES_SHOOTER_DRAW_SCENERY_H

#include "render/canvas.h"

typedef enum {
    SCENERY_END,
    SCENERY_SKY,    /* everything from row `y` down; the first layer covers all */
    SCENERY_CLIFF,  /* from both sides to column `x`, winding once in `height` rows */
    SCENERY_WALL,   /* the same in steps, and the same on both sides */
    SCENERY_RIVER,  /* `width` wide about column `x`, winding once in `height` rows */
    SCENERY_HILLS,  /* from row `y` down, rising once in `width` columns */
    SCENERY_TOWERS, /* the same in steps */
    SCENERY_OVAL,
    SCENERY_BOX,
    SCENERY_MARK,    /* its texture, once */
    SCENERY_PICTURE, /* the same in blocks: a digit is that many styles after the layer's own */
} SceneryShape;

typedef struct {
    SceneryShape shape;
    Style style;
    int speed;                 /* percent of the stage's scroll */
    float x, y, width, height; /* `x` and `y` are the middle of a shape that has one */
    float rough;               /* columns or rows by which its edge wanders */
    int every;                 /* rows until it repeats, or 0 */
    int across;                /* columns until it repeats, if not the field's width */
    int scatter;               /* columns over which the repeats are strewn, in several sizes */
    int seed;                  /* layers with the same seed are strewn and wander alike */
    int horizon;               /* if not 0, nothing of it is drawn above this row */
    bool twin;                 /* it is drawn on the other side too */
    bool hangs;                /* hills or towers reach up from row `y` */
    bool edged;                /* lines run along its sides */
    bool large_only;           /* it would cost too much output on a small field */
    const char *texture;       /* rows of equal length, each ended by '\n', that tile it */
} SceneryLayer;

/* The field's top left is at `left` and `top` of the canvas, which may reach far beyond it. */
void shooter_scenery_draw(const SceneryLayer *layers, double rows_scrolled, int left, int top,
                          Canvas *canvas);

/* A number that changes whenever a layer moves. */
int shooter_scenery_step(const SceneryLayer *layers, double rows_scrolled, const Canvas *canvas);

#endif

/* The landscape of each theme, as a list of pieces from the back to the front. */
#ifndef GAMES_BREAKOUT_DRAW_LANDSCAPES_H
#define GAMES_BREAKOUT_DRAW_LANDSCAPES_H

#include "render/style.h"

typedef enum {
    PIECE_END,
    PIECE_BAND,    /* across the screen, from `y` down for `height` rows, or to the bottom if 0 */
    PIECE_HILLS,   /* from `y` down; `width` is the length of a wave and `height` its height */
    PIECE_PEAKS,   /* the same, but pointed */
    PIECE_BOX,     /* `art` is tiled over it */
    PIECE_CONE,    /* a roof */
    PIECE_DISC,    /* `art` is tiled over it */
    PIECE_SCATTER, /* `art`, once in each area of `width` by 1, for `height` rows from `y` */
    PIECE_GRID,   /* a floor in perspective from `y` down; its tiles are `width` wide at the back */
    PIECE_SPRITE, /* stands on `x`, `y` */
} LandscapeShape;

/* Lengths are in the field's columns and rows, and reach beyond it into the margins. `x` is a
 * piece's middle and `y` its top.
 *
 * In `art`, '#' is the piece's body and '*' is a lamp. A sprite's other glyphs lie on its body if
 * they have a '#' on both sides, and are its outline otherwise. */
typedef struct {
    LandscapeShape shape;
    Style style;
    float x, y, width, height;
    const char *const *art; /* at scale 1 and 2 */
    float repeat;           /* columns to its next copy, or 0 */
    float drift;            /* columns a second */
} LandscapePiece;

/* A theme such as "castle_boss" has the landscape of the name that it begins with. */
const LandscapePiece *breakout_landscape_of(const char *theme);

#endif

/* The shapes of each world: its ground, its plants and its backdrop. Themes give them colours. */
#ifndef GAMES_PLATFORMER_DRAW_WORLDS_H
#define GAMES_PLATFORMER_DRAW_WORLDS_H

#include "games/platformer/draw/sprites.h"

/* A backdrop is laid out for this many rows, and is enlarged to fill a taller canvas. Below its
 * horizon it has only level bands, so that the rows with most in them scroll cheaply. */
enum { BACKDROP_ROWS = 23, BACKDROP_HORIZON = 9 };

typedef enum {
    FORM_NONE, /* ends a list */
    FORM_PEAK,
    FORM_DRIP, /* a peak upside down */
    FORM_DOME,
    FORM_BLOCK,
    FORM_PATCH, /* a rectangle of one glyph */
    FORM_MARK,  /* one glyph at any size */
    FORM_ART,
} BackdropForm;

typedef struct {
    BackdropForm form;
    Style style;
    int center, base; /* a column, and rows above the bottom of the picture */
    int width, height;
    char glyph; /* for the forms that have one */
    const Artwork *art;
} BackdropShape;

typedef struct {
    const BackdropShape *shapes; /* the furthest first */
    int period;                  /* columns from one copy to the next */
    int distance;                /* camera columns for each column that it scrolls; 0 if fixed */
} BackdropLayer;

/* A row of ground is one glyph between two ends, so scrolling changes it only there. Each string
 * has the left end, the middle and the right end. */
typedef struct {
    const char *surface, *lip, *fill,
        *ceiling; /* the lip is the lower half of a large surface tile */
    char false_fill;
    char haze;                  /* a level line of it runs through the land below the horizon */
    const char *grit;           /* three glyphs to scatter over the fill */
    Artwork tree, shrub, cloud; /* each stands on its tile, and is at most 9 by 5 small cells */
    BackdropLayer layers[3];    /* the furthest first */
} WorldArt;

extern const WorldArt PLATFORMER_WORLDS[WORLD_COUNT];

#endif

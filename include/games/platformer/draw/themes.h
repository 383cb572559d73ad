/* How each world looks. Red is reserved for what kills and magenta for what can be stomped, so no
 * theme uses either. */
#ifndef GAMES_PLATFORMER_DRAW_THEMES_H
#define GAMES_PLATFORMER_DRAW_THEMES_H

#include "games/platformer/level/level.h"
#include "render/canvas.h"

/* A row of ground is one glyph between two edges, so scrolling changes it only at its ends. */
typedef struct {
    const char *glyphs; /* the left edge, the middle and the right edge */
    Ink ink;
} TileStrip;

/* A parallax picture behind the level. */
typedef struct {
    const char *art;
    Ink ink;
    int column, height; /* followed by its top left corner */
    int period;         /* columns from one copy to the next */
    int distance;       /* camera columns for each column that it scrolls; 0 if it is fixed */
} BackdropLayer;

typedef struct {
    TileStrip surface, fill;
    char false_fill;
    const char *tree, *shrub, *cloud; /* each stands on its tile, and is at most 9 by 5 cells */
    Ink plant_ink;
    BackdropLayer layers[3]; /* the furthest first */
} WorldTheme;

extern const WorldTheme PLATFORMER_THEMES[WORLD_COUNT];

#endif

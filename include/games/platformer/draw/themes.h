/* How each world looks. In all of them red is for what kills and magenta for what can be stomped,
 * so a theme uses neither. */
#ifndef GAMES_PLATFORMER_DRAW_THEMES_H
#define GAMES_PLATFORMER_DRAW_THEMES_H

#include "games/platformer/level/level.h"
#include "render/canvas.h"

/* A row of ground is one glyph between two edges, so scrolling changes it only at its ends. */
typedef struct {
    const char *glyphs; /* the left edge, the middle and the right edge */
    Ink ink;
} TileStrip;

/* A picture far behind the course. */
typedef struct {
    const char *art;
    Ink ink;
    int column, height; /* of its top left corner: from the left, and above the bottom */
    int period;         /* columns from one copy to the next */
    int distance;       /* it moves one column for this many of the camera's; 0 for never */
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

/* Draws the tiles, in the look of their world. */
#ifndef GAMES_PLATFORMER_SCENERY_H
#define GAMES_PLATFORMER_SCENERY_H

#include "games/platformer/view.h"

/* The ground is one glyph along a row, so scrolling changes it only at its ends. */
typedef struct {
    const char *name;
    char surface, fill, false_fill;
    Ink surface_ink, fill_ink, plant_ink;
    const char *tree, *shrub, *cloud; /* each stands on its tile, and is at most 9 cells wide */
} Theme;

enum { THEME_COUNT = 4 };
extern const Theme PLATFORMER_THEMES[THEME_COUNT];

void platformer_draw_tiles(const View *view);

#endif

/* The part of a level that a canvas shows, and the helpers that draw in level coordinates. */
#ifndef GAMES_PLATFORMER_DRAW_VIEW_H
#define GAMES_PLATFORMER_DRAW_VIEW_H

#include "games/platformer/draw/themes.h"
#include "games/platformer/rules/state.h"

typedef struct {
    const PlatformerState *state;
    const PlatformerLevel *level;
    const WorldTheme *theme;
    Canvas *canvas;
    int left, top; /* the cell of the level at the canvas's top left corner */
} PlatformerView;

typedef void TileDrawer(const PlatformerView *view, TilePos pos, char tile);

/* Calls `draw_tile` for each tile that is not empty and whose art may reach the canvas. */
void platformer_view_each_tile(const PlatformerView *view, TileDrawer *draw_tile);

/* Draws one row of art, starting at the tile's left edge. */
void platformer_view_tile(const PlatformerView *view, TilePos pos, const char *art, Ink ink);

/* Draws a sprite centred on the bottom of `box`. Each row is opaque from its first glyph to its
 * last. */
void platformer_view_sprite(const PlatformerView *view, Box box, const char *sprite, Ink ink);

/* Like platformer_view_sprite(), but walls and lava hide the sprite. */
void platformer_view_sprite_behind(const PlatformerView *view, Box box, const char *sprite,
                                   Ink ink);

/* The patrollers or moving platforms that may be on screen. See platformer_range_near(). */
IndexRange platformer_view_range(const PlatformerView *view, const uint16_t *before);

/* The layers of the picture, from back to front. Each has its own file, draw_NAME.c. */
void platformer_draw_background(const PlatformerView *view);
void platformer_draw_tiles(const PlatformerView *view);
void platformer_draw_enemies(const PlatformerView *view);
void platformer_draw_hero(const PlatformerView *view);

#endif

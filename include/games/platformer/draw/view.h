/* The part of a level that a canvas shows, and the helpers that draw in level coordinates. */
#ifndef GAMES_PLATFORMER_DRAW_VIEW_H
#define GAMES_PLATFORMER_DRAW_VIEW_H

#include "games/platformer/draw/worlds.h"
#include "games/platformer/level/secrets.h"
#include "games/platformer/rules/state.h"
#include "render/canvas.h"

typedef struct {
    const PlatformerState *state;
    const PlatformerLevel *level;
    const WorldArt *world;
    Canvas *canvas;
    int left, top;      /* the canvas's top left corner in the level, in cells of the canvas */
    TilePos first, end; /* the tiles that it shows, which may lie outside the map */
} PlatformerView;

PlatformerView platformer_view(const PlatformerState *state, const PlatformerLevel *level,
                               Canvas *canvas);

/* Where a column or a row of tiles begins on the canvas. */
static inline int platformer_view_x(const PlatformerView *view, int column)
{
    return column * TILE_COLUMNS * view->canvas->scale - view->left;
}

static inline int platformer_view_y(const PlatformerView *view, int row)
{
    return row * view->canvas->scale - view->top;
}

/* What to add to a position in the level before render/effects.h draws there. */
Vec2 platformer_view_offset(const PlatformerView *view);

/* The tile as loaded, or its cover in a secret room. Outside the map, returns the nearest tile
 * inside it. */
static inline char platformer_view_nearest(const PlatformerView *view, int column, int row)
{
    const PlatformerLevel *level = view->level;
    const TilePos pos = {clamp_int(column, 0, level->columns - 1),
                         clamp_int(row, 0, level->rows - 1)};
    const char tile = level->tiles[pos.column][pos.row];

    if (level->secret_count > 0 && platformer_is_hidden(view->state, level, pos))
        return platformer_secret_cover(level, pos);
    return (char)(tile == TILE_SECRET ? TILE_EMPTY : tile);
}

typedef void TileDrawer(const PlatformerView *view, TilePos pos, char tile);

/* Calls `draw_tile` for each tile whose art may reach the canvas, except empty ones and ground. */
void platformer_view_each_tile(const PlatformerView *view, TileDrawer *draw_tile);

/* Draws one row of the canvas: the first glyph, a run of the second, and the third. */
void platformer_view_strip(const PlatformerView *view, int x, int y, int width, const char *glyphs,
                           Style style);

/* Draws art from a cell of the canvas. */
void platformer_view_art(const PlatformerView *view, int x, int y, Artwork art, Style style);

/* Draws art from the tile's top left corner. */
void platformer_view_tile(const PlatformerView *view, TilePos pos, Artwork art, Style style);

/* The row of the canvas in which a sprite on the bottom of `box` has its feet. */
int platformer_view_foot_row(const PlatformerView *view, Box box);

/* Draws art centred on the bottom of `box`. */
void platformer_view_sprite(const PlatformerView *view, Box box, Artwork art, Style style);

/* Like platformer_view_sprite(), but walls and lava hide the sprite. */
void platformer_view_sprite_behind(const PlatformerView *view, Box box, Artwork art, Style style);

/* The patrollers or moving platforms that may be on screen. See platformer_range_near(). */
IndexRange platformer_view_range(const PlatformerView *view, const uint16_t *before);

/* The layers of the picture, from back to front. Each has its own file, draw_NAME.c. */
void platformer_draw_backdrop(const PlatformerView *view);
void platformer_draw_scenery(const PlatformerView *view);
void platformer_draw_ground(const PlatformerView *view);
void platformer_draw_tiles(const PlatformerView *view);
void platformer_draw_platforms(const PlatformerView *view);
void platformer_draw_enemies(const PlatformerView *view);
void platformer_draw_dash(const PlatformerView *view);
void platformer_draw_boss(const PlatformerView *view); /* among the enemies */
void platformer_draw_hero(const PlatformerView *view);
void platformer_draw_perks(const PlatformerView *view);
void platformer_draw_effects(const PlatformerView *view);

#endif

#include "games/platformer/draw/view.h"

#include <string.h>

#include "games/platformer/rules/terrain.h"

/* The tallest and widest art reaches this far from its tile. */
enum { OVERHANG_ROWS = 5, OVERHANG_TILES = 2 };

/* Feet that sink no deeper than this into a row are still drawn in the row above. */
#define FOOT_SINK_ROWS 0.4f

void platformer_view_each_tile(const PlatformerView *view, TileDrawer *draw_tile)
{
    const PlatformerLevel *level = view->level;
    const int first_column = max_int(0, view->left / TILE_COLUMNS - OVERHANG_TILES);
    const int end_column = min_int(
        level->columns, (view->left + view->canvas->width) / TILE_COLUMNS + 1 + OVERHANG_TILES);
    const int end_row = min_int(level->rows, view->top + view->canvas->height + OVERHANG_ROWS);

    for (int column = first_column; column < end_column; column++)
        for (int row = max_int(0, view->top); row < end_row; row++)
            if (level->tiles[column][row] != TILE_EMPTY)
                draw_tile(view, (TilePos){column, row}, level->tiles[column][row]);
}

void platformer_view_tile(const PlatformerView *view, TilePos pos, const char *art, Ink ink)
{
    for (int i = 0; art[i]; i++)
        canvas_put(view->canvas, pos.column * TILE_COLUMNS + i - view->left, pos.row - view->top,
                   art[i], ink);
}

static bool hides_sprites(const PlatformerView *view, int x, int y)
{
    const TilePos pos = tile_pos_at((Vec2){(float)x, (float)y});
    const char tile = platformer_current_tile(view->state, view->level, pos);
    return tile_def(tile)->solidity == SOLIDITY_FULL || tile == TILE_LAVA;
}

typedef struct {
    int columns, rows;
} SpriteSize;

static SpriteSize size_of(const char *sprite)
{
    SpriteSize size = {0, 0};

    for (; *sprite; size.rows++) {
        const int length = (int)strcspn(sprite, "\n");
        size.columns = max_int(size.columns, length);
        sprite += length + (sprite[length] == '\n');
    }
    return size;
}

static void draw_sprite(const PlatformerView *view, Box box, const char *sprite, Ink ink,
                        bool behind_walls)
{
    const SpriteSize size = size_of(sprite);
    const int left = cell_of(box_center(box).x - (float)(size.columns - 1) / 2);

    for (int y = cell_of(box.max.y - FOOT_SINK_ROWS) - size.rows + 1; *sprite; y++) {
        const int length = (int)strcspn(sprite, "\n");
        for (int i = (int)strspn(sprite, " "); i < length; i++)
            if (!behind_walls || !hides_sprites(view, left + i, y))
                canvas_put(view->canvas, left + i - view->left, y - view->top, sprite[i], ink);
        sprite += length + (sprite[length] == '\n');
    }
}

void platformer_view_sprite(const PlatformerView *view, Box box, const char *sprite, Ink ink)
{
    draw_sprite(view, box, sprite, ink, false);
}

void platformer_view_sprite_behind(const PlatformerView *view, Box box, const char *sprite, Ink ink)
{
    draw_sprite(view, box, sprite, ink, true);
}

IndexRange platformer_view_range(const PlatformerView *view, const uint16_t *before)
{
    return platformer_range_near(view->level, before, (float)view->left,
                                 (float)(view->left + view->canvas->width));
}

/* Draws ground and lava, a run of tiles at a time, and the walls at the level's sides. */
#include <string.h>

#include "base/hash.h"
#include "games/platformer/draw/view.h"

/* At twice the size, one tile in this many has a piece of grit. It lies only in the level's last
 * row and below, where whole rows scroll anyway. */
enum { GRIT_RARITY = 4 };

typedef enum { SOIL_NONE, SOIL_SURFACE, SOIL_FILL, SOIL_CEILING, SOIL_LAVA, SOIL_DEEP_LAVA } Soil;

static bool is_ground(char tile)
{
    return tile == TILE_GROUND || tile == TILE_FALSE_GROUND;
}

static bool covers_ground(char tile)
{
    return is_ground(tile) || tile == TILE_SPRING || tile == TILE_CONVEYOR_LEFT ||
           tile == TILE_CONVEYOR_RIGHT || tile == TILE_SPIKES;
}

/* On a screen larger than the level, the ground goes on below and beside it. A roof ends in a
 * surface just above the level, and the sky shows over it. */
static Soil soil_at(const PlatformerView *view, int column, int row)
{
    const char tile = platformer_view_nearest(view, column, row);

    if (row < -1 || (!is_ground(tile) && (tile != TILE_LAVA || row < 0)))
        return SOIL_NONE;

    const char above = platformer_view_nearest(view, column, row - 1);
    if (above == TILE_LAVA)
        return SOIL_DEEP_LAVA;
    if (tile == TILE_LAVA)
        return SOIL_LAVA;
    if (!covers_ground(above) || (row == -1 && view->first.row < row))
        return SOIL_SURFACE;
    return platformer_view_nearest(view, column, row + 1) == TILE_EMPTY ? SOIL_CEILING : SOIL_FILL;
}

/* A quick way to see that a tile has the soil of the one to its left, as most do. */
static bool is_like_left(const PlatformerLevel *level, int column, int row)
{
    enum { ROWS = 3 }; /* that soil_at() reads */
    const int top = max_int(0, min_int(row - 1, level->rows - ROWS));

    return column <= 0 || column >= level->columns ||
           (memcmp(&level->tiles[column][top], &level->tiles[column - 1][top], ROWS) == 0 &&
            (level->secret_count == 0 ||
             memcmp(&level->secrets[column][top], &level->secrets[column - 1][top], ROWS) == 0));
}

/* Ground is shaded in level strata, which scroll for free. It darkens toward the level's bottom. */
static Style stratum_at(const PlatformerView *view, int y)
{
    static const char SHADES[] = "33222121111111111211111111112122";
    const int scale = view->canvas->scale;
    const int half_rows_up = (platformer_view_y(view, view->level->rows) - y) * 2 / scale - 1;
    const int shade = SHADES[max_int(0, half_rows_up) % (int)(sizeof SHADES - 1)] - '1';

    return (Style)(PLAT_GROUND_1 + shade);
}

static void draw_grit(const PlatformerView *view, TilePos pos)
{
    const unsigned hash = (unsigned)(hash_int(hash_int(0, pos.column), pos.row) >> 24);

    if (hash % GRIT_RARITY == 0)
        canvas_put(view->canvas, platformer_view_x(view, pos.column) + 1 + (int)(hash / 16 % 4),
                   platformer_view_y(view, pos.row) + (int)(hash / 64 % 2),
                   view->world->grit[hash / 128 % 3], PLAT_GRIT);
}

static void draw_fill_details(const PlatformerView *view, TilePos pos)
{
    const int scale = view->canvas->scale;
    const int y = platformer_view_y(view, pos.row);

    if (platformer_view_nearest(view, pos.column, pos.row) == TILE_FALSE_GROUND) {
        for (int row = y; row < y + scale; row++)
            canvas_fill(view->canvas, platformer_view_x(view, pos.column), row,
                        TILE_COLUMNS * scale, 1, view->world->false_fill, stratum_at(view, row));
    } else if (scale > 1 && pos.row >= view->level->rows - 1 && !view->canvas->sparse) {
        draw_grit(view, pos);
    }
}

/* Draws one row of a run of ground. It has an end glyph only where the ground ends. */
static void draw_ground_row(const PlatformerView *view, TilePos pos, int tiles, int y,
                            const char *glyphs, Style style)
{
    const bool joins_left = is_ground(platformer_view_nearest(view, pos.column - 1, pos.row));
    const bool joins_right = is_ground(platformer_view_nearest(view, pos.column + tiles, pos.row));
    const char strip[] = {glyphs[joins_left ? 1 : 0], glyphs[1], glyphs[joins_right ? 1 : 2]};

    platformer_view_strip(view, platformer_view_x(view, pos.column), y,
                          tiles * TILE_COLUMNS * view->canvas->scale, strip, style);
}

/* Flames above the lava tell it from ground on a screen without colour. */
static void draw_lava(const PlatformerView *view, TilePos pos, int tiles, Soil soil)
{
    Canvas *canvas = view->canvas;
    const int x = platformer_view_x(view, pos.column);
    const int y = platformer_view_y(view, pos.row);
    const int width = tiles * TILE_COLUMNS * canvas->scale;

    canvas_fill(canvas, x, y, width, canvas->scale, '~',
                soil == SOIL_LAVA ? PLAT_FIRE : PLAT_LAVA_DEEP);
    if (soil == SOIL_LAVA) {
        canvas_fill(canvas, x, y, width, 1, '~', PLAT_LAVA);
        canvas_fill(canvas, x, y - 1, width, 1, '^', PLAT_FLAME);
    }
}

static void draw_run(const PlatformerView *view, TilePos pos, int tiles, Soil soil)
{
    const WorldArt *world = view->world;
    const int y = platformer_view_y(view, pos.row);

    if (soil == SOIL_SURFACE) {
        draw_ground_row(view, pos, tiles, y, world->surface, PLAT_SURFACE);
        if (view->canvas->scale > 1)
            draw_ground_row(view, pos, tiles, y + 1, world->lip, PLAT_LIP);
    } else if (soil == SOIL_FILL || soil == SOIL_CEILING) {
        for (int row = y; row < y + view->canvas->scale; row++)
            draw_ground_row(view, pos, tiles, row, world->fill, stratum_at(view, row));
        for (int i = 0; i < tiles; i++)
            draw_fill_details(view, (TilePos){pos.column + i, pos.row});
        if (soil == SOIL_CEILING)
            draw_ground_row(view, pos, tiles, y + view->canvas->scale - 1, world->ceiling,
                            PLAT_CEILING);
    } else if (soil != SOIL_NONE) {
        draw_lava(view, pos, tiles, soil);
    }
}

/* The level's sides are walls, which show only on a screen wider than the level. */
static void draw_walls(const PlatformerView *view)
{
    const int width = TILE_COLUMNS * view->canvas->scale;
    const int end = platformer_view_y(view, view->level->rows);

    for (int y = max_int(0, platformer_view_y(view, 0)); y < end; y++) {
        platformer_view_strip(view, platformer_view_x(view, -1), y, width, "|_|", PLAT_WALL);
        platformer_view_strip(view, platformer_view_x(view, view->level->columns), y, width, "|_|",
                              PLAT_WALL);
    }
}

void platformer_draw_ground(const PlatformerView *view)
{
    if (view->left < 0)
        draw_walls(view);

    /* From the bottom up, so that the ground above lava hides its flames. */
    for (int row = view->end.row; row >= view->first.row; row--) {
        for (int column = view->first.column; column < view->end.column;) {
            const TilePos start = {column, row};
            const Soil soil = soil_at(view, column, row);
            while (++column < view->end.column &&
                   (is_like_left(view->level, column, row) || soil_at(view, column, row) == soil))
                continue;
            draw_run(view, start, column - start.column, soil);
        }
    }
}

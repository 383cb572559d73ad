/* Draws the tiles in their world's theme, and the moving platforms. */
#include "games/platformer/draw/sprites.h"
#include "games/platformer/draw/view.h"
#include "games/platformer/rules/terrain.h"

enum { BLINK_WARNING_TICKS = 36, UPDRAFT_BAND_ROWS = 4, UPDRAFT_STEP_TICKS = 16 };

/* Outside the map, returns the nearest tile inside it. */
static char neighbour_tile(const PlatformerView *view, TilePos pos, int columns, int rows)
{
    const PlatformerLevel *level = view->level;
    return level->tiles[clamp_int(pos.column + columns, 0, level->columns - 1)]
                       [clamp_int(pos.row + rows, 0, level->rows - 1)];
}

static void draw_plain_tile(const PlatformerView *view, TilePos pos, char tile)
{
    const TileSprite *sprite = tile_sprite(tile);
    platformer_view_tile(view, pos, sprite->art, sprite->ink);
}

/* Draws one tile of a strip, with an edge glyph on each side where the strip ends. */
static void draw_strip(const PlatformerView *view, TilePos pos, TileStrip strip,
                       bool (*continues)(char tile))
{
    const char *glyphs = strip.glyphs;
    const char art[] = {glyphs[continues(neighbour_tile(view, pos, -1, 0)) ? 1 : 0], glyphs[1],
                        glyphs[continues(neighbour_tile(view, pos, 1, 0)) ? 1 : 2], '\0'};
    platformer_view_tile(view, pos, art, strip.ink);
}

static bool is_ground(char tile)
{
    return tile == TILE_GROUND || tile == TILE_FALSE_GROUND;
}

static bool covers_ground(char tile)
{
    return is_ground(tile) || tile == TILE_SPRING || tile == TILE_CONVEYOR_LEFT ||
           tile == TILE_CONVEYOR_RIGHT || tile == TILE_SPIKES;
}

static void draw_ground(const PlatformerView *view, TilePos pos, char tile)
{
    const WorldTheme *theme = view->theme;
    const char false_fill[] = {theme->false_fill, theme->false_fill, theme->false_fill, '\0'};
    const char above = neighbour_tile(view, pos, 0, -1);

    if (above == TILE_LAVA)
        draw_plain_tile(view, pos, TILE_LAVA);
    else if (!covers_ground(above))
        draw_strip(view, pos, theme->surface, is_ground);
    else if (tile == TILE_FALSE_GROUND)
        platformer_view_tile(view, pos, false_fill, theme->fill.ink);
    else
        draw_strip(view, pos, theme->fill, is_ground);
}

/* Flames above the lava tell it from ground on a screen without colour. */
static void draw_lava(const PlatformerView *view, TilePos pos)
{
    const char above = neighbour_tile(view, pos, 0, -1);

    draw_plain_tile(view, pos, TILE_LAVA);
    if (tile_def(above)->solidity == SOLIDITY_NONE && above != TILE_LAVA &&
        !(tile_def(above)->flags & TILE_FLAG_PICKUP))
        platformer_view_tile(view, (TilePos){pos.column, pos.row - 1}, "^^^", INK_RED);
}

static bool is_pipe(char tile)
{
    return tile == TILE_PIPE || tile == TILE_PIPE_MOUTH;
}

static void draw_pipe(const PlatformerView *view, TilePos pos, char tile)
{
    TileStrip strip = {"[_]", tile_sprite(tile)->ink};

    if (tile == TILE_PIPE_MOUTH)
        strip.glyphs = platformer_pipe_mouth_at(view->level, pos)->opens_up ? "[v]" : "[^]";
    else if (is_pipe(neighbour_tile(view, pos, 0, -1)))
        strip = (TileStrip){"|#|", strip.ink & INK_HUE_MASK};
    draw_strip(view, pos, strip, is_pipe);
}

static void draw_blinker(const PlatformerView *view, TilePos pos, char tile)
{
    const int ticks_left = platformer_blink_ticks_left(view->state, tile);

    if (ticks_left >= BLINK_WARNING_TICKS)
        draw_plain_tile(view, pos, tile);
    else
        platformer_view_tile(view, pos, ticks_left > 0 ? ":::" : "...",
                             tile_sprite(tile)->ink & INK_HUE_MASK);
}

/* An updraft is drawn as rising bands. Scattered wisps would triple the output while scrolling. */
static void draw_updraft(const PlatformerView *view, TilePos pos)
{
    const int risen = view->canvas->sparse ? 0 : view->state->clock / UPDRAFT_STEP_TICKS;

    if ((pos.row + risen) % UPDRAFT_BAND_ROWS == 0 ||
        neighbour_tile(view, pos, 0, -1) != TILE_UPDRAFT)
        draw_plain_tile(view, pos, TILE_UPDRAFT);
}

static void draw_bump(const PlatformerView *view, TilePos pos, char tile)
{
    const int coin_rows_up = view->state->bump_ticks > BLOCK_BUMP_TICKS / 2 ? 1 : 2;

    platformer_view_tile(view, pos, tile == TILE_SPRING ? "zzz" : "[ ]",
                         tile_sprite(tile)->ink & INK_HUE_MASK);
    if (tile == TILE_COIN_BLOCK)
        draw_plain_tile(view, (TilePos){pos.column, pos.row - coin_rows_up}, TILE_COIN);
}

static void draw_changing_tile(const PlatformerView *view, TilePos pos, char tile)
{
    const PlatformerState *state = view->state;
    const char current = platformer_current_tile(state, view->level, pos);

    if (state->bump_ticks > 0 && tile_pos_equals(pos, state->bumped))
        draw_bump(view, pos, tile);
    else if (current == TILE_CRUMBLE && platformer_is_crumbling(state, pos))
        platformer_view_tile(view, pos, ":::", tile_sprite(tile)->ink & INK_HUE_MASK);
    else if (tile_sprite(current)->art)
        draw_plain_tile(view, pos, current);
}

static void draw_tile(const PlatformerView *view, TilePos pos, char tile)
{
    if (is_ground(tile))
        draw_ground(view, pos, tile);
    else if (is_pipe(tile))
        draw_pipe(view, pos, tile);
    else if (tile == TILE_LAVA)
        draw_lava(view, pos);
    else if (tile == TILE_BLINK_EARLY || tile == TILE_BLINK_LATE)
        draw_blinker(view, pos, tile);
    else if (tile == TILE_UPDRAFT)
        draw_updraft(view, pos);
    else if (tile == TILE_MOVING_PLATFORM || tile == TILE_PISTON)
        draw_plain_tile(view, pos, TILE_HORIZONTAL_TRACK);
    else if (tile != TILE_CHECKPOINT && tile != TILE_EXIT)
        draw_changing_tile(view, pos, tile);
}

/* On a screen larger than the level, the floor and the roof continue to the screen's edges. */
static void draw_surroundings(const PlatformerView *view)
{
    const PlatformerLevel *level = view->level;
    const TilePos first = tile_pos_at((Vec2){(float)view->left, (float)view->top});
    const int end_column = first.column + view->canvas->width / TILE_COLUMNS + 2;

    for (int row = first.row; row < first.row + view->canvas->height; row++) {
        if (row >= 0 && row < level->rows && view->left >= 0)
            continue;
        for (TilePos pos = {first.column, row}; pos.column < end_column; pos.column++)
            if (is_ground(neighbour_tile(view, pos, 0, 0)))
                draw_ground(view, pos, TILE_GROUND);
    }
}

/* The level's sides are walls, which show only on a screen wider than the level. */
static void draw_walls(const PlatformerView *view)
{
    const TileStrip fill = view->theme->fill;

    for (int row = view->top; row < view->level->rows; row++) {
        platformer_view_tile(view, (TilePos){-1, row}, fill.glyphs, fill.ink);
        platformer_view_tile(view, (TilePos){view->level->columns, row}, fill.glyphs, fill.ink);
    }
}

static void draw_platforms(const PlatformerView *view)
{
    const IndexRange near = platformer_view_range(view, view->level->platforms_before);

    for (int i = near.first; i < near.end; i++) {
        const MovingPlatform *platform = &view->level->platforms[i];
        const TileSprite *sprite = tile_sprite(platform->tile);
        const Box box = platformer_platform_box(platform, view->state->clock);
        canvas_fill(view->canvas, cell_of(box.min.x) - view->left,
                    cell_of(box.min.y + 0.6f - 2 * SKIN) - view->top, (int)platform->size.x, 1,
                    sprite->art[0], sprite->ink);
    }
}

void platformer_draw_tiles(const PlatformerView *view)
{
    draw_walls(view);
    draw_surroundings(view);
    platformer_view_each_tile(view, draw_tile);
    draw_platforms(view);
}

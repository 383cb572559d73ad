/* Draws the tiles other than ground and lava. */
#include "games/platformer/draw/view.h"
#include "games/platformer/rules/terrain.h"

enum { BLINK_WARNING_TICKS = 36, UPDRAFT_BAND_ROWS = 4, UPDRAFT_STEP_TICKS = 16 };

static const Artwork LOOSE = {":::", "::::::\n'.''.'"};
static const Artwork GONE = {"...", "......"};
static const Artwork TAKEN_CRYSTAL = {"( )", ".    .\n'    '"};
static const Artwork BUMPED_BLOCK = {"[ ]", "[    ]\n[____]"};
static const Artwork PRESSED_SPRING = {"zzz", "\n[zzzz]"};

/* Every block looks the same, whatever it holds. */
static char disguised(char tile)
{
    return (char)(tile_def(tile)->flags & TILE_FLAG_BLOCK ? TILE_COIN_BLOCK : tile);
}

static void draw_plain_tile(const PlatformerView *view, TilePos pos, char tile)
{
    const TileSprite *sprite = tile_sprite(disguised(tile));

    if (sprite->art.small)
        platformer_view_tile(view, pos, sprite->art, sprite->style);
}

static bool is_pipe(const PlatformerView *view, int column, int row)
{
    const char tile = platformer_view_nearest(view, column, row);
    return tile == TILE_PIPE || tile == TILE_PIPE_MOUTH;
}

static void draw_pipe(const PlatformerView *view, TilePos pos, char tile)
{
    const int scale = view->canvas->scale;
    const bool is_rim = tile == TILE_PIPE_MOUTH || !is_pipe(view, pos.column, pos.row - 1);
    const char *glyphs = is_rim ? "[_]" : "|#|";

    if (tile == TILE_PIPE_MOUTH)
        glyphs = platformer_pipe_mouth_at(view->level, pos)->opens_up ? "[v]" : "[^]";

    const char strip[] = {glyphs[is_pipe(view, pos.column - 1, pos.row) ? 1 : 0], glyphs[1],
                          glyphs[is_pipe(view, pos.column + 1, pos.row) ? 1 : 2]};
    for (int row = 0; row < scale; row++)
        platformer_view_strip(view, platformer_view_x(view, pos.column),
                              platformer_view_y(view, pos.row) + row, TILE_COLUMNS * scale, strip,
                              is_rim ? PLAT_PIPE_RIM : PLAT_PIPE);
}

static void draw_blinker(const PlatformerView *view, TilePos pos, char tile)
{
    const int ticks_left = platformer_blink_ticks_left(view->state, tile);

    if (ticks_left >= BLINK_WARNING_TICKS)
        draw_plain_tile(view, pos, tile);
    else
        platformer_view_tile(view, pos, ticks_left > 0 ? LOOSE : GONE, PLAT_FADING);
}

/* An updraft is drawn as rising bands. Scattered wisps would triple the output while scrolling. */
static void draw_updraft(const PlatformerView *view, TilePos pos)
{
    Canvas *canvas = view->canvas;
    const int scale = canvas->scale;
    const int risen = canvas->sparse ? 0 : view->state->clock * scale / UPDRAFT_STEP_TICKS;
    const bool is_top = platformer_view_nearest(view, pos.column, pos.row - 1) != TILE_UPDRAFT;

    for (int row = 0; row < scale; row++)
        if ((pos.row * scale + row + risen) % UPDRAFT_BAND_ROWS == 0 || (is_top && row == 0))
            canvas_fill(canvas, platformer_view_x(view, pos.column),
                        platformer_view_y(view, pos.row) + row, TILE_COLUMNS * scale, 1,
                        tile_sprite(TILE_UPDRAFT)->art.small[0], PLAT_UPDRAFT);
}

static void draw_bump(const PlatformerView *view, TilePos pos, char tile)
{
    const int coin_rows_up = view->state->bump_ticks > BLOCK_BUMP_TICKS / 2 ? 1 : 2;
    const bool springs = tile == TILE_SPRING || tile == TILE_SPRING_BLOCK;

    platformer_view_tile(view, pos, springs ? PRESSED_SPRING : BUMPED_BLOCK,
                         tile_sprite(springs ? TILE_SPRING : TILE_COIN_BLOCK)->style);
    if (tile == TILE_COIN_BLOCK)
        draw_plain_tile(view, (TilePos){pos.column, pos.row - coin_rows_up}, TILE_COIN);
}

static void draw_changing_tile(const PlatformerView *view, TilePos pos, char tile)
{
    const PlatformerState *state = view->state;
    const char current = platformer_current_tile(state, view->level, pos);

    if (state->bump_ticks > 0 && tile_pos_equals(pos, state->bumped))
        draw_bump(view, pos, tile);
    else if ((current == TILE_CRUMBLE && platformer_is_crumbling(state, pos)) ||
             (tile_has_fallen(current, state->boss.hits) && state->boss.health > 0))
        platformer_view_tile(view, pos, LOOSE, PLAT_STRUT);
    else if (tile == TILE_CRYSTAL && current == TILE_EMPTY)
        platformer_view_tile(view, pos, TAKEN_CRYSTAL, PLAT_TRACK);
    else
        draw_plain_tile(view, pos, current);
}

static void draw_tile(const PlatformerView *view, TilePos pos, char tile)
{
    if (tile == TILE_PIPE || tile == TILE_PIPE_MOUTH)
        draw_pipe(view, pos, tile);
    else if (tile == TILE_BLINK_EARLY || tile == TILE_BLINK_LATE)
        draw_blinker(view, pos, tile);
    else if (tile == TILE_UPDRAFT)
        draw_updraft(view, pos);
    else if (tile == TILE_MOVING_PLATFORM || tile == TILE_PISTON)
        draw_plain_tile(view, pos, TILE_HORIZONTAL_TRACK);
    else if (tile != TILE_CHECKPOINT && tile != TILE_EXIT && tile != TILE_LAVA)
        draw_changing_tile(view, pos, tile);
}

void platformer_draw_tiles(const PlatformerView *view)
{
    platformer_view_each_tile(view, draw_tile);
}

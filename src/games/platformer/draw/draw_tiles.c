/* Draws the tiles in their world's theme, and the moving platforms. */
#include "games/platformer/draw/sprites.h"
#include "games/platformer/draw/view.h"
#include "games/platformer/rules/terrain.h"

enum { BLINK_WARNING_TICKS = 36, DRAFT_BAND_ROWS = 4, DRAFT_STEP_TICKS = 16 };

/* Beyond the map, that of the nearest tile. */
static char mark_near(const View *view, Spot spot, int columns, int rows)
{
    const Course *course = view->course;
    return course->marks[clamp_int(spot.column + columns, 0, course->columns - 1)]
                        [clamp_int(spot.row + rows, 0, course->rows - 1)];
}

static void paint_as(const View *view, Spot spot, char mark)
{
    const TileSprite *sprite = tile_sprite(mark);
    platformer_view_paint(view, spot, sprite->art, sprite->ink);
}

/* One tile of a row, with an edge at each side where the row ends. */
static void paint_run(const View *view, Spot spot, Stratum stratum, bool (*goes_on)(char mark))
{
    const char *glyphs = stratum.glyphs;
    const char art[] = {glyphs[goes_on(mark_near(view, spot, -1, 0)) ? 1 : 0], glyphs[1],
                        glyphs[goes_on(mark_near(view, spot, 1, 0)) ? 1 : 2], '\0'};
    platformer_view_paint(view, spot, art, stratum.ink);
}

static bool is_ground(char mark)
{
    return mark == MARK_GROUND || mark == MARK_FALSE_GROUND;
}

static bool covers_ground(char mark)
{
    return is_ground(mark) || mark == MARK_SPRING || mark == MARK_BELT_LEFT ||
           mark == MARK_BELT_RIGHT || mark == MARK_SPIKES;
}

static void paint_ground(const View *view, Spot spot, char mark)
{
    const Theme *theme = view->theme;
    const char false_fill[] = {theme->false_fill, theme->false_fill, theme->false_fill, '\0'};
    const char above = mark_near(view, spot, 0, -1);

    if (above == MARK_LAVA)
        paint_as(view, spot, MARK_LAVA);
    else if (!covers_ground(above))
        paint_run(view, spot, theme->surface, is_ground);
    else if (mark == MARK_FALSE_GROUND)
        platformer_view_paint(view, spot, false_fill, theme->fill.ink);
    else
        paint_run(view, spot, theme->fill, is_ground);
}

/* The flames tell it from ground where there is no colour. */
static void paint_lava(const View *view, Spot spot)
{
    const char above = mark_near(view, spot, 0, -1);

    paint_as(view, spot, MARK_LAVA);
    if (platformer_tile(above)->solidity == SOLIDITY_NONE && above != MARK_LAVA &&
        !(platformer_tile(above)->flags & TILE_PICKUP))
        platformer_view_paint(view, (Spot){spot.column, spot.row - 1}, "^^^", INK_RED);
}

static bool is_pipe(char mark)
{
    return mark == MARK_PIPE || mark == MARK_WARP;
}

static void paint_pipe(const View *view, Spot spot, char mark)
{
    Stratum stratum = {"[_]", tile_sprite(mark)->ink};

    if (mark == MARK_WARP)
        stratum.glyphs = platformer_mouth_at(view->course, spot)->opens_up ? "[v]" : "[^]";
    else if (is_pipe(mark_near(view, spot, 0, -1)))
        stratum = (Stratum){"|#|", stratum.ink & INK_HUE_MASK};
    paint_run(view, spot, stratum, is_pipe);
}

static void paint_blinker(const View *view, Spot spot, char mark)
{
    const int ticks_left = platformer_blink_ticks_left(view->scene, mark);

    if (ticks_left >= BLINK_WARNING_TICKS)
        paint_as(view, spot, mark);
    else
        platformer_view_paint(view, spot, ticks_left > 0 ? ":::" : "...",
                              tile_sprite(mark)->ink & INK_HUE_MASK);
}

/* In bands that rise: scattered wisps would triple the output while scrolling. */
static void paint_draft(const View *view, Spot spot)
{
    const int risen = view->canvas->sparse ? 0 : view->scene->clock / DRAFT_STEP_TICKS;

    if ((spot.row + risen) % DRAFT_BAND_ROWS == 0 || mark_near(view, spot, 0, -1) != MARK_DRAFT)
        paint_as(view, spot, MARK_DRAFT);
}

static void paint_bump(const View *view, Spot spot, char mark)
{
    const int coin_rows_up = view->scene->bump_ticks > BUMP_TICKS / 2 ? 1 : 2;

    platformer_view_paint(view, spot, mark == MARK_SPRING ? "zzz" : "[ ]",
                          tile_sprite(mark)->ink & INK_HUE_MASK);
    if (mark == MARK_PRIZE)
        paint_as(view, (Spot){spot.column, spot.row - coin_rows_up}, MARK_COIN);
}

static void paint_piece(const View *view, Spot spot, char mark)
{
    const Scene *scene = view->scene;
    const char mark_now = platformer_mark_now(scene, view->course, spot);

    if (scene->bump_ticks > 0 && spot_equals(spot, scene->bumped))
        paint_bump(view, spot, mark);
    else if (mark_now == MARK_CRUMBLE && platformer_is_crumbling(scene, spot))
        platformer_view_paint(view, spot, ":::", tile_sprite(mark)->ink & INK_HUE_MASK);
    else if (tile_sprite(mark_now)->art)
        paint_as(view, spot, mark_now);
}

static void paint_tile(const View *view, Spot spot, char mark)
{
    if (is_ground(mark))
        paint_ground(view, spot, mark);
    else if (is_pipe(mark))
        paint_pipe(view, spot, mark);
    else if (mark == MARK_LAVA)
        paint_lava(view, spot);
    else if (mark == MARK_BLINK_EARLY || mark == MARK_BLINK_LATE)
        paint_blinker(view, spot, mark);
    else if (mark == MARK_DRAFT)
        paint_draft(view, spot);
    else if (mark == MARK_LIFT || mark == MARK_PISTON)
        paint_as(view, spot, MARK_LEVEL_TRACK);
    else if (mark != MARK_CHECKPOINT && mark != MARK_EXIT)
        paint_piece(view, spot, mark);
}

/* Where the screen is larger than the world, its floor and its roof go on to the screen's edges. */
static void paint_surroundings(const View *view)
{
    const Course *course = view->course;
    const Spot first = spot_at((Vec2){(float)view->left, (float)view->top});
    const int end_column = first.column + view->canvas->width / TILE_COLUMNS + 2;

    for (int row = first.row; row < first.row + view->canvas->height; row++) {
        if (row >= 0 && row < course->rows && view->left >= 0)
            continue;
        for (Spot spot = {first.column, row}; spot.column < end_column; spot.column++)
            if (is_ground(mark_near(view, spot, 0, 0)))
                paint_ground(view, spot, MARK_GROUND);
    }
}

/* The world's sides are walls, seen only where the screen is wider. */
static void paint_walls(const View *view)
{
    const Stratum fill = view->theme->fill;

    for (int row = view->top; row < view->course->rows; row++) {
        platformer_view_paint(view, (Spot){-1, row}, fill.glyphs, fill.ink);
        platformer_view_paint(view, (Spot){view->course->columns, row}, fill.glyphs, fill.ink);
    }
}

static void draw_lifts(const View *view)
{
    const IndexRange near = platformer_view_range(view, view->course->lifts_before);

    for (int i = near.first; i < near.end; i++) {
        const Lift *lift = &view->course->lifts[i];
        const TileSprite *sprite = tile_sprite(lift->mark);
        const Box box = platformer_lift_box(lift, view->scene->clock);
        canvas_fill(view->canvas, cell_of(box.min.x) - view->left,
                    cell_of(box.min.y + 0.6f - 2 * SKIN) - view->top, (int)lift->size.x, 1,
                    sprite->art[0], sprite->ink);
    }
}

void platformer_draw_tiles(const View *view)
{
    paint_walls(view);
    paint_surroundings(view);
    platformer_view_each_tile(view, paint_tile);
    draw_lifts(view);
}

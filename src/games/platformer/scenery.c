#include "games/platformer/scenery.h"

#include "games/platformer/ground.h"

/* The tallest and widest scenery reaches this far from its tile. */
enum { OVERHANG_ROWS = 5, OVERHANG_TILES = 2, BLINK_WARNING_TICKS = 36, DRAFT_BAND_ROWS = 4 };

/* clang-format off */
const Theme PLATFORMER_THEMES[THEME_COUNT] = {
    {"meadow", '"', ':', ';', INK_GREEN, INK_YELLOW, INK_GREEN,
     "  .-.  \n (   ) \n(_   _)\n  | |  ", "\\|,", "  .--.   \n(______) "},
    {"cavern", '#', '/', '7', INK_CYAN, INK_MAGENTA, INK_BLUE,
     "   /\\  \n  /  \\ \n /\\  /\\", ".n.", "\\  /\\/\n \\/   "},
    {"sky", '=', ')', '}', INK_CYAN, INK_PLAIN, INK_BLUE,
     "\\___/\n | | \n | | \n_|_|_", "_i_", " .-~~-.  \n(_______)"},
    {"foundry", '#', '+', 'x', INK_YELLOW, INK_CYAN, INK_BLUE,
     "  '  \n ___ \n | | \n/___\\", "_n_", "  :  \n  :  \n (_) "},
};
/* clang-format on */

static void paint(const View *view, Spot spot, int rows_up, const char *art, Ink ink)
{
    canvas_sprite(view->canvas, spot.column * TILE_COLUMNS - view->left,
                  spot.row - rows_up - view->top, art, ink);
}

static void paint_standing(const View *view, Spot spot, const char *sprite, Ink ink)
{
    const Spot extent = sprite_extent(sprite);

    canvas_sprite(view->canvas, spot.column * TILE_COLUMNS + 1 - extent.column / 2 - view->left,
                  spot.row + 1 - extent.row - view->top, sprite, ink);
}

static bool is_ground(char mark)
{
    return mark == MARK_GROUND || mark == MARK_FALSE_GROUND;
}

static bool covers_ground(char mark)
{
    return is_ground(mark) || mark == MARK_SPRING || mark == MARK_BELT_LEFT ||
           mark == MARK_BELT_RIGHT || mark == MARK_LAVA || mark == MARK_SPIKES;
}

static void paint_ground(const View *view, Spot spot, char mark)
{
    const Theme *theme = &PLATFORMER_THEMES[view->course->theme];
    const bool buried =
        spot.row == 0 || covers_ground(view->course->marks[spot.column][spot.row - 1]);
    const char glyph = (char)(!buried               ? theme->surface
                              : mark == MARK_GROUND ? theme->fill
                                                    : theme->false_fill);
    const Ink ink = buried ? theme->fill_ink : theme->surface_ink;

    for (int i = 0; i < TILE_COLUMNS; i++)
        canvas_put(view->canvas, spot.column * TILE_COLUMNS + i - view->left, spot.row - view->top,
                   glyph, ink);
}

static bool is_pipe(const View *view, Spot spot, int columns, int rows)
{
    const char mark = course_mark(view->course, spot.column + columns, spot.row + rows);
    return mark == MARK_PIPE || mark == MARK_WARP;
}

static void paint_pipe(const View *view, Spot spot, char mark)
{
    const bool is_rim = mark == MARK_WARP || !is_pipe(view, spot, 0, -1);
    char glyph = is_rim ? 'T' : ' ';

    if (mark == MARK_WARP) {
        const int slot = view->course->slots[spot.column][spot.row];
        glyph = view->course->mouths[slot / 2][slot % 2].opens_up ? 'v' : '^';
    }
    const char left = (char)(is_pipe(view, spot, -1, 0) ? glyph : is_rim ? '[' : '|');
    const char right = (char)(is_pipe(view, spot, 1, 0) ? glyph : is_rim ? ']' : '|');
    paint(view, spot, 0, (const char[]){left, glyph, right, '\0'}, INK_GREEN);
}

static bool is_at(Spot a, Spot b)
{
    return a.column == b.column && a.row == b.row;
}

static void paint_blinker(const View *view, Spot spot, char mark)
{
    const int ticks_left = platformer_blink_ticks_left(view->scene, mark);
    const Tile *tile = platformer_tile(mark);
    paint(view, spot, 0,
          ticks_left <= 0                    ? " . "
          : ticks_left < BLINK_WARNING_TICKS ? ":_:"
                                             : tile->art,
          tile->ink);
}

static void paint_bump(const View *view, Spot spot, char mark)
{
    paint(view, spot, 0, mark == MARK_SPRING ? "zzz" : "[ ]", platformer_tile(mark)->ink);
    if (mark == MARK_PRIZE)
        paint(view, spot, 2 - view->scene->bump_ticks * 2 / (BUMP_TICKS + 1), " $ ", INK_YELLOW);
}

static void paint_plain_tile(const View *view, Spot spot)
{
    const char mark = platformer_mark_now(view->scene, view->course, spot.column, spot.row);
    const Tile *tile = platformer_tile(mark);

    if (mark == MARK_CRUMBLE && platformer_is_crumbling(view->scene, spot))
        paint(view, spot, 0, ":.:", tile->ink);
    else if (tile->art)
        paint(view, spot, 0, tile->art, tile->ink);
}

static void paint_tile(const View *view, Spot spot, char mark)
{
    const Scene *scene = view->scene;

    if (is_ground(mark)) {
        paint_ground(view, spot, mark);
    } else if (mark == MARK_PIPE || mark == MARK_WARP) {
        paint_pipe(view, spot, mark);
    } else if (mark == MARK_BLINK_EARLY || mark == MARK_BLINK_LATE) {
        paint_blinker(view, spot, mark);
    } else if (mark == MARK_LIFT || mark == MARK_PISTON) {
        paint(view, spot, 0, platformer_tile(MARK_LEVEL_TRACK)->art,
              platformer_tile(MARK_LEVEL_TRACK)->ink);
    } else if (mark == MARK_DRAFT) {
        /* In still bands: scattered wisps would triple the output while scrolling. */
        if (spot.row % DRAFT_BAND_ROWS == 0 ||
            course_mark(view->course, spot.column, spot.row - 1) != mark)
            paint_plain_tile(view, spot);
    } else if (scene->bump_ticks > 0 && is_at(spot, scene->bumped)) {
        paint_bump(view, spot, mark);
    } else if (mark != MARK_CHECKPOINT && mark != MARK_EXIT) {
        paint_plain_tile(view, spot);
    }
}

/* What is larger than its tile, and lies behind the rest. */
static void paint_backdrop(const View *view, Spot spot, char mark)
{
    const Theme *theme = &PLATFORMER_THEMES[view->course->theme];
    const bool raised = is_at(spot, view->scene->checkpoint);

    if (mark == MARK_CHECKPOINT)
        paint(view, spot, 2, raised ? " |>>\n |\n_|_" : " o\n |\n_|_",
              raised ? INK_GREEN : INK_PLAIN);
    else if (mark == MARK_EXIT)
        paint(view, spot, 4, " |#:#:\n |:#:#\n |\n |\n_|_", platformer_tile(mark)->ink);
    else if (mark == MARK_SIGN)
        paint(view, spot, 1, "[i]\n |", INK_PLAIN);
    else if (view->canvas->sparse)
        return;
    else if (mark == MARK_TREE || mark == MARK_SHRUB)
        paint_standing(view, spot, mark == MARK_TREE ? theme->tree : theme->shrub,
                       theme->plant_ink);
    else if (mark == MARK_CLOUD)
        paint_standing(view, spot, theme->cloud, INK_BLUE);
}

static void paint_all(const View *view, void (*painter)(const View *view, Spot spot, char mark))
{
    const Course *course = view->course;
    const int first_column = max_int(0, view->left / TILE_COLUMNS - OVERHANG_TILES);
    const int end_column = min_int(
        course->columns, (view->left + view->canvas->width) / TILE_COLUMNS + 1 + OVERHANG_TILES);
    const int end_row = min_int(course->rows, view->top + view->canvas->height + OVERHANG_ROWS);

    for (int column = first_column; column < end_column; column++)
        for (int row = max_int(0, view->top); row < end_row; row++)
            if (course->marks[column][row] != MARK_EMPTY)
                painter(view, (Spot){column, row}, course->marks[column][row]);
}

/* Where the screen is wider than the world, its invisible walls are shown. */
static void paint_walls(const View *view)
{
    const int sides[] = {-1, view->course->columns * TILE_COLUMNS};

    for (size_t i = 0; i < COUNT_OF(sides); i++)
        canvas_fill(view->canvas, sides[i] - view->left, -view->top, 1, view->course->rows, '|',
                    INK_BLUE);
}

void platformer_draw_tiles(const View *view)
{
    paint_all(view, paint_backdrop);
    paint_all(view, paint_tile);
    paint_walls(view);
}

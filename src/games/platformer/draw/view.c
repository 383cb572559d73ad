#include "games/platformer/draw/view.h"

#include <string.h>

#include "games/platformer/rules/terrain.h"

/* The tallest and widest art reaches this far from its tile. */
enum { OVERHANG_ROWS = 5, OVERHANG_TILES = 2 };

/* Feet that are no further into a row than this are still drawn above it. */
#define SOLE_ROWS 0.4f

void platformer_view_each_tile(const View *view, Painter *painter)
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

void platformer_view_paint(const View *view, Spot spot, const char *art, Ink ink)
{
    for (int i = 0; art[i]; i++)
        canvas_put(view->canvas, spot.column * TILE_COLUMNS + i - view->left, spot.row - view->top,
                   art[i], ink);
}

static bool hides_figures(const View *view, int x, int y)
{
    const Spot spot = spot_at((Vec2){(float)x, (float)y});
    const char mark = platformer_mark_now(view->scene, view->course, spot);
    return platformer_tile(mark)->solidity == SOLIDITY_FULL || mark == MARK_LAVA;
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

static void draw_sprite(const View *view, Box box, const char *sprite, Ink ink, bool behind_walls)
{
    const SpriteSize size = size_of(sprite);
    const int left = cell_of(box_center(box).x - (float)(size.columns - 1) / 2);

    for (int y = cell_of(box.max.y - SOLE_ROWS) - size.rows + 1; *sprite; y++) {
        const int length = (int)strcspn(sprite, "\n");
        for (int i = (int)strspn(sprite, " "); i < length; i++)
            if (!behind_walls || !hides_figures(view, left + i, y))
                canvas_put(view->canvas, left + i - view->left, y - view->top, sprite[i], ink);
        sprite += length + (sprite[length] == '\n');
    }
}

void platformer_view_stand(const View *view, Box box, const char *sprite, Ink ink)
{
    draw_sprite(view, box, sprite, ink, false);
}

void platformer_view_figure(const View *view, Box box, const char *sprite, Ink ink)
{
    draw_sprite(view, box, sprite, ink, true);
}

IndexRange platformer_view_range(const View *view, const uint16_t *before)
{
    return platformer_course_near(view->course, before, (float)view->left,
                                  (float)(view->left + view->canvas->width));
}

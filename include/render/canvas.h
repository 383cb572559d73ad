/* A grid of characters to draw on. Whatever falls outside it is clipped. */
#ifndef RENDER_CANVAS_H
#define RENDER_CANVAS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/basics.h"
#include "render/glyph.h"
#include "render/style.h"
#include "world/geometry.h"

typedef struct {
    Glyph glyph;
    Paint paint;
} Cell;

typedef struct Canvas {
    Cell *cells;
    int width, height;
    int stride; /* cells from one row to the next */
    const Theme *theme;
    int scale;   /* 1, or 2 where a game draws at twice the size */
    bool sparse; /* the link or host is slow: leave out scenery, particles and animation */
    bool calm;   /* the player wants no shake and no flicker */
    struct Canvas *player;       /* where canvas_mark_player() puts its window, or NULL */
    struct Canvas *notice_area;  /* the same for canvas_mark_notice_area() */
    struct LayerCache *layers;   /* for render/layer.h, or NULL */
    const struct KeySetup *keys; /* for hint_expand(), or NULL */
} Canvas;

/* Over `cells`, at scale 1. The cells stay as they are. */
Canvas canvas_new(Cell *cells, int width, int height, const Theme *theme);

/* A part of `canvas` with its own origin. It shares the cells and is cut to fit. */
Canvas canvas_window(const Canvas *canvas, int x, int y, int width, int height);

/* The position on `canvas` of a window's top left cell. */
void canvas_locate(const Canvas *canvas, const Canvas *window, int *x, int *y);

/* Says where the player is drawn. On a slow link a key's effect there is sent first. */
void canvas_mark_player(Canvas *canvas, int x, int y, int width, int height);

/* Says which window a notice would cover the top of: the page or the field. */
void canvas_mark_notice_area(const Canvas *canvas, Canvas window);

/* Returns a blank for a cell outside the canvas. */
static inline Cell canvas_get(const Canvas *canvas, int x, int y)
{
    if (x < 0 || x >= canvas->width || y < 0 || y >= canvas->height)
        return (Cell){.glyph = ' '};
    return canvas->cells[y * canvas->stride + x];
}

/* Whether a style draws anything in this look, for skipping work that would not be seen. */
static inline bool canvas_shows(const Canvas *canvas, Style style)
{
    return !(canvas->theme->paints[style].flags & PAINT_HIDDEN);
}

/* The column or row that holds a game's coordinate, at the canvas's scale. */
static inline int canvas_cell_of(const Canvas *canvas, float coordinate)
{
    return cell_of(coordinate * (float)canvas->scale);
}

static inline void cell_paint(Cell *cell, Glyph glyph, Paint paint)
{
    if (!(paint.flags & PAINT_FILLS)) {
        paint.background = cell->paint.background;
        paint.flags |= cell->paint.flags & PAINT_OPEN;
    }
    *cell = (Cell){(Glyph)(paint.flags & PAINT_BLANK ? ' ' : glyph), paint};
}

/* Paints `count` cells of a row alike. */
void cells_paint(Cell *cells, int count, Glyph glyph, Paint paint);

static inline void canvas_put_glyph(Canvas *canvas, int x, int y, Glyph glyph, Style style)
{
    if (x >= 0 && x < canvas->width && y >= 0 && y < canvas->height && canvas_shows(canvas, style))
        cell_paint(&canvas->cells[y * canvas->stride + x], glyph, canvas->theme->paints[style]);
}

/* `glyph` is printable ASCII, here and in fills, sprites and dots. */
static inline void canvas_put(Canvas *canvas, int x, int y, char glyph, Style style)
{
    canvas_put_glyph(canvas, x, y, (Glyph)glyph, style);
}

/* Gives a cell a style's background and keeps its glyph, if its background is the backdrop's. */
void canvas_tint(Canvas *canvas, int x, int y, Style style);

/* Fills it with STYLE_SCREEN. */
void canvas_clear(Canvas *canvas);
void canvas_fill(Canvas *canvas, int x, int y, int width, int height, char glyph, Style style);

/* Each draws one line of UTF-8, and returns the column after it. */
int canvas_span(Canvas *canvas, int x, int y, Span text, Style style);
int canvas_text(Canvas *canvas, int x, int y, const char *text, Style style);
int canvas_printf(Canvas *canvas, int x, int y, Style style, const char *format, ...)
    PRINTF_LIKE(5, 6);

/* With a space before and after it. */
int canvas_padded_text(Canvas *canvas, int x, int y, const char *text, Style style);

void canvas_centered(Canvas *canvas, int y, const char *text, Style style);

/* Whether any canvas has held a wide letter. Most players never see one. */
bool canvas_has_drawn_wide(void);

/* Blanks what is left of wide letters that were half covered or clipped. Call it last. */
void canvas_mend(Canvas *canvas);

/* A picture whose rows are separated by '\n'. Its spaces are transparent. */
void canvas_sprite(Canvas *canvas, int x, int y, const char *sprite, Style style);

/* One quarter of a glyph at twice the size. `column` and `row` are 0 or 1. */
char canvas_doubled_glyph(char glyph, int column, int row);

/* At scale 2 a glyph becomes four, but a speck such as a star stays one. `x` and `y` are not
 * scaled. */
void canvas_put_scaled(Canvas *canvas, int x, int y, char glyph, Style style);

/* Draws a point at a game's coordinates. Its height within the cell picks one of three glyphs, such
 * as "'o.". */
void canvas_dot(Canvas *canvas, Vec2 position, const char glyphs[3], Style style);

#endif

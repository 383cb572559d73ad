/* A grid of characters to draw on. Whatever falls outside it is clipped. */
#ifndef RENDER_CANVAS_H
#define RENDER_CANVAS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/basics.h"
#include "render/glyph.h"
#include "world/geometry.h"

/* One hue, optionally with INK_BOLD and INK_REVERSE. From one cell to the next, a change of hue
 * costs 5 bytes of output and a change of weight about 15, so use them sparingly. Blue is faint on
 * black, so it suits scenery. */
typedef uint16_t Ink;
enum {
    INK_PLAIN,
    INK_RED,
    INK_GREEN,
    INK_YELLOW,
    INK_BLUE,
    INK_MAGENTA,
    INK_CYAN,
    INK_HUE_COUNT,
    INK_HUE_MASK = 7,
    INK_BOLD = 8,
    INK_REVERSE = 16,
};

/* The ink for a colour that a level file names. HUE_NAMES is in the order of the inks. */
static inline Ink ink_of_hue(int hue)
{
    return (Ink)hue;
}

typedef struct {
    Glyph glyph;
    Ink ink;
} Cell;

typedef struct Canvas {
    Cell *cells;
    int width, height;
    int stride;  /* cells from one row to the next */
    bool sparse; /* the link is slow: leave out stars, particles, trails and idle animation */
    struct Canvas *player;       /* where canvas_mark_player() puts its window, or NULL */
    const struct KeySetup *keys; /* for hint_expand(), or NULL */
} Canvas;

/* A part of `canvas` with its own origin. It shares the cells and is cut to fit. */
Canvas canvas_window(const Canvas *canvas, int x, int y, int width, int height);

/* The position on `canvas` of a window's top left cell. */
void canvas_locate(const Canvas *canvas, const Canvas *window, int *x, int *y);

/* Says where the player is drawn. On a slow link a key's effect there is sent first. */
void canvas_mark_player(Canvas *canvas, int x, int y, int width, int height);

/* Returns a blank for a cell outside the canvas. */
Cell canvas_get(const Canvas *canvas, int x, int y);

static inline void canvas_set(Canvas *canvas, int x, int y, Cell cell)
{
    if (x >= 0 && x < canvas->width && y >= 0 && y < canvas->height)
        canvas->cells[y * canvas->stride + x] = cell;
}

/* `glyph` is printable ASCII, here and in fills, sprites and dots. */
static inline void canvas_put(Canvas *canvas, int x, int y, char glyph, Ink ink)
{
    canvas_set(canvas, x, y, (Cell){(Glyph)glyph, ink});
}

void canvas_clear(Canvas *canvas);
void canvas_fill(Canvas *canvas, int x, int y, int width, int height, char glyph, Ink ink);

/* Each draws one line of UTF-8, and returns the column after it. */
int canvas_span(Canvas *canvas, int x, int y, Span text, Ink ink);
int canvas_text(Canvas *canvas, int x, int y, const char *text, Ink ink);
int canvas_printf(Canvas *canvas, int x, int y, Ink ink, const char *format, ...) PRINTF_LIKE(5, 6);

void canvas_centered(Canvas *canvas, int y, const char *text, Ink ink);

/* Blanks what is left of wide letters that were half covered or clipped. Call it last. */
void canvas_mend(Canvas *canvas);

/* A picture whose rows are separated by '\n'. Its spaces are transparent. */
void canvas_sprite(Canvas *canvas, int x, int y, const char *sprite, Ink ink);

/* Draws a point. Its height within the cell picks one of three glyphs, such as "'o.". */
void canvas_dot(Canvas *canvas, Vec2 position, const char glyphs[3], Ink ink);

#endif

#include "render/canvas.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Most players never see a wide letter, and their frames need no mending. */
static bool has_drawn_wide;

Canvas canvas_window(const Canvas *canvas, int x, int y, int width, int height)
{
    const int left = clamp_int(x, 0, canvas->width);
    const int top = clamp_int(y, 0, canvas->height);
    Canvas window = *canvas;

    window.width = max_int(0, min_int(x + width, canvas->width) - left);
    window.height = max_int(0, min_int(y + height, canvas->height) - top);
    if (window.width > 0 && window.height > 0)
        window.cells += top * canvas->stride + left;
    else
        window.width = window.height = 0;
    return window;
}

void canvas_locate(const Canvas *canvas, const Canvas *window, int *x, int *y)
{
    const int offset = (int)(window->cells - canvas->cells);
    *x = offset % canvas->stride;
    *y = offset / canvas->stride;
}

void canvas_mark_player(Canvas *canvas, int x, int y, int width, int height)
{
    if (canvas->player)
        *canvas->player = canvas_window(canvas, x, y, width, height);
}

Cell canvas_get(const Canvas *canvas, int x, int y)
{
    if (x < 0 || x >= canvas->width || y < 0 || y >= canvas->height)
        return (Cell){' ', INK_PLAIN};
    return canvas->cells[y * canvas->stride + x];
}

void canvas_clear(Canvas *canvas)
{
    canvas_fill(canvas, 0, 0, canvas->width, canvas->height, ' ', INK_PLAIN);
}

void canvas_fill(Canvas *canvas, int x, int y, int width, int height, char glyph, Ink ink)
{
    const Canvas area = canvas_window(canvas, x, y, width, height);
    for (int column = 0; column < area.width; column++)
        area.cells[column] = (Cell){(Glyph)glyph, ink};
    for (int row = 1; row < area.height; row++)
        memcpy(area.cells + row * area.stride, area.cells, (size_t)area.width * sizeof(Cell));
}

/* Printable ASCII that no combining mark can follow. */
static bool begins_plainly(Span text)
{
    return text.start[0] >= ' ' && text.start[0] <= '~' &&
           (text.length == 1 || (unsigned char)text.start[1] < 0x80);
}

static int put_letter(Canvas *canvas, int x, int y, Glyph glyph, Ink ink)
{
    canvas_set(canvas, x++, y, (Cell){glyph, ink});
    if (glyph_is_wide(glyph)) {
        canvas_set(canvas, x++, y, (Cell){GLYPH_RIGHT_HALF, ink});
        has_drawn_wide = true;
    }
    return x;
}

int canvas_span(Canvas *canvas, int x, int y, Span text, Ink ink)
{
    while (text.length > 0) {
        if (begins_plainly(text)) {
            canvas_put(canvas, x++, y, *text.start++, ink);
            text.length--;
        } else {
            x = put_letter(canvas, x, y, glyph_of(span_next_letter(&text)), ink);
        }
    }
    return x;
}

int canvas_text(Canvas *canvas, int x, int y, const char *text, Ink ink)
{
    return canvas_span(canvas, x, y, span_of(text), ink);
}

int canvas_printf(Canvas *canvas, int x, int y, Ink ink, const char *format, ...)
{
    char text[TEXT_SIZE(128)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, x, y, text, ink);
}

void canvas_centered(Canvas *canvas, int y, const char *text, Ink ink)
{
    canvas_text(canvas, max_int(0, (canvas->width - text_columns(text)) / 2), y, text, ink);
}

void canvas_mend(Canvas *canvas)
{
    for (int y = 0; has_drawn_wide && y < canvas->height; y++) {
        Cell *row = canvas->cells + y * canvas->stride;
        for (int x = 0; x < canvas->width; x++) {
            const bool is_wide = glyph_is_wide(row[x].glyph);
            if (is_wide && canvas_get(canvas, x + 1, y).glyph == GLYPH_RIGHT_HALF)
                x++;
            else if (is_wide || row[x].glyph == GLYPH_RIGHT_HALF)
                row[x].glyph = ' ';
        }
    }
}

void canvas_sprite(Canvas *canvas, int x, int y, const char *sprite, Ink ink)
{
    for (int column = x; *sprite; sprite++, column++) {
        if (*sprite == '\n') {
            column = x - 1;
            y++;
        } else if (*sprite != ' ') {
            canvas_put(canvas, column, y, *sprite, ink);
        }
    }
}

void canvas_dot(Canvas *canvas, Vec2 position, const char glyphs[3], Ink ink)
{
    const int row = cell_of(position.y);
    const int third = min_int((int)((position.y - (float)row) * 3), 2);
    canvas_put(canvas, cell_of(position.x), row, glyphs[third], ink);
}

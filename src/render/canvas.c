#include "render/canvas.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Canvas canvas_new(Cell *cells, int width, int height, const Theme *theme)
{
    return (Canvas){.cells = cells,
                    .width = width,
                    .height = height,
                    .stride = width,
                    .theme = theme,
                    .scale = 1};
}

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
        return (Cell){.glyph = ' '};
    return canvas->cells[y * canvas->stride + x];
}

void canvas_clear(Canvas *canvas)
{
    canvas_fill(canvas, 0, 0, canvas->width, canvas->height, ' ', STYLE_SCREEN);
}

void canvas_fill(Canvas *canvas, int x, int y, int width, int height, char glyph, Style style)
{
    const Canvas area = canvas_window(canvas, x, y, width, height);

    if (area.width == 0 || !canvas_shows(canvas, style))
        return;

    const Paint paint = canvas->theme->paints[style];
    for (int row = 0; row < area.height; row++) {
        Cell *cells = area.cells + row * area.stride;
        if (row > 0 && paint.flags & PAINT_FILLS)
            memcpy(cells, area.cells, (size_t)area.width * sizeof(Cell));
        else
            for (int column = 0; column < area.width; column++)
                cell_paint(&cells[column], glyph, paint);
    }
}

void canvas_tint(Canvas *canvas, int x, int y, Style style)
{
    const Paint paint = canvas->theme->paints[style];

    if (canvas_get(canvas, x, y).paint.flags & PAINT_OPEN && paint.flags & PAINT_FILLS)
        canvas->cells[y * canvas->stride + x].paint.background = paint.background;
}

int canvas_text(Canvas *canvas, int x, int y, const char *text, Style style)
{
    for (; *text; text++)
        canvas_put(canvas, x++, y, (char)(*text >= ' ' && *text <= '~' ? *text : '?'), style);
    return x;
}

int canvas_printf(Canvas *canvas, int x, int y, Style style, const char *format, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, x, y, text, style);
}

void canvas_centered(Canvas *canvas, int y, const char *text, Style style)
{
    canvas_text(canvas, max_int(0, (canvas->width - (int)strlen(text)) / 2), y, text, style);
}

void canvas_sprite(Canvas *canvas, int x, int y, const char *sprite, Style style)
{
    for (int column = x; *sprite; sprite++, column++) {
        if (*sprite == '\n') {
            column = x - 1;
            y++;
        } else if (*sprite != ' ') {
            canvas_put(canvas, column, y, *sprite, style);
        }
    }
}

void canvas_dot(Canvas *canvas, Vec2 position, const char glyphs[3], Style style)
{
    const int row = canvas_cell_of(canvas, position.y);
    const int third = min_int((int)((position.y * (float)canvas->scale - (float)row) * 3), 2);
    canvas_put(canvas, canvas_cell_of(canvas, position.x), row, glyphs[third], style);
}

#include "render/canvas.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static bool has_drawn_wide;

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

void canvas_mark_notice_area(const Canvas *canvas, Canvas window)
{
    if (canvas->notice_area)
        *canvas->notice_area = window;
}

void canvas_clear(Canvas *canvas)
{
    canvas_fill(canvas, 0, 0, canvas->width, canvas->height, ' ', STYLE_SCREEN);
}

/* A cell's size suits no single store, so a long run is written in blocks that do. */
static void repeat_cell(Cell *cells, int count, Cell cell)
{
    const Cell block[] = {cell, cell, cell, cell, cell, cell, cell, cell};
    const int step = (int)COUNT_OF(block);
    int x = 0;

    for (; x + step <= count; x += step)
        memcpy(cells + x, block, sizeof block);
    for (; x < count; x++)
        cells[x] = cell;
}

void cells_paint(Cell *cells, int count, Glyph glyph, Paint paint)
{
    if (count > 0 && paint.flags & PAINT_FILLS) {
        cell_paint(cells, glyph, paint);
        repeat_cell(cells, count, *cells);
        return;
    }
    for (int x = 0; x < count; x++)
        cell_paint(&cells[x], glyph, paint);
}

void canvas_fill(Canvas *canvas, int x, int y, int width, int height, char glyph, Style style)
{
    const int left = max_int(x, 0);
    const int count = min_int(x + width, canvas->width) - left;
    const int top = max_int(y, 0);
    const int bottom = min_int(y + height, canvas->height);

    if (count <= 0 || !canvas_shows(canvas, style))
        return;

    const Paint paint = canvas->theme->paints[style];
    for (int row = top; row < bottom; row++) {
        Cell *cells = canvas->cells + row * canvas->stride + left;
        if (row > top && paint.flags & PAINT_FILLS)
            memcpy(cells, canvas->cells + top * canvas->stride + left,
                   (size_t)count * sizeof(Cell));
        else
            cells_paint(cells, count, (Glyph)glyph, paint);
    }
}

void canvas_tint(Canvas *canvas, int x, int y, Style style)
{
    const Paint paint = canvas->theme->paints[style];

    if (canvas_get(canvas, x, y).paint.flags & PAINT_OPEN && paint.flags & PAINT_FILLS)
        canvas->cells[y * canvas->stride + x].paint.background = paint.background;
}

/* Printable ASCII that no combining mark can follow. */
static bool begins_plainly(Span text)
{
    return text.start[0] >= ' ' && text.start[0] <= '~' &&
           (text.length == 1 || (unsigned char)text.start[1] < 0x80);
}

static int put_letter(Canvas *canvas, int x, int y, Glyph glyph, Style style)
{
    canvas_put_glyph(canvas, x++, y, glyph, style);
    if (glyph_is_wide(glyph)) {
        canvas_put_glyph(canvas, x++, y, GLYPH_RIGHT_HALF, style);
        has_drawn_wide = true;
    }
    return x;
}

int canvas_span(Canvas *canvas, int x, int y, Span text, Style style)
{
    while (text.length > 0) {
        if (begins_plainly(text)) {
            canvas_put(canvas, x++, y, *text.start++, style);
            text.length--;
        } else {
            x = put_letter(canvas, x, y, glyph_of(span_next_letter(&text)), style);
        }
    }
    return x;
}

int canvas_text(Canvas *canvas, int x, int y, const char *text, Style style)
{
    return canvas_span(canvas, x, y, span_of(text), style);
}

int canvas_printf(Canvas *canvas, int x, int y, Style style, const char *format, ...)
{
    char text[TEXT_SIZE(128)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, x, y, text, style);
}

int canvas_padded_text(Canvas *canvas, int x, int y, const char *text, Style style)
{
    const int end = canvas_text(canvas, x + 1, y, text, style);

    canvas_put(canvas, x, y, ' ', style);
    canvas_put(canvas, end, y, ' ', style);
    return end + 1;
}

void canvas_centered(Canvas *canvas, int y, const char *text, Style style)
{
    canvas_text(canvas, max_int(0, (canvas->width - text_columns(text)) / 2), y, text, style);
}

bool canvas_has_drawn_wide(void)
{
    return has_drawn_wide;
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

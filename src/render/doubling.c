/* Any ASCII picture at twice the size, for sprites that have no large drawing of their own. */
#include "render/canvas.h"

/* The top two glyphs and then the bottom two. A glyph that is not here is repeated. */
static const char DOUBLED[128][5] = {
    ['/'] = " // ",   ['\\'] = "\\  \\", ['|'] = "||||",   ['-'] = "__  ",  ['_'] = "  __",
    ['<'] = "/ \\ ",  ['>'] = " \\ /",   ['^'] = "/\\  ",  ['v'] = "  \\/", ['V'] = "||\\/",
    ['A'] = "/\\||",  ['('] = "/ \\ ",   [')'] = " \\ /",  ['['] = "[ [ ",  [']'] = " ] ]",
    ['{'] = " /\\ ",  ['}'] = "\\  /",   ['O'] = "/\\\\/", ['o'] = ".,`'",  ['0'] = "/\\\\/",
    ['x'] = "\\//\\", ['X'] = "\\//\\",  ['.'] = "  . ",   [','] = "   ,",  ['\''] = "'   ",
    ['`'] = " `  ",   ['"'] = "\"\"  ",  ['T'] = "--||",   ['Y'] = "\\/||", ['U'] = "||\\/",
    ['+'] = "++++",   ['!'] = "||..",    ['~'] = "~~  ",   [':'] = "....",
};

void canvas_put_scaled(Canvas *canvas, int x, int y, char glyph, Style style)
{
    const char *parts = DOUBLED[glyph & 127];
    const bool is_solid = canvas->theme->paints[style].flags & (PAINT_FILLS | PAINT_REVERSE);

    if (canvas->scale == 1) {
        canvas_put(canvas, x, y, glyph, style);
        return;
    }
    for (int i = 0; i < 4; i++) {
        const char part = (char)(parts[0] ? parts[i] : glyph);
        if (part != ' ' || is_solid || glyph == ' ')
            canvas_put(canvas, x + i % 2, y + i / 2, part, style);
    }
}

void canvas_sprite_scaled(Canvas *canvas, int x, int y, const char *sprite, Style style)
{
    for (int column = x; *sprite; sprite++) {
        if (*sprite == '\n') {
            column = x;
            y += canvas->scale;
            continue;
        }
        if (*sprite != ' ')
            canvas_put_scaled(canvas, column, y, *sprite, style);
        column += canvas->scale;
    }
}

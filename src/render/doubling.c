/* Any ASCII picture at twice the size, for sprites that have no large drawing of their own. */
#include "render/canvas.h"

#include <string.h>

/* The top two glyphs and then the bottom two, chosen so that the lines of a picture join up. A
 * glyph that is not here is repeated. */
static const char DOUBLED[128][5] = {
    ['/'] = " // ",   ['\\'] = "\\  \\", ['-'] = "__  ",   ['_'] = "  __",  ['\''] = "--  ",
    [','] = "  ,,",   ['.'] = "  ..",    ['"'] = "\"\"  ", ['<'] = " /\\_", ['>'] = "\\ _/",
    ['('] = " / \\",  [')'] = "\\ / ",   ['['] = "|-|_",   [']'] = "-|_|",  ['{'] = " / \\",
    ['}'] = "\\ / ",  ['^'] = "  /\\",   ['v'] = "\\/  ",  ['V'] = "||\\/", ['U'] = "||\\/",
    ['O'] = "/\\\\/", ['o'] = "()  ",    ['n'] = "__||",   ['T'] = "==||",  ['W'] = "||VV",
    ['x'] = "\\//\\", ['X'] = "\\//\\",  ['+'] = "][][",   ['A'] = "/\\||", ['E'] = "|=|=",
    ['M'] = "\\/||",  ['P'] = "|)| ",    ['S'] = "(~_)",   ['H'] = "||||",
};

char canvas_doubled_glyph(char glyph, int column, int row)
{
    const char *parts = DOUBLED[glyph & 127];
    return (char)(parts[0] ? parts[2 * row + column] : glyph);
}

void canvas_put_scaled(Canvas *canvas, int x, int y, char glyph, Style style)
{
    const bool is_solid = canvas->theme->paints[style].flags & (PAINT_FILLS | PAINT_REVERSE);
    const bool is_speck = !is_solid && strchr(".,'`", glyph);

    if (canvas->scale == 1 || is_speck) {
        canvas_put(canvas, x, y, glyph, style);
        return;
    }
    for (int i = 0; i < 4; i++) {
        const char part = canvas_doubled_glyph(glyph, i % 2, i / 2);
        if (part != ' ' || is_solid || glyph == ' ')
            canvas_put(canvas, x + i % 2, y + i / 2, part, style);
    }
}

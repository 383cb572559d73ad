#include "render/blocks.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    char name;
    char rows[BLOCK_LETTER_ROWS][8];
} BlockLetter;

/* Digits are narrow, so that a score fits the HUD's panel. */
static const BlockLetter FONT[] = {
    {'A', {".###.", "##.##", "#####", "##.##", "##.##"}},
    {'B', {"####.", "##.##", "####.", "##.##", "####."}},
    {'C', {".###", "##..", "##..", "##..", ".###"}},
    {'D', {"####.", "##.##", "##.##", "##.##", "####."}},
    {'E', {"####", "##..", "###.", "##..", "####"}},
    {'F', {"####", "##..", "###.", "##..", "##.."}},
    {'G', {".####", "##...", "##.##", "##.##", ".####"}},
    {'H', {"##.##", "##.##", "#####", "##.##", "##.##"}},
    {'I', {"##", "##", "##", "##", "##"}},
    {'J', {"...##", "...##", "...##", "##.##", ".###."}},
    {'K', {"##.##", "##.##", "####.", "##.##", "##.##"}},
    {'L', {"##..", "##..", "##..", "##..", "####"}},
    {'M', {"##...##", "###.###", "##.#.##", "##...##", "##...##"}},
    {'N', {"##..##", "###.##", "######", "##.###", "##..##"}},
    {'O', {".###.", "##.##", "##.##", "##.##", ".###."}},
    {'P', {"####.", "##.##", "####.", "##...", "##..."}},
    {'Q', {".###.", "##.##", "##.##", "####.", ".####"}},
    {'R', {"####.", "##.##", "####.", "##.##", "##.##"}},
    {'S', {".####", "##...", ".###.", "...##", "####."}},
    {'T', {"######", "..##..", "..##..", "..##..", "..##.."}},
    {'U', {"##.##", "##.##", "##.##", "##.##", ".###."}},
    {'V', {"##..##", "##..##", "##..##", ".####.", "..##.."}},
    {'W', {"##...##", "##...##", "##.#.##", "###.###", "##...##"}},
    {'X', {"##.##", "##.##", ".###.", "##.##", "##.##"}},
    {'Y', {"##..##", "##..##", ".####.", "..##..", "..##.."}},
    {'Z', {"#####", "...##", ".###.", "##...", "#####"}},
    {'0', {"###", "#.#", "#.#", "#.#", "###"}},
    {'1', {".#.", "##.", ".#.", ".#.", "###"}},
    {'2', {"###", "..#", "###", "#..", "###"}},
    {'3', {"###", "..#", ".##", "..#", "###"}},
    {'4', {"#.#", "#.#", "###", "..#", "..#"}},
    {'5', {"###", "#..", "###", "..#", "###"}},
    {'6', {"###", "#..", "###", "#.#", "###"}},
    {'7', {"###", "..#", "..#", "..#", "..#"}},
    {'8', {"###", "#.#", "###", "#.#", "###"}},
    {'9', {"###", "#.#", "###", "..#", "###"}},
    {'!', {"##", "##", "##", "..", "##"}},
};

static const BlockLetter GAP = {' ', {"..", "..", "..", "..", ".."}};

void blocks_fill(Canvas *canvas, int x, int y, int width, int height, char glyph, Style style)
{
    if (canvas->theme->look != LOOK_FULL || !canvas_shows(canvas, style)) {
        canvas_fill(canvas, x, y, width, height, glyph, style);
        return;
    }

    const Canvas area = canvas_window(canvas, x, y, width, height);
    const Color color = canvas->theme->paints[style].foreground;
    const Cell block = {' ', {color, color, PAINT_FILLS, ROLE_TEXT}};

    for (int row = 0; row < area.height; row++)
        for (int column = 0; column < area.width; column++)
            area.cells[row * area.stride + column] = block;
}

static const BlockLetter *letter_of(char name)
{
    for (size_t i = 0; i < COUNT_OF(FONT); i++)
        if (FONT[i].name == toupper((unsigned char)name))
            return &FONT[i];
    return &GAP;
}

static int advance_of(const BlockLetter *letter)
{
    return (int)strlen(letter->rows[0]) + 1;
}

static void draw_letter(Canvas *canvas, int x, int y, const BlockLetter *letter, BlockPen pen)
{
    for (int row = 0; row < BLOCK_LETTER_ROWS; row++)
        for (int column = 0; letter->rows[row][column]; column++)
            if (letter->rows[row][column] == '#')
                blocks_fill(canvas, x + column * pen.scale_x, y + row * pen.scale_y, pen.scale_x,
                            pen.scale_y, '#', (Style)(pen.style + (pen.is_shaded ? row : 0)));
}

void blocks_text(Canvas *canvas, int x, int y, const char *text, BlockPen pen)
{
    for (; *text; text++) {
        const BlockLetter *letter = letter_of(*text);
        draw_letter(canvas, x, y, letter, pen);
        x += advance_of(letter) * pen.scale_x;
    }
}

int blocks_width(const char *text)
{
    int width = 0;

    for (; *text; text++)
        width += advance_of(letter_of(*text));
    return max_int(0, width - 1);
}

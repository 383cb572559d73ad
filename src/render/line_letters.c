#include "render/line_letters.h"

#include <ctype.h>
#include <string.h>

enum { LETTER_GAP = 2 };

typedef struct {
    char name;
    char rows[LINE_LETTER_ROWS][6];
} LineLetter;

static const LineLetter FONT[] = {
    {'A', {" __ ", "|__|", "|  |"}},
    {'B', {" __ ", "|__)", "|__)"}},
    {'C', {" __ ", "/  `", "\\__,"}},
    {'D', {" __ ", "|  \\", "|__/"}},
    {'E', {" ___", "|__ ", "|___"}},
    {'F', {" ___", "|__ ", "|   "}},
    {'G', {" __ ", "/ _`", "\\__|"}},
    {'H', {"    ", "|__|", "|  |"}},
    {'I', {"___", " | ", "_|_"}},
    {'J', {"    ", "   |", "\\__/"}},
    {'K', {"    ", "|__/", "|  \\"}},
    {'L', {"    ", "|   ", "|___"}},
    {'M', {"    ", "|\\/|", "|  |"}},
    {'N', {"    ", "|\\ |", "| \\|"}},
    {'O', {" __ ", "/  \\", "\\__/"}},
    {'P', {" __ ", "|__)", "|   "}},
    {'Q', {" __ ", "/  \\", "\\__X"}},
    {'R', {" __ ", "|__)", "|  \\"}},
    {'S', {" __ ", "(__`", ".__)"}},
    {'T', {"_____", "  |  ", "  |  "}},
    {'U', {"    ", "|  |", "\\__/"}},
    {'V', {"    ", "\\  /", " \\/ "}},
    {'W', {"    ", "|  |", "|/\\|"}},
    {'X', {"   ", "\\_/", "/ \\"}},
    {'Y', {"   ", "\\_/", " | "}},
    {'Z', {"___ ", "  / ", " /__"}},
    {'!', {" ", "|", "o"}},
};

static const LineLetter SPACE = {' ', {" ", " ", " "}};

static const LineLetter *letter_of(char name)
{
    for (size_t i = 0; i < COUNT_OF(FONT); i++)
        if (FONT[i].name == toupper((unsigned char)name))
            return &FONT[i];
    return &SPACE;
}

void line_letters_centered(Canvas *canvas, int y, const char *text, BlockPen pen)
{
    int width = -LETTER_GAP;

    for (const char *c = text; *c; c++)
        width += (int)strlen(letter_of(*c)->rows[0]) + LETTER_GAP;
    for (int row = 0; row < LINE_LETTER_ROWS; row++) {
        const Style style = (Style)(pen.style + (pen.is_shaded ? row : 0));
        int x = (canvas->width - width) / 2;

        for (const char *c = text; *c; c++)
            x = canvas_text(canvas, x, y + row, letter_of(*c)->rows[row], style) + LETTER_GAP;
    }
}

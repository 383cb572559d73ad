/* Films a run of cellcade: its screens go to standard output as PPM pictures.
 * Usage: record FONT SKIP-MS FRAMES FRAME-MS ARGUMENT...
 * FONT holds a grey byte per pixel of the printable glyphs, one below the other. */
#include <stdio.h>
#include <stdlib.h>

#include "base/basics.h"
#include "support/terminal.h"

enum { COLUMNS = 80, ROWS = 23, GLYPH_WIDTH = 8, GLYPH_HEIGHT = 16, GLYPHS = '~' - ' ' + 1 };
enum { OWN_ARGUMENTS = 5, FRAMES_MAX = 200, SHADES = 3 };

typedef unsigned char Font[GLYPHS][GLYPH_HEIGHT][GLYPH_WIDTH];
typedef TerminalCell Frame[ROWS][COLUMNS];

enum { CUBE_START = 16, GREYS_START = 232 };

/* xterm's colours from 16 on. The 256-colour look uses no others, so those get `otherwise`. */
static unsigned rgb_of(int colour, unsigned otherwise)
{
    static const unsigned LEVELS[] = {0, 95, 135, 175, 215, 255};
    const int cube = colour - CUBE_START;

    if (colour < CUBE_START)
        return otherwise;
    if (colour >= GREYS_START)
        return 0x010101 * (unsigned)(8 + 10 * (colour - GREYS_START));
    return LEVELS[cube / 36] << 16 | LEVELS[cube / 6 % 6] << 8 | LEVELS[cube % 6];
}

/* Few shades keep the palette of a GIF small. */
static void put_pixel(TerminalCell cell, unsigned coverage)
{
    const unsigned foreground = rgb_of(cell.colour, 0xd0d0d0);
    const unsigned background = rgb_of(cell.background, 0x000000);
    const unsigned rounded = (coverage * SHADES + 127) / 255;
    const unsigned shade = cell.reverse ? SHADES - rounded : rounded;
    for (int shift = 16; shift >= 0; shift -= 8) {
        const unsigned front = foreground >> shift & 255, back = background >> shift & 255;
        putchar((int)((front * shade + back * (SHADES - shade)) / SHADES));
    }
}

static void put_frame(Frame frame, Font font)
{
    printf("P6 %d %d 255\n", COLUMNS * GLYPH_WIDTH, ROWS * GLYPH_HEIGHT);
    for (int y = 0; y < ROWS * GLYPH_HEIGHT; y++) {
        for (int x = 0; x < COLUMNS * GLYPH_WIDTH; x++) {
            const TerminalCell cell = frame[y / GLYPH_HEIGHT][x / GLYPH_WIDTH];
            put_pixel(cell, font[cell.glyph - ' '][y % GLYPH_HEIGHT][x % GLYPH_WIDTH]);
        }
    }
}

static void shoot(const Terminal *terminal, Frame frame)
{
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            frame[row][column] = terminal_cell(terminal, column, row);
}

static int number(const char *text)
{
    return (int)strtol(text, NULL, 10);
}

int main(int argc, char **argv)
{
    static Font font;
    static Frame frames[FRAMES_MAX];
    TerminalSetup setup = {.columns = COLUMNS, .rows = ROWS};

    if (argc <= OWN_ARGUMENTS || argc - OWN_ARGUMENTS > (int)COUNT_OF(setup.arguments))
        return 2;
    FILE *file = fopen(argv[1], "rb");
    terminal_insist(file && fread(font, sizeof font, 1, file) == 1, argv[1]);
    fclose(file);
    for (int i = OWN_ARGUMENTS; i < argc; i++)
        setup.arguments[i - OWN_ARGUMENTS] = argv[i];

    Terminal *terminal = terminal_open(&setup);
    const int count = min_int(number(argv[3]), FRAMES_MAX);
    const double begin = terminal_now_ms() + number(argv[2]);
    for (int i = 0; i < count; i++) {
        terminal_pump(terminal, begin + i * number(argv[4]) - terminal_now_ms());
        shoot(terminal, frames[i]);
    }
    const bool played = terminal_is_running(terminal);
    terminal_close(terminal);

    for (int i = 0; i < count; i++)
        put_frame(frames[i], font);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}

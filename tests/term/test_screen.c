/* What the screen sends is played on an emulator, which must then show the canvas. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/random.h"
#include "os/locale.h"
#include "support/check.h"
#include "support/terminal_emulator.h"
#include "term/cell_rows.h"
#include "term/screen.h"

enum { WIDTH = 40, HEIGHT = 6, FRAMES = 400, WHITE = 7, BLACK = 0 };

typedef struct {
    const char *type;
    int colors; /* to draw with */
    bool is_black;
    bool has_letters; /* beyond ASCII */
} Setup;

static const Theme PLAIN;
static Setup setup;
static Emulator *emulator;
static TerminalLink replies;
static Buffer out;
static Cell picture[HEIGHT][WIDTH];
static Random dice;

/* The size comes from the variables only while standard output is no terminal. */
static void open_screen(Setup wanted)
{
    const int output = dup(STDOUT_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY);

    setup = wanted;
    setenv("COLUMNS", "40", 1);
    setenv("LINES", "6", 1);
    dup2(nowhere, STDOUT_FILENO);
    const bool opened = screen_open(setup.type, &(Error){0});
    screen_reset();
    dup2(output, STDOUT_FILENO);
    close(output);
    close(nowhere);
    assert_true(opened);

    screen_paint_black(setup.is_black);
    emulator = emulator_new(WIDTH, HEIGHT, (TerminalTraits){.mute = true}, &replies);
    dice = random_seeded(1, 0);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            picture[y][x] = (Cell){.glyph = ' '};
}

static void close_screen(void)
{
    screen_close();
    emulator_free(emulator);
    buffer_free(&out);
}

static Color any_color(void)
{
    static const Color COLORS[] = {0, 0, 1, 7, 16, 99, 255};
    const int last = setup.colors == FULL_COLORS ? 6 : setup.colors == BASIC_COLORS ? 3 : 0;

    return COLORS[random_int(&dice, 0, last)];
}

static void paint_a_run(Cell *row)
{
    static const uint8_t FLAGS[] = {0, 0, 0, PAINT_BOLD, PAINT_REVERSE, PAINT_BOLD | PAINT_REVERSE};
    const int left = random_int(&dice, 0, WIDTH - 1);
    const int length = 1 << random_int(&dice, 0, 5);
    Cell cell = {.glyph = (Glyph) "  #o"[random_int(&dice, 0, 3)]};

    cell.paint.foreground = any_color();
    cell.paint.background = any_color();
    cell.paint.flags = FLAGS[random_int(&dice, 0, (int)COUNT_OF(FLAGS) - 1)];
    for (int x = left; x < min_int(left + length, WIDTH); x++)
        row[x] = cell;
}

static void change_picture(void)
{
    for (int y = 0; y < HEIGHT; y++) {
        const int shift = random_int(&dice, -2, 2);
        memmove(picture[y] + max_int(0, shift), picture[y] + max_int(0, -shift),
                (size_t)(WIDTH - abs(shift)) * sizeof(Cell));
        for (int runs = random_int(&dice, 0, 2); runs > 0; runs--)
            paint_a_run(picture[y]);
    }
}

static Canvas draw_picture(void)
{
    Canvas canvas = screen_canvas(&PLAIN);

    memcpy(canvas.cells, picture, sizeof picture);
    for (int i = 0; i < 4 && setup.has_letters; i++) {
        const int x = random_int(&dice, -1, 5);
        canvas_text(&canvas, i % 2 ? x : WIDTH - x, random_int(&dice, 0, 1), "日本é語", STYLE_TEXT);
    }
    return canvas;
}

/* Returns the number of bytes. */
static size_t show(void (*present)(Buffer *out))
{
    out.length = 0;
    present(&out);
    emulator_feed(emulator, buffer_text(&out).start, out.length);
    return out.length;
}

static int expected_color(Color color, int on_black)
{
    return color ? color : setup.is_black ? on_black : TERMINAL_DEFAULT_COLOUR;
}

static bool shows_cell(Cell cell, int x, int y)
{
    const TerminalCell seen = emulator_cell(emulator, x, y);

    return seen.glyph == (glyph_is_ascii(cell.glyph) ? cell.glyph : '?') &&
           (cell.glyph == GLYPH_RIGHT_HALF ||
            (seen.background == expected_color(cell.paint.background, BLACK) &&
             seen.reverse == !!(cell.paint.flags & PAINT_REVERSE) &&
             (cell_is_blank(cell) || (seen.colour == expected_color(cell.paint.foreground, WHITE) &&
                                      seen.bold == !!(cell.paint.flags & PAINT_BOLD)))));
}

static void expect_every_frame_shown(Setup wanted)
{
    open_screen(wanted);
    for (int frame = 0; frame < FRAMES; frame++) {
        change_picture();
        Canvas canvas = draw_picture();
        if (frame % 3 == 2) {
            canvas_mark_player(&canvas, frame % WIDTH, 0, 5, 2);
            show(screen_present_player);
            change_picture();
            canvas = draw_picture();
        }
        show(screen_present);
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++)
                require(shows_cell(canvas_get(&canvas, x, y), x, y),
                        "%s: frame %d is wrong in column %d of row %d", setup.type, frame, x, y);
    }
    close_screen();
}

TEST(test_every_kind_of_terminal_shows_what_was_drawn)
{
    static const Setup SETUPS[] = {
        {"xterm-256color", FULL_COLORS, false, false},
        {"xterm-256color", BASIC_COLORS, true, false},
        {"screen-256color", FULL_COLORS, false, false},
        {"screen", BASIC_COLORS, true, false},
        {"linux", BASIC_COLORS, false, false},
        {"vt100", 0, false, false},
    };

    for (size_t i = 0; i < COUNT_OF(SETUPS); i++)
        expect_every_frame_shown(SETUPS[i]);
}

TEST(test_wide_letters_may_overlap_each_other_and_the_edges)
{
    expect_every_frame_shown((Setup){"xterm-256color", FULL_COLORS, false, true});
}

TEST(test_an_unchanged_frame_sends_nothing_and_a_scrolled_row_a_few_bytes)
{
    open_screen((Setup){.type = "xterm-256color"});
    for (int x = 2; x < WIDTH; x += 4)
        picture[0][x].glyph = '#';
    draw_picture();
    show(screen_present);
    assert_int_equal(show(screen_present), 0);

    memmove(picture[0], picture[0] + 1, (WIDTH - 1) * sizeof(Cell));
    draw_picture();
    assert_int_equal(show(screen_present), strlen("\033[1;1H\033[P"));
    close_screen();
}

TEST(test_the_last_cell_is_left_out_where_writing_it_would_scroll)
{
    open_screen((Setup){.type = "ansi"});
    picture[HEIGHT - 1][WIDTH - 2].glyph = '#';
    picture[HEIGHT - 1][WIDTH - 1].glyph = '#';
    draw_picture();
    show(screen_present);
    assert_int_equal(emulator_cell(emulator, WIDTH - 2, HEIGHT - 1).glyph, '#');
    assert_int_equal(emulator_cell(emulator, WIDTH - 1, HEIGHT - 1).glyph, ' ');
    close_screen();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_kind_of_terminal_shows_what_was_drawn),
        cmocka_unit_test(test_an_unchanged_frame_sends_nothing_and_a_scrolled_row_a_few_bytes),
        cmocka_unit_test(test_the_last_cell_is_left_out_where_writing_it_would_scroll),
        cmocka_unit_test(test_wide_letters_may_overlap_each_other_and_the_edges),
    };

    locale_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}

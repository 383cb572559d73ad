/* --cast: a run as asciicast v2, which is a JSON header and then a JSON line for each frame. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/print.h"
#include "store/runs.h"
#include "ui/hud.h"

enum { WIDTH = 80, HEIGHT = 24, TICKS_PER_FRAME = 2, LINGER_TICKS = TICKS_PER_SECOND };

/* SGR numbers. The hues are in the order of SGR's colours. */
enum { SGR_FIRST_COLOR = 30 };

typedef struct {
    Cell drawn[WIDTH * HEIGHT], shown[WIDTH * HEIGHT];
    Ink pen;
    int ticks;
    Buffer output;
} Cast;

static Canvas canvas_of(Cell *cells)
{
    return (Canvas){.cells = cells, .width = WIDTH, .height = HEIGHT, .stride = WIDTH};
}

static void print_output(Cast *cast)
{
    if (cast->output.length == 0)
        return;
    printf("[%.3f, \"o\", ", (double)cast->ticks / TICKS_PER_SECOND);
    json_print_string(buffer_text(&cast->output));
    puts("]");
    cast->output.length = 0;
}

static void set_pen(Cast *cast, Ink ink)
{
    if (ink == cast->pen)
        return;
    buffer_printf(&cast->output, "\033[0%s%s", ink & INK_BOLD ? ";1" : "",
                  ink & INK_REVERSE ? ";7" : "");
    if (ink & INK_HUE_MASK)
        buffer_printf(&cast->output, ";%d", SGR_FIRST_COLOR + (ink & INK_HUE_MASK));
    buffer_printf(&cast->output, "m");
    cast->pen = ink;
}

static void add_glyph(Cast *cast, Glyph glyph)
{
    const Letter letter = glyph_letter(glyph);

    for (const uint32_t *code = letter.codes; *code; code++)
        buffer_add(&cast->output, span_of(unicode_encode(*code).text));
}

static void print_frame(Cast *cast, const LevelSet *set, const Play *play, int number)
{
    Canvas canvas = canvas_of(cast->drawn);
    int cursor = -1;

    canvas_clear(&canvas);
    hud_draw(&canvas, set, play, number, "");
    canvas_mend(&canvas);
    /* Writing the last cell would make some terminals scroll. */
    for (int at = 0; at < WIDTH * HEIGHT - 1; at++) {
        const Cell cell = cast->drawn[at];
        if (cell.glyph == cast->shown[at].glyph && cell.ink == cast->shown[at].ink)
            continue;
        cast->shown[at] = cell;
        if (cell.glyph == GLYPH_RIGHT_HALF)
            continue;
        if (at != cursor || at % WIDTH == 0)
            buffer_printf(&cast->output, "\033[%d;%dH", at / WIDTH + 1, at % WIDTH + 1);
        set_pen(cast, cell.ink);
        add_glyph(cast, cell.glyph);
        cursor = at + 1 + glyph_is_wide(cell.glyph);
    }
    print_output(cast);
}

static void print_run(const Replay *replay, int first, Playback *playback)
{
    static Cast cast;
    const ReplayHeader *header = &replay->header;
    const LevelSet set = replay_set_outline(header);
    Canvas shown = canvas_of(cast.shown);
    char title[TEXT_SIZE(64)];

    snprintf(title, sizeof title, "cellcade %s: %s, score %d", header->game->name, header->name,
             replay->status.score);
    printf("{\"version\": 2, \"width\": %d, \"height\": %d, \"title\": ", WIDTH, HEIGHT);
    json_print_string(span_of(title));
    puts("}");
    canvas_clear(&shown);
    buffer_printf(&cast.output, "\033[?25l\033[m\033[H\033[2J");

    for (int index = first; index >= 0 && !ferror(stdout);
         index = replay_open_next_level(replay, index + 1, 1, playback, &(Error){0})) {
        const int number = replay->levels[index].start.number;
        do {
            if (cast.ticks++ % TICKS_PER_FRAME == 0)
                print_frame(&cast, &set, playback->play, number);
        } while (playback_step(playback));
        print_frame(&cast, &set, playback->play, number);
        cast.ticks += LINGER_TICKS;
    }
    buffer_printf(&cast.output, "\033[m\033[%d;1H\033[?25h\r\n", HEIGHT);
    print_output(&cast);
    buffer_free(&cast.output);
}

int command_cast(const Options *options)
{
    Replay replay;
    Playback playback = {0};
    Error error;
    const int first = runs_read_strictly(&replay, options->games, options->replay, &error)
                          ? replay_open_next_level(&replay, 0, 1, &playback, &error)
                          : -1;

    if (first >= 0)
        print_run(&replay, first, &playback);
    playback_close(&playback);
    replay_free(&replay);
    return first >= 0 ? EXIT_SUCCESS : cli_file_error(&error);
}

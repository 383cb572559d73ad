#include "support/terminal_emulator.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vterm.h>

#include "base/basics.h"

enum { MODE_COUNT = 4096, ALTERNATE_SCREEN = 1049, FLAG_STACK_DEPTH = 16, ESC = 27 };
enum { MOUSE_CLICKS = 1000, MOUSE_MOTION = 1003 };

typedef struct {
    int flags[FLAG_STACK_DEPTH]; /* flags[0] applies while nothing is pushed */
    int depth;
} FlagStack;

struct Emulator {
    VTerm *vterm;
    VTermScreen *screen;
    TerminalTraits traits;
    TerminalLink *replies;
    char sequence[256]; /* an escape sequence, held back until it is whole */
    size_t sequence_size;
    char last_glyph;
    bool modes[MODE_COUNT];
    FlagStack keyboard[2]; /* of the main screen and of the alternate one */
    char *text;            /* NULL when the screen may have changed */
};

static const struct {
    int mode;
    bool is_usually_set;
    const char *complaint;
} MODES[] = {
    {ALTERNATE_SCREEN, false, "the alternate screen is on"},
    {25, true, "the cursor is hidden"},
    {7, true, "line wrap is off"},
    {1, false, "cursor keys are in application mode"},
    {1000, false, "mouse clicks are reported"},
    {1002, false, "mouse drags are reported"},
    {1003, false, "mouse motion is reported"},
    {1006, false, "the mouse is in SGR mode"},
    {1004, false, "focus is reported"},
    {2004, false, "pastes are bracketed"},
    {2026, false, "output is held for synchronizing"},
};

static void reply(const char *bytes, size_t size, void *context)
{
    Emulator *emulator = context;
    if (!emulator->traits.mute)
        terminal_link_put(emulator->replies, bytes, size);
}

static void forget_text(Emulator *emulator)
{
    free(emulator->text);
    emulator->text = NULL;
}

Emulator *emulator_new(int columns, int rows, TerminalTraits traits, TerminalLink *replies)
{
    Emulator *emulator = malloc(sizeof *emulator);
    if (!emulator)
        abort();
    *emulator = (Emulator){.vterm = vterm_new(rows, columns), .traits = traits, .replies = replies};
    vterm_set_utf8(emulator->vterm, 1);
    vterm_output_set_callback(emulator->vterm, reply, emulator);
    emulator->screen = vterm_obtain_screen(emulator->vterm);
    vterm_screen_enable_altscreen(emulator->screen, 1);
    vterm_screen_reset(emulator->screen, 1);
    for (size_t i = 0; i < COUNT_OF(MODES); i++)
        emulator->modes[MODES[i].mode] = MODES[i].is_usually_set;
    return emulator;
}

void emulator_free(Emulator *emulator)
{
    vterm_free(emulator->vterm);
    free(emulator->text);
    free(emulator);
}

void emulator_resize(Emulator *emulator, int columns, int rows)
{
    vterm_set_size(emulator->vterm, rows, columns);
    forget_text(emulator);
}

static void set_modes(Emulator *emulator, const char *numbers, bool set)
{
    for (char *end;; numbers = end + 1) {
        const long mode = strtol(numbers, &end, 10);
        const bool is_known = mode != MOUSE_MOTION || !emulator->traits.like_putty;
        /* The mouse has one mode at a time, and resetting any of them turns it off. */
        if (is_known && mode >= MOUSE_CLICKS && mode <= MOUSE_MOTION)
            for (int other = MOUSE_CLICKS; other <= MOUSE_MOTION; other++)
                emulator->modes[other] = false;
        if (is_known && mode >= 0 && mode < MODE_COUNT)
            emulator->modes[mode] = set;
        if (*end != ';')
            return;
    }
}

static void handle_keyboard_protocol(Emulator *emulator, char request, int number)
{
    FlagStack *stack = &emulator->keyboard[emulator->modes[ALTERNATE_SCREEN]];
    char answer[32];

    if (request == '>' && stack->depth + 1 < FLAG_STACK_DEPTH)
        stack->flags[++stack->depth] = number;
    else if (request == '<')
        stack->depth = max_int(0, stack->depth - max_int(1, number));
    else if (request == '=')
        stack->flags[stack->depth] = number;
    else if (request == '?' && emulator->traits.has_key_up)
        reply(answer, (size_t)sprintf(answer, "\033[?%du", stack->flags[stack->depth]), emulator);
}

static void repeat_glyph(Emulator *emulator, long count)
{
    for (long i = 0; i < count && !emulator->traits.ignores_repeat; i++)
        vterm_input_write(emulator->vterm, &emulator->last_glyph, 1);
}

static void report_background(Emulator *emulator)
{
    const char *answer = emulator->traits.is_light ? "\033]11;rgb:ffff/ffff/ffff\033\\"
                                                   : "\033]11;rgb:0000/0000/0000\033\\";
    const bool is_cut = emulator->traits.like_urxvt && !strchr(emulator->sequence, '\a');

    reply(answer, strlen(answer) - is_cut, emulator);
}

static void handle_sequence(Emulator *emulator)
{
    static const char LAST_COLOR[] = "\033]4;255;rgb:eeee/eeee/eeee\a";
    const char *sequence = emulator->sequence;
    const bool is_control = sequence[1] == '[';
    const char leader = sequence[2];
    const char final = sequence[emulator->sequence_size - 1];

    if (is_control && leader == '?' && (final == 'h' || final == 'l'))
        set_modes(emulator, sequence + 3, final == 'h');

    if (is_control && final == 'u' && strchr("><=?", leader))
        handle_keyboard_protocol(emulator, leader, (int)strtol(sequence + 3, NULL, 10));
    else if (is_control && final == 'b')
        repeat_glyph(emulator, strtol(sequence + 2, NULL, 10));
    else if (strncmp(sequence, "\033]11;?", 6) == 0)
        report_background(emulator);
    else if (strncmp(sequence, "\033]4;255;?", 9) == 0 && emulator->traits.tells_colors)
        reply(LAST_COLOR, strlen(LAST_COLOR), emulator);
    else if (!emulator->traits.like_st || strcmp(sequence, "\033[5n") != 0)
        vterm_input_write(emulator->vterm, sequence, emulator->sequence_size);
}

static bool is_string(const char *sequence)
{
    return sequence[1] == ']' || sequence[1] == 'P';
}

static bool is_complete(const char *sequence, size_t size)
{
    const char last = sequence[size - 1];
    if (size < 2)
        return false;
    if (sequence[1] == '[')
        return size > 2 && last >= '@' && last <= '~';
    if (is_string(sequence))
        return last == '\a' || (last == '\\' && sequence[size - 2] == ESC);
    return last >= '0';
}

static void extend_sequence(Emulator *emulator, char byte)
{
    /* As in a real terminal, a new sequence cancels an unfinished one. */
    if (byte == ESC && !is_string(emulator->sequence))
        emulator->sequence_size = 0;
    emulator->sequence[emulator->sequence_size++] = byte;
    emulator->sequence[emulator->sequence_size] = '\0';
    if (is_complete(emulator->sequence, emulator->sequence_size) ||
        emulator->sequence_size + 1 == sizeof emulator->sequence) {
        handle_sequence(emulator);
        emulator->sequence_size = 0;
    }
}

void emulator_feed(Emulator *emulator, const char *bytes, size_t size)
{
    for (const char *end = bytes + size; bytes < end;) {
        if (emulator->sequence_size > 0 || *bytes == ESC) {
            extend_sequence(emulator, *bytes++);
            continue;
        }
        const char *escape = memchr(bytes, ESC, (size_t)(end - bytes));
        const char *text_end = escape ? escape : end;
        vterm_input_write(emulator->vterm, bytes, (size_t)(text_end - bytes));
        emulator->last_glyph = text_end[-1];
        bytes = text_end;
    }
    if (size > 0)
        forget_text(emulator);
}

static int colour_number(VTermColor colour)
{
    const bool is_default = colour.type & VTERM_COLOR_DEFAULT_MASK;
    return is_default || VTERM_COLOR_IS_RGB(&colour) ? TERMINAL_DEFAULT_COLOUR : colour.indexed.idx;
}

TerminalCell emulator_cell(const Emulator *emulator, int column, int row)
{
    VTermScreenCell cell = {.width = 1};
    vterm_screen_get_cell(emulator->screen, (VTermPos){.row = row, .col = column}, &cell);
    const uint32_t code = cell.chars[0];
    return (TerminalCell){.glyph = (char)(code == 0    ? ' '
                                          : code < 127 ? code
                                                       : '?'),
                          .colour = colour_number(cell.fg),
                          .background = colour_number(cell.bg),
                          .bold = cell.attrs.bold,
                          .reverse = cell.attrs.reverse};
}

const char *emulator_text(Emulator *emulator)
{
    if (emulator->text)
        return emulator->text;

    int columns, rows;
    vterm_get_size(emulator->vterm, &rows, &columns);
    char *next = emulator->text = calloc((size_t)(rows * (columns + 1)) + 1, 1);
    if (!next)
        abort();
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++)
            *next++ = emulator_cell(emulator, column, row).glyph;
        *next++ = '\n';
    }
    return emulator->text;
}

void emulator_letters(const Emulator *emulator, int row, char *out, size_t size)
{
    int columns, rows;

    vterm_get_size(emulator->vterm, &rows, &columns);
    const VTermRect line = {.start_row = row, .end_row = row + 1, .end_col = columns};
    memset(out, 0, size);
    if (row < rows)
        vterm_screen_get_text(emulator->screen, out, size - 1, line);
}

bool emulator_has_mode(const Emulator *emulator, int mode)
{
    return mode >= 0 && mode < MODE_COUNT && emulator->modes[mode];
}

int emulator_keyboard_flags(const Emulator *emulator)
{
    const FlagStack *stack = &emulator->keyboard[emulator->modes[ALTERNATE_SCREEN]];
    return stack->flags[stack->depth];
}

const char *emulator_unrestored(const Emulator *emulator)
{
    for (size_t i = 0; i < COUNT_OF(MODES); i++)
        if (emulator->modes[MODES[i].mode] != MODES[i].is_usually_set)
            return MODES[i].complaint;
    for (size_t i = 0; i < COUNT_OF(emulator->keyboard); i++)
        if (emulator->keyboard[i].depth > 0 || emulator->keyboard[i].flags[0] != 0)
            return "keyboard flags are still pushed";
    return NULL;
}

#include "term/pen.h"

#include <string.h>

#include "term/cell_rows.h"

enum { TERMINAL_WHITE = 7, TERMINAL_BLACK = 0 };

/* The shortest address of a cell has this many bytes. */
enum { SHORT_MOVE_BYTES = 6, IMPOSSIBLE = 1000 };

#define CONTROL_SEQUENCE "\033["

Pen pen_new(Buffer *out, int width, bool is_black)
{
    return (Pen){.out = out, .width = width, .is_black = is_black, .y = PEN_LOST};
}

void pen_send(Pen *pen, Capability capability, int number)
{
    buffer_add(pen->out, terminfo_sequence(capability, number));
}

/* A capability, sent `times` in a row. */
typedef struct {
    Capability capability;
    int number, times;
} Motion;

static int bytes_of(Motion motion)
{
    if (motion.times == 0)
        return 0;

    const size_t length = terminfo_sequence(motion.capability, motion.number).length;
    return length > 0 && motion.times > 0 ? (int)length * motion.times : IMPOSSIBLE;
}

static void send_motion(Pen *pen, Motion motion)
{
    for (int i = 0; i < motion.times; i++)
        pen_send(pen, motion.capability, motion.number);
}

static Motion motion_along_row(int from, int to)
{
    const Motion steps = {CAP_STEP_LEFT, 0, from - to};
    const Motion leap = {CAP_LEFT, from - to, 1};

    if (to >= from)
        return (Motion){CAP_RIGHT, to - from, to > from};
    if (to == 0)
        return (Motion){CAP_RETURN, 0, 1};
    return bytes_of(steps) <= bytes_of(leap) ? steps : leap;
}

/* Returns false if the cell's address is shorter. */
static bool move_from_cursor(Pen *pen, int x, int y)
{
    const Motion down = {CAP_STEP_DOWN, 0, y - pen->y};
    const Motion along = motion_along_row(pen->x, x);
    const int bytes = bytes_of(down) + bytes_of(along);

    if (bytes > SHORT_MOVE_BYTES &&
        bytes >= bytes_of((Motion){CAP_TO_ROW, y, 1}) + bytes_of((Motion){CAP_TO_COLUMN, x, 1}))
        return false;
    send_motion(pen, down);
    send_motion(pen, along);
    return true;
}

void pen_move(Pen *pen, int x, int y)
{
    if (x == pen->x && y == pen->y)
        return;
    if (pen->y == PEN_LOST || !move_from_cursor(pen, x, y)) {
        pen_send(pen, CAP_TO_ROW, y);
        pen_send(pen, CAP_TO_COLUMN, x);
    }
    pen->x = x;
    pen->y = y;
}

static bool is_ansi_style(Span sequence)
{
    return sequence.length > strlen(CONTROL_SEQUENCE) &&
           memcmp(sequence.start, CONTROL_SEQUENCE, strlen(CONTROL_SEQUENCE)) == 0 &&
           sequence.start[sequence.length - 1] == 'm';
}

/* One that follows another joins it, as in "ESC [ 1 ; 31 m". */
static void send_style(Pen *pen, Capability capability, int number)
{
    Span sequence = terminfo_sequence(capability, number);
    Buffer *out = pen->out;
    const bool is_ansi = is_ansi_style(sequence);

    if (is_ansi && out->length > 0 && out->length == pen->style_end && capability != CAP_PLAIN) {
        out->bytes[out->length - 1] = ';';
        span_take(&sequence, strlen(CONTROL_SEQUENCE));
    }
    buffer_add(out, sequence);
    pen->style_end = is_ansi ? out->length : 0;
}

/* A colour of the terminal's own comes back only with a reset, which is also how an attribute goes.
 * On black, the pen has PAINT_FILLS once it has taken that background. */
static bool needs_reset(const Pen *pen, Paint to)
{
    const Paint from = pen->paint;

    return from.flags & ~to.flags & PAINT_ATTRIBUTES ||
           (!pen->is_black &&
            ((from.foreground && !to.foreground) || (from.background && !to.background)));
}

static void change_paint(Pen *pen, Paint to)
{
    if (needs_reset(pen, to)) {
        send_style(pen, CAP_PLAIN, 0);
        pen->paint = (Paint){0};
    }

    const Paint from = pen->paint;
    const int added = to.flags & ~from.flags;
    const bool lacks_black = pen->is_black && !(from.flags & PAINT_FILLS);

    if (added & PAINT_BOLD)
        send_style(pen, CAP_BOLD, 0);
    if (added & PAINT_DIM)
        send_style(pen, CAP_DIM, 0);
    if (added & PAINT_REVERSE)
        send_style(pen, CAP_REVERSE, 0);
    if (to.foreground != from.foreground || lacks_black)
        send_style(pen, CAP_FOREGROUND, to.foreground ? to.foreground : TERMINAL_WHITE);
    if (to.background != from.background || lacks_black)
        send_style(pen, CAP_BACKGROUND, to.background ? to.background : TERMINAL_BLACK);
    pen->paint = to;
    pen->paint.flags = (uint8_t)((to.flags & PAINT_ATTRIBUTES) | (pen->is_black ? PAINT_FILLS : 0));
}

bool pen_suits(const Pen *pen, Cell cell)
{
    const Paint paint = pen->paint;

    return cell.paint.background == paint.background &&
           (!pen->is_black || paint.flags & PAINT_FILLS) &&
           (cell_is_blank(cell) ? !(paint.flags & PAINT_REVERSE)
                                : paint_has_same_foreground(cell.paint, paint));
}

void pen_dip(Pen *pen, Cell cell)
{
    Paint paint = cell.paint;

    if (pen_suits(pen, cell))
        return;
    if (cell_is_blank(cell)) {
        paint.foreground = pen->paint.foreground;
        paint.flags = pen->paint.flags & (PAINT_BOLD | PAINT_DIM);
        if (needs_reset(pen, paint))
            paint = (Paint){.background = paint.background};
    }
    change_paint(pen, paint);
}

void pen_write(Pen *pen, Cell cell)
{
    pen_dip(pen, cell);
    if (glyph_is_ascii(cell.glyph)) {
        buffer_add(pen->out, (Span){&(char){(char)cell.glyph}, 1});
    } else {
        const Letter letter = glyph_letter(cell.glyph);
        for (const uint32_t *code = letter.codes; *code; code++)
            buffer_add(pen->out, span_of(unicode_encode(*code).text));
    }
    pen->x += glyph_is_wide(cell.glyph) ? 2 : 1;

    /* Terminals differ in where the cursor is after the last column. */
    if (pen->x >= pen->width)
        pen->y = PEN_LOST;
}

/* If the line drops, the shell should not be left in our colours. */
void pen_finish(Pen *pen)
{
    if (pen->paint.foreground || pen->paint.background || pen->paint.flags)
        pen_send(pen, CAP_PLAIN, 0);
}

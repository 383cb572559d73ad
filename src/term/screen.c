#include "term/screen.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "render/layer.h"
#include "term/cell_rows.h"
#include "term/pen.h"

enum { MAX_WIDTH = ROW_MAX_WIDTH, MAX_HEIGHT = 200 };
_Static_assert((int)MAX_WIDTH <= (int)TERMINFO_MAX_NUMBER, "each column has its sequences");

/* Usual sizes, for choosing between two ways to change a row. */
enum { MOVE_BYTES = 4, ERASE_BYTES = 5, ERASE_TO_END_BYTES = 3 };

/* Differs from any cell that can be drawn. */
static const Cell UNKNOWN = {.glyph = 0};

static struct {
    Terminfo terminfo;
    bool has_confirmed_colors;
    bool is_black;
    bool repaint;
    int width, height;
    Cell *drawn;                 /* the frame being drawn */
    Cell *shown;                 /* what the terminal has */
    Canvas player, shown_player; /* windows on `drawn` */
    LayerCache layers;
} screen;

typedef struct {
    Pen *pen;
    int y;
    const Cell *drawn;
    Cell *shown;
    RowChanges changes;
} Row;

bool screen_open(const char *type, Error *error)
{
    if (!terminfo_open(&screen.terminfo, type, error))
        return false;
    screen.drawn = malloc(sizeof(Cell) * MAX_WIDTH * MAX_HEIGHT);
    screen.shown = malloc(sizeof(Cell) * MAX_WIDTH * MAX_HEIGHT);
    if (screen.drawn && screen.shown)
        return true;
    screen_close();
    return error_in(error, "the screen", "out of memory");
}

void screen_close(void)
{
    terminfo_close();
    layer_cache_free(&screen.layers);
    free(screen.drawn);
    free(screen.shown);
    memset(&screen, 0, sizeof screen);
}

static Pen pen_for(Buffer *out)
{
    return pen_new(out, screen.width, screen.is_black);
}

void screen_enter(Buffer *out)
{
    screen_reset();
    terminfo_add_action(out, SCREEN_TAKE);
}

/* On a terminal with only one screen, the shell goes on in the last row. */
void screen_leave(Buffer *out)
{
    Pen pen = pen_for(out);

    pen_move(&pen, 0, screen.height - 1);
    pen_send(&pen, CAP_ERASE_TO_END, 0);
    terminfo_add_action(out, SCREEN_GIVE_BACK);
}

int screen_colors(void)
{
    return screen.has_confirmed_colors ? screen.terminfo.colors : screen.terminfo.claimed_colors;
}

bool screen_may_have_full_colors(void)
{
    return screen_colors() < screen.terminfo.colors;
}

void screen_confirm_full_colors(void)
{
    screen.has_confirmed_colors = true;
}

bool screen_knows_mouse(void)
{
    return screen.terminfo.knows_mouse;
}

void screen_paint_black(bool black)
{
    black &= screen.terminfo.colors > 0;
    screen.repaint |= black != screen.is_black;
    screen.is_black = black;
}

void screen_reset(void)
{
    struct winsize size;
    const bool has_size =
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0;

    screen.width = clamp_int(has_size ? size.ws_col : screen.terminfo.width, 1, MAX_WIDTH);
    screen.height = clamp_int(has_size ? size.ws_row : screen.terminfo.height, 1, MAX_HEIGHT);
    screen.repaint = true;
}

static Canvas drawn_canvas(const Theme *theme)
{
    return canvas_new(screen.drawn, screen.width, screen.height, theme);
}

Canvas screen_canvas(const Theme *theme)
{
    Canvas canvas = drawn_canvas(theme);
    canvas.player = &screen.player;
    canvas.layers = &screen.layers;
    canvas_clear(&canvas);
    screen.player = (Canvas){0};
    return canvas;
}

/* Whether the terminal leaves such a cell where it erases, deletes or inserts. */
static bool erases_to(Cell cell)
{
    return cell_is_blank(cell) &&
           (screen.terminfo.erases_in_color || (cell.paint.background == 0 && !screen.is_black));
}

/* A short gap is cheaper written again than crossed. */
static void go_to_column(const Row *row, int x)
{
    Pen *pen = row->pen;
    int end = pen->x;

    if (pen->y == row->y && x - pen->x < MOVE_BYTES)
        while (end < x && glyph_is_ascii(row->drawn[end].glyph) && pen_suits(pen, row->drawn[end]))
            end++;
    while (end == x && pen->x < x)
        pen_write(pen, row->drawn[pen->x]);
    pen_move(pen, x, row->y);
}

/* Erases the blanks from change number `first` on, if that is cheaper than writing those that have
 * changed. Returns how many changes it has made. `right` is where the part being sent ends. */
static int erase_blanks(const Row *row, int first, int right)
{
    const int16_t *columns = row->changes.columns;
    const int x = columns[first];
    const Cell blank = row->drawn[x];
    int end = x + 1;
    int last = first;
    int bytes = 1;

    while (end < right && cell_is_blank(row->drawn[end]) &&
           row->drawn[end].paint.background == blank.paint.background)
        end++;
    for (; last + 1 < row->changes.count && columns[last + 1] < end; last++)
        bytes += min_int(columns[last + 1] - columns[last], MOVE_BYTES + 1);

    const bool to_end = end == screen.width;
    if (bytes <= (to_end ? ERASE_TO_END_BYTES : ERASE_BYTES + MOVE_BYTES))
        return 0;

    const Span erase = to_end ? terminfo_sequence(CAP_ERASE_TO_END, 0)
                              : terminfo_sequence(CAP_ERASE, columns[last] + 1 - x);
    pen_dip(row->pen, blank);
    buffer_add(row->pen->out, erase);
    return erase.length > 0 ? last + 1 - first : 0;
}

/* Returns how many changes it has made. */
static int send_change(const Row *row, int index, int right)
{
    const int column = row->changes.columns[index];
    const int x = column - (row->drawn[column].glyph == GLYPH_RIGHT_HALF);
    const Cell cell = row->drawn[x];
    const int end = x + (glyph_is_wide(cell.glyph) ? 2 : 1);
    const bool has_next = index + 1 < row->changes.count;

    if (end == screen.width && row->y == screen.height - 1 && screen.terminfo.scrolls_at_corner)
        return 1;
    go_to_column(row, x);

    const int erased = has_next && erases_to(cell) ? erase_blanks(row, index, right) : 0;
    if (erased > 0)
        return erased;
    pen_write(row->pen, cell);
    return has_next && row->changes.columns[index + 1] < end ? 2 : 1;
}

/* A row that has scrolled is moved by deleting or inserting cells at its start. */
static void shift_row(Row *row, int shift)
{
    const int count = abs(shift);
    const int rest = screen.width - count;
    const int first_new = shift > 0 ? rest : 0;
    const Cell wanted = row->drawn[first_new];
    const Span sequence = terminfo_sequence(shift > 0 ? CAP_DELETE : CAP_INSERT, count);

    if (sequence.length == 0)
        return;
    pen_move(row->pen, 0, row->y);
    if (erases_to(wanted))
        pen_dip(row->pen, wanted);
    buffer_add(row->pen->out, sequence);
    memmove(row->shown + max_int(0, -shift), row->shown + max_int(0, shift),
            (size_t)rest * sizeof(Cell));
    for (int x = first_new; x < first_new + count; x++)
        row->shown[x] = erases_to(wanted) ? wanted : UNKNOWN;
    row_find_changes(&row->changes, row->drawn, row->shown, 0, screen.width);
}

/* From column `left` to just before `right`. */
static void send_row(Pen *pen, int y, int left, int right)
{
    const size_t size = sizeof(Cell) * (size_t)(right - left);
    Row row;

    row.pen = pen;
    row.y = y;
    row.drawn = screen.drawn + y * screen.width;
    row.shown = screen.shown + y * screen.width;
    if (memcmp(row.drawn + left, row.shown + left, size) == 0)
        return;
    row_find_changes(&row.changes, row.drawn, row.shown, left, right);

    /* In a terminal that is wider than we draw, a shift would reach cells that are not ours. */
    if (right - left == screen.width && screen.width < MAX_WIDTH) {
        const int shift = row_best_shift(&row.changes, row.drawn, row.shown, screen.width);
        if (shift != 0)
            shift_row(&row, shift);
    }
    for (int i = 0; i < row.changes.count;)
        i += send_change(&row, i, right);
    memcpy(row.shown + left, row.drawn + left, size);
}

static void send_window(Pen *pen, const Canvas *window)
{
    const Canvas whole = drawn_canvas(NULL);
    int left;
    int top;

    if (window->height == 0)
        return;
    canvas_locate(&whole, window, &left, &top);
    for (int y = top; y < top + window->height; y++) {
        /* The window's edge could cut a wide letter in two. */
        if (row_has_wide_letter(screen.drawn + y * screen.width, screen.width) ||
            row_has_wide_letter(screen.shown + y * screen.width, screen.width))
            send_row(pen, y, 0, screen.width);
        else
            send_row(pen, y, left, left + window->width);
    }
}

static void send_windows(Buffer *out, const Canvas *first, const Canvas *second)
{
    Canvas whole = drawn_canvas(NULL);
    Pen pen = pen_for(out);

    canvas_mend(&whole);
    send_window(&pen, first);
    send_window(&pen, second);
    pen_finish(&pen);
    screen.shown_player = screen.player;
}

void screen_present(Buffer *out)
{
    const Canvas whole = drawn_canvas(NULL);

    if (screen.repaint) {
        terminfo_add_action(out, SCREEN_CLEAR);
        for (int i = 0; i < screen.width * screen.height; i++)
            screen.shown[i] = screen.is_black ? UNKNOWN : (Cell){.glyph = ' '};
        screen.repaint = false;
    }
    send_windows(out, &whole, &(Canvas){0});
}

void screen_present_player(Buffer *out)
{
    /* After a resize, the old window may lie outside the screen. */
    if (!screen.repaint)
        send_windows(out, &screen.player, &screen.shown_player);
}

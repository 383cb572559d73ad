#include "term/screen.h"

#define NCURSES_WIDECHAR 1

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

#include "os/files.h"
#include "render/layer.h"
#include "term/cell_rows.h"
#include "term/terminfo.h"

enum { MAX_WIDTH = 500, MAX_HEIGHT = 200 };

/* Rough sizes of what curses sends. The link's rate is measured in these estimated bytes too. */
enum { CURSOR_MOVE_BYTES = 6, BASIC_COLOR_BYTES = 6, FIXED_COLOR_BYTES = 11 };

/* Far more than a frame has, and within what every 256-colour terminal claims. */
enum { MAX_PAIRS = 4000, COLOR_COUNT = 256, PAIRS_IN_A_CHTYPE = 256 };

/* A terminal reads 4 KB from a pty at a time, and our sizes may be a little low. */
enum { LARGEST_WHOLE_FRAME = 3500 };
#define HOLD_PICTURE "\033[?2026h"
#define RELEASE_PICTURE "\033[?2026l"

/* Each background gets its table when first used, so that few pages of memory are touched. */
typedef struct {
    short *by_background[COLOR_COUNT]; /* indexed by foreground; 0 until the pair is needed */
    short count;
} Pairs;

/* Neighbouring cells, gathered so that one call hands them to curses. */
typedef struct {
    int x, y, length;
    chtype characters[MAX_WIDTH];
} Stretch;

static struct {
    SCREEN *curses;
    int colors;
    bool is_black;
    int claimed_colors; /* by TERM, until the terminal confirms that it has more; otherwise 0 */
    int width, height;
    Cell *drawn;                 /* the frame being drawn */
    Cell *shown;                 /* the last one, as it was drawn */
    Canvas player, shown_player; /* windows on `drawn` */
    LayerCache layers;
    Paint pen;
    bool repaint;
    Pairs pairs;
    Stretch stretch;
} screen;

/* The player's TERMINFO is put back for their $EDITOR. */
static SCREEN *open_curses(const char *type)
{
    const char *variable = getenv("TERMINFO");
    char *players = variable ? strdup(variable) : NULL;
    Buffer description = {0};
    SCREEN *curses = NULL;

    if (terminfo_describe(type, &description) && setenv("TERMINFO", description.bytes, 1) == 0)
        curses = newterm(type, stdout, stdin);
    if (players)
        setenv("TERMINFO", players, 1);
    else
        unsetenv("TERMINFO");
    free(players);
    buffer_free(&description);
    return curses;
}

/* Many terminals that have 256 colours call themselves xterm, which claims 8. curses cannot gain
 * colours later, so it starts with an entry such as xterm-256color, whose first 8 are the same. */
static SCREEN *open_curses_with_most_colors(const char *type)
{
    char richer[64];

    snprintf(richer, sizeof richer, "%s-256color", type);
    const int colors = terminfo_colors(richer) >= FULL_COLORS ? terminfo_colors(type) : 0;
    if (colors < BASIC_COLORS || colors >= FULL_COLORS)
        return open_curses(type);
    screen.claimed_colors = colors;
    return open_curses(richer);
}

bool screen_open(Error *error)
{
    const char *type = getenv("TERM");

    if (!type || !*type || strcmp(type, "dumb") == 0)
        return error_in(error, "TERM",
                        "it is %s; playing needs a terminal that can move its cursor",
                        type && *type ? "dumb" : "not set");
    screen.curses = open_curses_with_most_colors(type);
    if (!screen.curses)
        screen.curses = open_curses("xterm-256color");
    if (!screen.curses)
        return error_in(error, "TERM", "terminfo knows neither '%s' nor xterm-256color", type);
    screen.drawn = malloc(sizeof(Cell) * MAX_WIDTH * MAX_HEIGHT);
    screen.shown = malloc(sizeof(Cell) * MAX_WIDTH * MAX_HEIGHT);
    if (!cursor_address || !screen.drawn || !screen.shown) {
        const char *cause = cursor_address ? "is out of memory" : "cannot move its cursor";
        screen_close();
        return error_in(error, "TERM", "the terminal '%s' %s", type, cause);
    }

    raw();
    noecho();
    nonl();
    typeahead(-1);
    leaveok(newscr, curs_set(0) != ERR);
    if (has_colors()) {
        start_color();
        screen.colors = COLORS;
    }
    use_default_colors();

    /* Until endwin() has been called once, ncurses flushes at every cursor move. */
    screen_leave();
    screen_enter();
    return true;
}

static void free_pairs(void)
{
    for (int i = 0; i < COLOR_COUNT; i++)
        free(screen.pairs.by_background[i]);
    screen.pairs = (Pairs){0};
}

void screen_close(void)
{
    screen_leave();
    delscreen(screen.curses);
    layer_cache_free(&screen.layers);
    free_pairs();
    free(screen.drawn);
    free(screen.shown);
    memset(&screen, 0, sizeof screen);
}

void screen_leave(void)
{
    if (!isendwin())
        endwin();
}

void screen_enter(void)
{
    screen_reset();
    werase(newscr);
    doupdate();
}

/* Terminfo strings may hold delays, such as "$<2>", which only curses can send. */
static const char *without_delay(const char *capability)
{
    return capability && !strstr(capability, "$<") ? capability : "";
}

void screen_exit_sequence(char *out, size_t size)
{
    snprintf(out, size, RELEASE_PICTURE "\033[m%s%s", without_delay(cursor_normal),
             without_delay(exit_ca_mode));
}

int screen_colors(void)
{
    if (screen.claimed_colors > 0)
        return screen.claimed_colors;
    return screen.colors;
}

bool screen_may_have_full_colors(void)
{
    return screen.claimed_colors > 0;
}

void screen_confirm_full_colors(void)
{
    screen.claimed_colors = 0;
}

bool screen_knows_mouse(void)
{
    return key_mouse != NULL;
}

static void forget_pairs(void)
{
    free_pairs();
    screen.repaint = true;
    clearok(curscr, TRUE);
}

void screen_paint_black(bool black)
{
    if (screen.colors == 0 || black == screen.is_black)
        return;
    screen.is_black = black;
    assume_default_colors(black ? COLOR_WHITE : -1, black ? COLOR_BLACK : -1);
    forget_pairs();
}

void screen_reset(void)
{
    struct winsize size;

    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(min_int(size.ws_row, MAX_HEIGHT), min_int(size.ws_col, MAX_WIDTH));
    screen.width = min_int(COLS, MAX_WIDTH);
    screen.height = min_int(LINES, MAX_HEIGHT);
    screen.repaint = true;
    clearok(curscr, TRUE);
}

static Canvas canvas_of(Cell *cells)
{
    return canvas_new(cells, screen.width, screen.height, NULL);
}

Canvas screen_canvas(const Theme *theme)
{
    Canvas canvas = canvas_new(screen.drawn, screen.width, screen.height, theme);
    canvas.player = &screen.player;
    canvas.layers = &screen.layers;
    canvas_clear(&canvas);
    screen.player = (Canvas){0};
    return canvas;
}

static short curses_color(Color color, short on_black)
{
    return (short)(color != 0 ? color : screen.is_black ? on_black : -1);
}

static short pair_of(Paint paint)
{
    short **table = &screen.pairs.by_background[paint.background];

    if (!*table && !(*table = calloc(COLOR_COUNT, sizeof **table)))
        return 0;

    short *pair = &(*table)[paint.foreground];
    if (*pair == 0 && (paint.foreground || paint.background) &&
        screen.pairs.count + 1 < COLOR_PAIRS) {
        *pair = ++screen.pairs.count;
        init_pair(*pair, curses_color(paint.foreground, COLOR_WHITE),
                  curses_color(paint.background, COLOR_BLACK));
    }
    return *pair;
}

static attr_t attributes_of(Paint paint)
{
    return (paint.flags & PAINT_BOLD ? A_BOLD : 0) | (paint.flags & PAINT_DIM ? A_DIM : 0) |
           (paint.flags & PAINT_REVERSE ? A_REVERSE : 0);
}

/* curses sends both colours whenever either changes. */
static int bytes_to_change(Paint from, Paint to)
{
    if (paint_has_same_foreground(from, to) && from.background == to.background)
        return 0;
    if (to.background < FIRST_FIXED_COLOR)
        return BASIC_COLOR_BYTES;
    return FIXED_COLOR_BYTES + (to.foreground == COLOR_UNCHANGED ? 0 : FIXED_COLOR_BYTES);
}

/* A cursor that cannot be hidden rests in a corner, since it would look like a ball or a bullet. */
static void update(void)
{
    wmove(newscr, 0, 0);
    doupdate();
}

/* Cells go straight to newscr, the window that doupdate() sends. By way of stdscr, each changed row
 * would be copied and compared once more. */
static void end_stretch(void)
{
    Stretch *stretch = &screen.stretch;

    if (stretch->length > 0)
        mvwaddchnstr(newscr, stretch->y, stretch->x, stretch->characters, stretch->length);
    stretch->length = 0;
}

static void add_to_stretch(int x, int y, chtype character)
{
    Stretch *stretch = &screen.stretch;

    if (x != stretch->x + stretch->length || y != stretch->y) {
        end_stretch();
        stretch->x = x;
        stretch->y = y;
    }
    stretch->characters[stretch->length++] = character;
}

/* For what a chtype has no room for: a letter past ASCII, or a high pair. */
static void put_letter(int x, int y, Glyph glyph, attr_t attributes, short pair)
{
    static const chtype BLANKS[] = {' ', ' '};
    const Letter letter = glyph_is_ascii(glyph) ? (Letter){.codes = {glyph}} : glyph_letter(glyph);
    wchar_t characters[COUNT_OF(letter.codes)];
    cchar_t cells[2] = {0};

    for (size_t i = 0; i < COUNT_OF(characters); i++)
        characters[i] = (wchar_t)letter.codes[i];
    setcchar(cells, characters, attributes, pair, NULL);
    end_stretch();
    /* Over the right half of an old wide letter, curses would blank the cell to the left. */
    mvwaddchnstr(newscr, y, x, BLANKS, glyph_is_wide(glyph) ? 2 : 1);
    mvwadd_wchnstr(newscr, y, x, cells, 1);
}

static void put_glyph(int x, int y, Glyph glyph, Paint paint)
{
    const short pair = pair_of(paint);

    if (glyph_is_ascii(glyph) && pair < PAIRS_IN_A_CHTYPE)
        add_to_stretch(x, y, glyph | attributes_of(paint) | (chtype)COLOR_PAIR(pair));
    else
        put_letter(x, y, glyph, attributes_of(paint), pair);
}

/* Most output is cursor moves and changes of colour. A blank looks the same in any foreground. So
 * it takes the one in use if its background is in use too, or else that of the next glyph to change
 * on its background, or else one that curses need not send. */
static Paint paint_for_blank(const Cell *drawn, const Cell *shown, int x)
{
    const Color background = drawn[x].paint.background;
    Paint paint = screen.pen;

    if (paint.background != background) {
        paint = (Paint){.foreground = background >= FIRST_FIXED_COLOR ? COLOR_UNCHANGED : 0};
        for (; (x = row_next_change(drawn, shown, x, screen.width)) < screen.width; x++) {
            if (drawn[x].paint.background == background && !cell_is_blank(drawn[x]))
                paint = drawn[x].paint;
            if (drawn[x].paint.background != background || !cell_is_blank(drawn[x]))
                break;
        }
    }
    return (Paint){.foreground = paint.foreground,
                   .background = background,
                   .flags = paint.flags & (PAINT_BOLD | PAINT_DIM)};
}

/* Returns the bytes for the change of colour. */
static int put_cell(const Cell *drawn, const Cell *shown, int x, int y)
{
    const Paint pen = screen.pen;

    screen.pen = cell_is_blank(drawn[x]) ? paint_for_blank(drawn, shown, x) : drawn[x].paint;
    if (drawn[x].glyph != GLYPH_RIGHT_HALF)
        put_glyph(x, y, drawn[x].glyph, screen.pen);
    return bytes_to_change(pen, screen.pen);
}

/* Puts the changed cells of row `y`, from column `left` to just before `right`. */
static int put_cells(int y, int left, int right)
{
    const Cell *drawn = screen.drawn + y * screen.width;
    Cell *shown = screen.shown + y * screen.width;
    int bytes = 0;
    int cursor = -MAX_WIDTH;

    for (int x = left; (x = row_next_change(drawn, shown, x, right)) < right; x++) {
        /* curses crosses a short gap by writing it again, each blank in whatever ink it has. */
        if (x - cursor > CURSOR_MOVE_BYTES) {
            bytes += CURSOR_MOVE_BYTES;
            cursor = x;
        }
        for (; cursor <= x; cursor++)
            bytes += 1 + put_cell(drawn, shown, cursor, y);
    }
    end_stretch();
    memcpy(shown + left, drawn + left, sizeof(Cell) * (size_t)(right - left));
    return bytes;
}

/* Most terminals fill the end of a shifted row with the background that is in use, which saves
 * coming back for a blank. Returns what the last cell then shows. */
static Cell put_new_edge(int y, Cell wanted)
{
    if (back_color_erase && cell_is_blank(wanted))
        screen.pen.background = wanted.paint.background;
    put_glyph(screen.width - 1, y, ' ', screen.pen);
    end_stretch();
    return (Cell){' ', screen.pen};
}

/* A scrolling row is cheapest moved by deleting its first cell. curses sees that only if nothing
 * else in the row has changed, so those rows move in an update of their own. */
static int shift_scrolled_rows(const bool has_changed[])
{
    const size_t row_size = sizeof(Cell) * (size_t)screen.width;
    int bytes = 0;

    screen.pen = (Paint){0};
    for (int y = 0; y < screen.height; y++) {
        const Cell *drawn = screen.drawn + y * screen.width;
        Cell *shown = screen.shown + y * screen.width;
        if (!has_changed[y] || !row_has_scrolled(drawn, shown, screen.width))
            continue;
        mvwdelch(newscr, y, 0);
        memmove(shown, shown + 1, row_size - sizeof(Cell));
        shown[screen.width - 1] = put_new_edge(y, drawn[screen.width - 1]);
        bytes += 2 * CURSOR_MOVE_BYTES;
    }
    if (bytes > 0)
        update();
    return bytes;
}

static int put_rows(const bool has_changed[])
{
    int bytes = 0;

    screen.pen = (Paint){0};
    for (int y = 0; y < screen.height; y++)
        if (has_changed[y])
            bytes += put_cells(y, 0, screen.width);
    return bytes;
}

/* The terminal is asked to show such a frame all at once, which takes two more writes. curses' own
 * buffer holds about a byte for each cell. */
static bool arrives_in_pieces(int bytes)
{
    return bytes >= min_int(LARGEST_WHOLE_FRAME, screen.width * screen.height * 3 / 4);
}

int screen_present(void)
{
    if (screen.pairs.count > MAX_PAIRS)
        forget_pairs();

    const bool repaint = screen.repaint;
    Canvas whole = canvas_of(screen.drawn);
    bool has_changed[MAX_HEIGHT] = {false};
    int bytes = 0;

    canvas_mend(&whole);
    if (repaint) {
        for (int i = 0; i < screen.width * screen.height; i++)
            screen.shown[i] = (Cell){.glyph = ' '};
        werase(newscr);
        screen.repaint = false;
    }
    for (int y = 0; y < screen.height; y++)
        has_changed[y] = memcmp(screen.drawn + y * screen.width, screen.shown + y * screen.width,
                                sizeof(Cell) * (size_t)screen.width) != 0;
    bytes += shift_scrolled_rows(has_changed);
    bytes += put_rows(has_changed);
    screen.shown_player = screen.player;
    if (arrives_in_pieces(bytes))
        file_write(STDOUT_FILENO, span_of(HOLD_PICTURE));
    if (bytes > 0 || repaint)
        update();
    if (arrives_in_pieces(bytes))
        file_write(STDOUT_FILENO, span_of(RELEASE_PICTURE));
    return bytes;
}

static int put_window(const Canvas *window)
{
    const Canvas whole = canvas_of(screen.drawn);
    int bytes = 0;
    int left;
    int top;

    if (window->height == 0)
        return 0;
    canvas_locate(&whole, window, &left, &top);
    for (int y = top; y < top + window->height; y++)
        bytes += put_cells(y, left, left + window->width);
    return bytes;
}

int screen_present_player(void)
{
    /* After a resize, the old window may lie outside the screen. */
    if (screen.repaint)
        return 0;

    screen.pen = (Paint){0};
    int bytes = put_window(&screen.player);
    bytes += put_window(&screen.shown_player);
    screen.shown_player = screen.player;
    if (bytes > 0)
        update();
    return bytes;
}

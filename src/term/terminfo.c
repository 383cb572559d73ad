#include "term/terminfo.h"

#include <curses.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

/* Of a compiled description; see term(5). */
enum { MAGIC = 0432, ABSENT = -1, LARGEST_NUMBER = 32767 };

/* curses tries every way of moving the cursor that it is given, at each move, so it gets few. It
 * gets no way to scroll: it would do so whenever a row's characters turn up in another row, and
 * then repaint the colours. `oc` would reset the player's own palette. */
static const char KEPT_STRINGS[] = " cup cud1 cuf cub csr smcup rmcup civis cnorm smam rmam"
                                   " clear ed el ech dch dch1 smdc rmdc ich ich1 smir rmir ip rmp"
                                   " sgr sgr0 bold dim rev smso rmso op setaf setab setf setb scp"
                                   " pad kmous ";

/* Each applies to a terminal whose own string has the `usual_part`. */
static const struct {
    const char *name, *usual_part, *text;
} REPLACEMENTS[] = {
    /* We draw no lines, so a change of weight need not select the character set again. */
    {"sgr0", "\033[m", "\033[m"},
    {"sgr", "\033[0%?", "\033[%?%p6%t;1%;%?%p5%t;2%;%?%p3%t;7%;m"},
    /* That would also end bold and reverse, unknown to curses. */
    {"op", "\033[m", "\033[39;49m"},
    /* We use no colour from 8 to 15, and 8 is COLOR_UNCHANGED. */
    {"setaf", "%{16}%<%t9%p1%{8}%-%d%e38;5;",
     "%?%p1%{8}%>%t\033[38;5;%p1%dm%e%p1%{8}%<%t\033[3%p1%dm%;"},
    {"setab", "%{16}%<%t10%p1%{8}%-%d%e48;5;", "\033[4%?%p1%{8}%>%t8;5;%;%p1%dm"},
};

static bool load(const char *type)
{
    int status;
    return setupterm(type, STDOUT_FILENO, &status) == OK;
}

int terminfo_colors(const char *type)
{
    if (!load(type))
        return 0;

    const int colors = tigetnum("colors");
    del_curterm(cur_term);
    return colors;
}

static bool is_kept(const char *name)
{
    for (const char *at = KEPT_STRINGS; (at = strstr(at, name)); at++)
        if (at[-1] == ' ' && at[strlen(name)] == ' ')
            return true;
    return false;
}

/* NULL if it is left out. */
static const char *lean_string(const char *name)
{
    const char *text = is_kept(name) ? tigetstr(name) : NULL;

    for (size_t i = 0; text && i < COUNT_OF(REPLACEMENTS); i++)
        if (strcmp(name, REPLACEMENTS[i].name) == 0 && strstr(text, REPLACEMENTS[i].usual_part))
            return REPLACEMENTS[i].text;

    /* curses will not go down a row by a line feed, which the tty driver might translate. To a
     * VT100 and its heirs, a vertical tab is the same. */
    if (text && strcmp(name, "cud1") == 0 && strcmp(text, "\n") == 0 && cursor_address &&
        strncmp(cursor_address, "\033[", 2) == 0)
        return "\v";
    return text;
}

static void add_byte(Buffer *buffer, int byte)
{
    buffer_add(buffer, (Span){&(char){(char)byte}, 1});
}

static void add_short(Buffer *buffer, int number)
{
    add_byte(buffer, number & 0xff);
    add_byte(buffer, (int)((unsigned)number >> 8 & 0xff));
}

static void add_string(Buffer *buffer, const char *text)
{
    buffer_add(buffer, (Span){text, strlen(text) + 1});
}

static void align_to_short(Buffer *buffer)
{
    if (buffer->length % 2 != 0)
        add_byte(buffer, 0);
}

static int count_names(const char *const names[])
{
    int count = 0;

    while (names[count])
        count++;
    return count;
}

/* The one extension that we keep, AX, lets curses reset the foreground alone. */
static void add_extensions(Buffer *entry)
{
    static const char NAME[] = "AX";
    const int header[] = {1, 0, 0, 1, sizeof NAME}; /* one flag, and a table with its name */

    align_to_short(entry);
    for (size_t i = 0; i < COUNT_OF(header); i++)
        add_short(entry, header[i]);
    add_byte(entry, tigetflag(NAME) > 0);
    align_to_short(entry);
    add_short(entry, 0);
    add_string(entry, NAME);
}

static void compile(const char *type, Buffer *entry)
{
    Buffer offsets = {0};
    Buffer strings = {0};

    for (int i = 0; strnames[i]; i++) {
        const char *text = lean_string(strnames[i]);
        add_short(&offsets, text ? (int)strings.length : ABSENT);
        if (text)
            add_string(&strings, text);
    }
    add_short(entry, MAGIC);
    add_short(entry, (int)strlen(type) + 1);
    add_short(entry, count_names(boolnames));
    add_short(entry, count_names(numnames));
    add_short(entry, count_names(strnames));
    add_short(entry, (int)strings.length);
    add_string(entry, type);
    for (int i = 0; boolnames[i]; i++)
        add_byte(entry, tigetflag(boolnames[i]) > 0);
    align_to_short(entry);
    for (int i = 0; numnames[i]; i++)
        add_short(entry, clamp_int(tigetnum(numnames[i]), ABSENT, LARGEST_NUMBER));
    buffer_add(entry, buffer_text(&offsets));
    buffer_add(entry, buffer_text(&strings));
    add_extensions(entry);
    entry->failed |= offsets.failed || strings.failed;
    buffer_free(&offsets);
    buffer_free(&strings);
}

/* ncurses reads a compiled description from the variable itself if that begins with "hex:". */
bool terminfo_describe(const char *type, Buffer *description)
{
    Buffer entry = {0};

    if (!load(type))
        return false;
    compile(type, &entry);
    del_curterm(cur_term);
    buffer_add(description, span_of("hex:"));
    for (size_t i = 0; i < entry.length; i++)
        buffer_printf(description, "%02x", (unsigned char)entry.bytes[i]);
    add_byte(description, '\0');
    description->failed |= entry.failed;
    buffer_free(&entry);
    return !description->failed;
}

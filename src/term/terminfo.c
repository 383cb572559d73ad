#include "term/terminfo.h"

#include <curses.h>
#include <stdio.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

enum { FIRST_WITHOUT_NUMBER = CAP_STEP_DOWN, CAPABILITY_COUNT = CAP_REVERSE + 1 };

static const char *const NAMES[CAPABILITY_COUNT] = {
    [CAP_RIGHT] = "cuf",        [CAP_LEFT] = "cub",        [CAP_FOREGROUND] = "setaf",
    [CAP_BACKGROUND] = "setab", [CAP_ERASE] = "ech",       [CAP_DELETE] = "dch",
    [CAP_INSERT] = "ich",       [CAP_STEP_DOWN] = "cud1",  [CAP_STEP_LEFT] = "cub1",
    [CAP_RETURN] = "cr",        [CAP_ERASE_TO_END] = "el", [CAP_PLAIN] = "sgr0",
    [CAP_BOLD] = "bold",        [CAP_DIM] = "dim",         [CAP_REVERSE] = "rev"};

/* Shorter forms for the number 1. */
static const char *const NAMES_FOR_ONE[CAPABILITY_COUNT] = {
    [CAP_RIGHT] = "cuf1", [CAP_DELETE] = "dch1"};

typedef struct {
    bool is_known;
    unsigned char length;
    char bytes[14];
} Sequence;

/* By number first, so that the small ones, which are the most used, share a few pages of memory. */
static struct {
    Sequence plain[CAPABILITY_COUNT - FIRST_WITHOUT_NUMBER];
    Sequence numbered[TERMINFO_MAX_NUMBER][FIRST_WITHOUT_NUMBER];
} kept;

typedef struct {
    char text[64];
} Expansion;

/* Delays such as "$<2>" are left out. They were for terminals without flow control. */
static Expansion without_delays(const char *text)
{
    Expansion expansion = {""};

    for (size_t length = 0; text && *text && length + 1 < sizeof expansion.text; text++) {
        if (strncmp(text, "$<", 2) == 0 && strchr(text, '>'))
            text = strchr(text, '>');
        else
            expansion.text[length++] = *text;
    }
    return expansion;
}

static Expansion expand(const char *name, long first, long second)
{
    char *text = tigetstr(name);

    if (text && strchr(text, '%'))
        text = tparm(text, first, second, 0L, 0L, 0L, 0L, 0L, 0L, 0L);
    return without_delays(text);
}

/* The start of the cursor's address, up to where the column makes a difference. */
static Expansion address_of_row(int row)
{
    const Expansion other = expand("cup", row, 1);
    Expansion start = expand("cup", row, 0);
    size_t length = 0;

    while (start.text[length] && start.text[length] == other.text[length])
        length++;
    start.text[length] = '\0';
    return start;
}

static Expansion address_of_column(int column)
{
    return without_delays(expand("cup", 0, column).text + strlen(address_of_row(0).text));
}

static Expansion look_up(Capability capability, int number)
{
    if (capability == CAP_TO_ROW)
        return address_of_row(number);
    if (capability == CAP_TO_COLUMN)
        return address_of_column(number);

    const char *for_one = number == 1 ? NAMES_FOR_ONE[capability] : NULL;
    const Expansion expansion = expand(for_one ? for_one : NAMES[capability], number, 0);

    /* We draw no lines, so there is no need to select the character set again. */
    if (capability == CAP_PLAIN && strstr(expansion.text, "\033[m"))
        return (Expansion){"\033[m"};

    /* A tty on the way might translate a line feed. To a VT100 and its heirs, a vertical tab is the
     * same. */
    if (capability == CAP_STEP_DOWN && strcmp(expansion.text, "\n") == 0)
        return (Expansion){{strncmp(address_of_row(0).text, "\033[", 2) == 0 ? '\v' : '\0'}};
    return expansion;
}

static void keep(Sequence *sequence, Capability capability, int number)
{
    const Expansion expansion = look_up(capability, number);
    const size_t length = strlen(expansion.text);

    sequence->is_known = true;
    sequence->length = length <= sizeof sequence->bytes ? (unsigned char)length : 0;
    memcpy(sequence->bytes, expansion.text, sequence->length);
}

Span terminfo_sequence(Capability capability, int number)
{
    const int index = (int)capability;
    Sequence *sequence = index < FIRST_WITHOUT_NUMBER ? &kept.numbered[number][index]
                                                      : &kept.plain[index - FIRST_WITHOUT_NUMBER];

    if (!sequence->is_known)
        keep(sequence, capability, number);
    return (Span){sequence->bytes, sequence->length};
}

void terminfo_add_action(Buffer *out, ScreenAction action)
{
    static const char *const STEPS[][2] = {[SCREEN_TAKE] = {"smcup", "civis"},
                                           [SCREEN_CLEAR] = {"sgr0", "clear"},
                                           [SCREEN_GIVE_BACK] = {"cnorm", "rmcup"}};

    for (size_t i = 0; i < COUNT_OF(STEPS[action]); i++)
        buffer_add(out, span_of(without_delays(tigetstr(STEPS[action][i])).text));
}

static bool load(const char *type)
{
    int status;
    return setupterm(type, STDOUT_FILENO, &status) == OK;
}

/* An entry with more than 256 takes red, green and blue for all but its first 8. */
static int count_colors(void)
{
    const int colors = tigetstr("setaf") && tigetstr("setab") ? tigetnum("colors") : 0;
    return colors > FULL_COLORS ? BASIC_COLORS : max_int(colors, 0);
}

/* Many terminals that have 256 colours call themselves xterm, which claims 8. The first 8 of an
 * entry such as xterm-256color are the same. */
static void prefer_richer_entry(const char *type)
{
    TERMINAL *claimed = cur_term;
    char richer[64];

    snprintf(richer, sizeof richer, "%s-256color", type);
    if (load(richer))
        del_curterm(claimed);
    else
        set_curterm(claimed);
}

/* In a few old terminals the column comes first. */
static bool can_place_cursor(void)
{
    enum { ROW = 12, COLUMN = 34 };
    const Expansion whole = expand("cup", ROW, COLUMN);
    const Expansion start = address_of_row(ROW);

    return whole.text[0] &&
           strcmp(whole.text + strlen(start.text), address_of_column(COLUMN).text) == 0;
}

bool terminfo_open(Terminfo *terminfo, const char *type, Error *error)
{
    if (!type || !*type || strcmp(type, "dumb") == 0)
        return error_in(error, "TERM",
                        "it is %s; playing needs a terminal that can move its cursor",
                        type && *type ? "dumb" : "not set");
    if (!load(type) && !load("xterm-256color"))
        return error_in(error, "TERM", "terminfo knows neither '%s' nor xterm-256color", type);
    if (!can_place_cursor()) {
        terminfo_close();
        return error_in(error, "TERM", "the terminal '%s' cannot move its cursor", type);
    }

    const int claimed_colors = count_colors();
    if (claimed_colors >= BASIC_COLORS && claimed_colors < FULL_COLORS)
        prefer_richer_entry(type);
    *terminfo = (Terminfo){.colors = count_colors(),
                           .claimed_colors = claimed_colors,
                           .width = tigetnum("cols"),
                           .height = tigetnum("lines"),
                           .erases_in_color = tigetflag("bce") > 0,
                           .scrolls_at_corner = tigetflag("am") > 0 && tigetflag("xenl") <= 0,
                           .knows_mouse = tigetstr("kmous") != NULL};
    return true;
}

void terminfo_close(void)
{
    del_curterm(cur_term);
    memset(&kept, 0, sizeof kept);
}

/* A program on a pty, started as a shell would start it and seen as a terminal would show it.
 *
 * Bytes move only inside the calls that pump or wait. A failure of the system itself (no pty, no
 * memory) aborts. The program is killed when its Terminal is closed or the caller dies. */
#ifndef SUPPORT_TERMINAL_H
#define SUPPORT_TERMINAL_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

enum { TERMINAL_DEADLINE_MS = 20000, TERMINAL_DEFAULT_COLOUR = -1 };

typedef struct Terminal Terminal;

typedef struct {
    bool mute;           /* answers no query */
    bool has_key_up;     /* answers the kitty protocol's query; tests send the events themselves */
    bool is_light;       /* reports a white background, not a black one */
    bool tells_colors;   /* answers a query for colour 255 */
    bool ignores_repeat; /* drops REP, as mosh and screen do */
    bool like_putty;     /* lacks mode 1003 */
    bool like_st;        /* ignores the status query */
    bool like_urxvt;     /* answers a query that ends in ST with a bare Esc for an end */
} TerminalTraits;

/* Zero is a good default for every member. */
typedef struct {
    const char *program; /* looked up in PATH; $CELLCADE if NULL */
    const char *arguments[24];
    const char *environment[8]; /* NAME=value sets and NAME unsets; TERM is xterm-256color */
    const char *home;           /* a temporary one if NULL; XDG folders: config, state, data */
    int columns, rows;          /* 80x24 */
    bool ignores_hangup;        /* starts with SIGHUP ignored */
    TerminalTraits traits;
    int bits_per_second, round_trip_ms; /* of a link behind a buffer that never fills */
} TerminalSetup;

typedef struct {
    char glyph;
    int colour, background; /* 0 to 255, or TERMINAL_DEFAULT_COLOUR */
    bool bold, reverse;
} TerminalCell;

typedef struct {
    bool found;
    int column, row; /* from 0 */
} TerminalPlace;

Terminal *terminal_open(const TerminalSetup *setup);
void terminal_close(Terminal *terminal);

/* A temporary home folder for several runs. Removing it also frees the string. */
char *terminal_make_home(void);
void terminal_remove_home(char *home);
const char *terminal_home(const Terminal *terminal);

/* Input. Bytes that the pty cannot take yet are queued, so sending never blocks. */

void terminal_send(Terminal *terminal, const char *keys);
void terminal_send_bytes(Terminal *terminal, const char *bytes, size_t size);
void terminal_resize(Terminal *terminal, int columns, int rows);
void terminal_signal(Terminal *terminal, int signal_number);
void terminal_hang_up(Terminal *terminal);

/* Like the shell's fg. */
void terminal_continue(Terminal *terminal);

/* A stalled terminal reads nothing, and so answers nothing, until it is released. */
void terminal_stall(Terminal *terminal, bool stalled);

/* Waiting. Each wait is false if TERMINAL_DEADLINE_MS pass first. */

typedef bool TerminalCondition(Terminal *terminal, const void *context);

void terminal_pump(Terminal *terminal, double ms);
bool terminal_wait(Terminal *terminal, TerminalCondition *holds, const void *context);
bool terminal_wait_within(Terminal *terminal, TerminalCondition *holds, const void *context,
                          double ms);
bool terminal_wait_for(Terminal *terminal, const char *text);
bool terminal_wait_until_gone(Terminal *terminal, const char *text);
bool terminal_wait_until_sent(Terminal *terminal);
bool terminal_wait_until_stopped(Terminal *terminal);

/* The status as a shell gives it (128 + N after signal N), or -1 if the program still runs at the
 * deadline. All of its output is then on the screen. */
int terminal_wait_for_exit(Terminal *terminal);

/* Sleeps until something happens on any of the terminals, `ms` at most, and handles it. */
void terminal_step(Terminal *const *terminals, int count, double ms);

/* Output. Text stays valid until the next call on the same terminal. */

/* Rows at their full width, each with a newline. Anything but ASCII shows as '?'. */
const char *terminal_text(Terminal *terminal);
bool terminal_shows(Terminal *terminal, const char *text);
TerminalPlace terminal_find(Terminal *terminal, const char *text);
TerminalPlace terminal_find_last(Terminal *terminal, const char *text);
TerminalCell terminal_cell(const Terminal *terminal, int column, int row);

/* Whether a row has this UTF-8 text. */
bool terminal_shows_letters(Terminal *terminal, const char *text);

/* All that the program has written, with a NUL after it. Padding may put NULs inside it too. */
const char *terminal_output(const Terminal *terminal);
size_t terminal_output_size(const Terminal *terminal);

/* Whether a DEC private mode, such as 1049 or 1003, is set. */
bool terminal_has_mode(const Terminal *terminal, int mode);
int terminal_keyboard_flags(const Terminal *terminal);

/* Names the first mode that the program did not restore, or returns NULL. */
const char *terminal_unrestored(const Terminal *terminal);

/* Takes the input that a shell would now read, with all that was still on the link. */
const char *terminal_unread_input(Terminal *terminal);

bool terminal_is_running(const Terminal *terminal);
pid_t terminal_pid(const Terminal *terminal);

/* A monotonic clock, and its reading just before the program was executed. */
double terminal_now_ms(void);
double terminal_started_ms(const Terminal *terminal);

/* Aborts with errno's message unless `succeeded`. */
void terminal_insist(bool succeeded, const char *what);

#endif

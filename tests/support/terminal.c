#include "support/terminal.h"

#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "support/terminal_emulator.h"
#include "support/terminal_shell.h"

enum {
    HELD_PICTURE_MODE = 2026,
    CHUNK = 4096,
    TERMINALS_MAX = 256,
    CLOSED = -1,
    CONDITION_PERIOD_MS = 20
};

struct Terminal {
    int master, slave;
    struct termios modes_found;
    Shell shell;
    TerminalLink input, output;
    Emulator *emulator;
    bool stalled, owns_home;
    char *home;
    char unread[CHUNK];
};

void terminal_insist(bool succeeded, const char *what)
{
    if (!succeeded) {
        perror(what);
        abort();
    }
}

double terminal_now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

char *terminal_make_home(void)
{
    char path[PATH_MAX];
    const char *folder = getenv("TMPDIR");
    snprintf(path, sizeof path, "%s/cellcade.XXXXXX", folder ? folder : "/tmp");
    terminal_insist(mkdtemp(path), path);
    return strdup(path);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

void terminal_remove_home(char *home)
{
    nftw(home, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(home);
}

static void set_pty_size(const Terminal *terminal, int columns, int rows)
{
    const struct winsize size = {.ws_col = (unsigned short)columns, .ws_row = (unsigned short)rows};
    ioctl(terminal->master, TIOCSWINSZ, &size);
}

/* The slave stays open here too, so that its modes and its input outlast the program. */
static const char *open_pty(Terminal *terminal)
{
    const int master = terminal->master = posix_openpt(O_RDWR | O_NOCTTY);
    terminal_insist(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0, "posix_openpt");
    fcntl(master, F_SETFL, O_NONBLOCK);
    fcntl(master, F_SETFD, FD_CLOEXEC);

    const char *device = ptsname(master);
    terminal->slave = open(device, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    terminal_insist(tcgetattr(terminal->slave, &terminal->modes_found) == 0, device);
    return device;
}

Terminal *terminal_open(const TerminalSetup *setup)
{
    const int columns = setup->columns ? setup->columns : 80;
    const int rows = setup->rows ? setup->rows : 24;
    Terminal *terminal = calloc(1, sizeof *terminal);
    terminal_insist(terminal, "calloc");

    terminal->owns_home = !setup->home;
    terminal->home = setup->home ? strdup(setup->home) : terminal_make_home();
    terminal->input = terminal_link_new(setup->bits_per_second, setup->round_trip_ms / 2.0);
    terminal->output = terminal_link_new(setup->bits_per_second, setup->round_trip_ms / 2.0);
    terminal->emulator = emulator_new(columns, rows, setup->traits, &terminal->input);
    const char *device = open_pty(terminal);
    set_pty_size(terminal, columns, rows);
    terminal->shell = shell_start(device, setup, terminal->home);
    return terminal;
}

void terminal_hang_up(Terminal *terminal)
{
    if (terminal->master == CLOSED)
        return;
    close(terminal->slave);
    close(terminal->master);
    terminal->master = terminal->slave = CLOSED;
}

void terminal_close(Terminal *terminal)
{
    shell_end(&terminal->shell);
    terminal_hang_up(terminal);
    emulator_free(terminal->emulator);
    terminal_link_free(&terminal->input);
    terminal_link_free(&terminal->output);
    if (terminal->owns_home)
        terminal_remove_home(terminal->home);
    else
        free(terminal->home);
    free(terminal);
}

static void write_input(Terminal *terminal)
{
    TerminalLink *input = &terminal->input;
    const size_t size = terminal_link_arrived(input, CHUNK);
    if (size == 0)
        return;
    const ssize_t written = write(terminal->master, input->bytes + input->delivered, size);
    if (written > 0)
        input->delivered += (size_t)written;
}

/* Returns whether there was any output. */
static bool read_output(Terminal *terminal)
{
    char bytes[CHUNK];
    const ssize_t size = terminal->stalled ? 0 : read(terminal->master, bytes, sizeof bytes);
    if (size > 0)
        terminal_link_put(&terminal->output, bytes, (size_t)size);
    return size > 0;
}

static void show_output(Terminal *terminal)
{
    TerminalLink *output = &terminal->output;
    const size_t size = terminal_link_arrived(output, SIZE_MAX);
    emulator_feed(terminal->emulator, output->bytes + output->delivered, size);
    output->delivered += size;
}

/* Fills in two pollfds, and returns the longest timeout that poll() may use. */
static double watch(const Terminal *terminal, struct pollfd *watches)
{
    const double input_wait = terminal_link_wait_ms(&terminal->input);
    const int events = (terminal->stalled ? 0 : POLLIN) | (input_wait == 0 ? POLLOUT : 0);
    watches[0] = (struct pollfd){.fd = terminal->master, .events = (short)events};
    watches[1] = (struct pollfd){.fd = terminal->shell.socket, .events = POLLIN};
    return fmin(terminal_link_wait_ms(&terminal->output), input_wait > 0 ? input_wait : HUGE_VAL);
}

static void serve(Terminal *terminal, const struct pollfd *watches)
{
    if (watches[0].revents & POLLIN)
        read_output(terminal);
    if (watches[1].revents) {
        shell_read_news(&terminal->shell);
        while (read_output(terminal))
            continue;
    }
    show_output(terminal);
    write_input(terminal);
}

void terminal_step(Terminal *const *terminals, int count, double ms)
{
    struct pollfd watches[TERMINALS_MAX][2];
    terminal_insist(count <= TERMINALS_MAX, "too many terminals");
    for (int i = 0; i < count; i++)
        ms = fmin(ms, watch(terminals[i], watches[i]));
    poll(watches[0], 2 * (nfds_t)count, (int)ceil(fmax(ms, 0)));
    for (int i = 0; i < count; i++)
        serve(terminals[i], watches[i]);
}

void terminal_send_bytes(Terminal *terminal, const char *bytes, size_t size)
{
    terminal_link_put(&terminal->input, bytes, size);
    write_input(terminal);
}

void terminal_send(Terminal *terminal, const char *keys)
{
    terminal_send_bytes(terminal, keys, strlen(keys));
}

void terminal_resize(Terminal *terminal, int columns, int rows)
{
    terminal_step(&terminal, 1, 0);
    emulator_resize(terminal->emulator, columns, rows);
    set_pty_size(terminal, columns, rows);
}

void terminal_signal(Terminal *terminal, int signal_number)
{
    if (terminal_is_running(terminal))
        kill(terminal_pid(terminal), signal_number);
}

void terminal_continue(Terminal *terminal)
{
    shell_continue_job(&terminal->shell);
}

void terminal_stall(Terminal *terminal, bool stalled)
{
    terminal->stalled = stalled;
    while (read_output(terminal))
        continue;
}

void terminal_pump(Terminal *terminal, double ms)
{
    const double end = terminal_now_ms() + ms;
    do
        terminal_step(&terminal, 1, end - terminal_now_ms());
    while (terminal_now_ms() < end);
}

/* Like a real terminal, this one shows nothing of a frame that it is asked to hold, as long as the
 * rest can still come. */
static bool is_within_frame(Terminal *terminal)
{
    return terminal_has_mode(terminal, HELD_PICTURE_MODE) && terminal->master != CLOSED &&
           terminal->shell.job.state != JOB_ENDED;
}

bool terminal_wait_within(Terminal *terminal, TerminalCondition *holds, const void *context,
                          double ms)
{
    const double end = terminal_now_ms() + ms;
    while (is_within_frame(terminal) || !holds(terminal, context)) {
        const double left = end - terminal_now_ms();
        if (left <= 0)
            return false;
        terminal_step(&terminal, 1, fmin(left, CONDITION_PERIOD_MS));
    }
    return true;
}

bool terminal_wait(Terminal *terminal, TerminalCondition *holds, const void *context)
{
    return terminal_wait_within(terminal, holds, context, TERMINAL_DEADLINE_MS);
}

static bool shows(Terminal *terminal, const void *text)
{
    return terminal_shows(terminal, text);
}

static bool lacks(Terminal *terminal, const void *text)
{
    return !terminal_shows(terminal, text);
}

static bool is_empty(Terminal *terminal, const void *link)
{
    (void)terminal;
    return isinf(terminal_link_wait_ms(link));
}

static bool has_reached(Terminal *terminal, const void *state)
{
    return terminal->shell.job.state == *(const JobState *)state &&
           is_empty(terminal, &terminal->output);
}

bool terminal_wait_for(Terminal *terminal, const char *text)
{
    return terminal_wait(terminal, shows, text);
}

bool terminal_wait_until_gone(Terminal *terminal, const char *text)
{
    return terminal_wait(terminal, lacks, text);
}

bool terminal_wait_until_sent(Terminal *terminal)
{
    return terminal_wait(terminal, is_empty, &terminal->input);
}

bool terminal_wait_until_stopped(Terminal *terminal)
{
    return terminal_wait(terminal, has_reached, &(JobState){JOB_STOPPED});
}

int terminal_wait_for_exit(Terminal *terminal)
{
    const bool ended = terminal_wait(terminal, has_reached, &(JobState){JOB_ENDED});
    return ended ? terminal->shell.job.status : -1;
}

const char *terminal_text(Terminal *terminal)
{
    return emulator_text(terminal->emulator);
}

bool terminal_shows(Terminal *terminal, const char *text)
{
    return terminal_find(terminal, text).found;
}

static TerminalPlace place_of(const char *screen, const char *match)
{
    if (!match)
        return (TerminalPlace){false, -1, -1};
    const int stride = (int)strcspn(screen, "\n") + 1;
    const int offset = (int)(match - screen);
    return (TerminalPlace){true, offset % stride, offset / stride};
}

TerminalPlace terminal_find(Terminal *terminal, const char *text)
{
    const char *screen = terminal_text(terminal);
    return place_of(screen, strstr(screen, text));
}

TerminalPlace terminal_find_last(Terminal *terminal, const char *text)
{
    const char *screen = terminal_text(terminal);
    const char *last = NULL;
    for (const char *match = strstr(screen, text); match; match = strstr(match + 1, text))
        last = match;
    return place_of(screen, last);
}

bool terminal_shows_letters(Terminal *terminal, const char *text)
{
    char letters[4096];
    int row = 0;

    for (const char *end = terminal_text(terminal); (end = strchr(end, '\n')); end++) {
        emulator_letters(terminal->emulator, row++, letters, sizeof letters);
        if (strstr(letters, text))
            return true;
    }
    return false;
}

TerminalCell terminal_cell(const Terminal *terminal, int column, int row)
{
    return emulator_cell(terminal->emulator, column, row);
}

const char *terminal_output(const Terminal *terminal)
{
    return terminal->output.bytes;
}

size_t terminal_output_size(const Terminal *terminal)
{
    return terminal->output.size;
}

bool terminal_has_mode(const Terminal *terminal, int mode)
{
    return emulator_has_mode(terminal->emulator, mode);
}

int terminal_keyboard_flags(const Terminal *terminal)
{
    return emulator_keyboard_flags(terminal->emulator);
}

const char *terminal_unrestored(const Terminal *terminal)
{
    const struct termios *found = &terminal->modes_found;
    struct termios now = {0}; /* musl leaves the unused characters as they were */
    if (tcgetattr(terminal->slave, &now) != 0)
        return "the terminal has hung up";
    if (now.c_iflag != found->c_iflag || now.c_oflag != found->c_oflag ||
        now.c_lflag != found->c_lflag || memcmp(now.c_cc, found->c_cc, sizeof now.c_cc) != 0)
        return "the line's modes have changed";
    return emulator_unrestored(terminal->emulator);
}

const char *terminal_unread_input(Terminal *terminal)
{
    struct termios modes;
    terminal_insist(tcgetattr(terminal->slave, &modes) == 0, "tcgetattr");
    terminal_wait_until_sent(terminal);

    /* An unfinished line can be read only outside canonical mode. */
    struct termios by_byte = modes;
    by_byte.c_lflag &= ~(tcflag_t)ICANON;
    tcsetattr(terminal->slave, TCSANOW, &by_byte);
    const ssize_t size = read(terminal->slave, terminal->unread, sizeof terminal->unread - 1);
    tcsetattr(terminal->slave, TCSANOW, &modes);
    terminal->unread[size > 0 ? size : 0] = '\0';
    return terminal->unread;
}

const char *terminal_home(const Terminal *terminal)
{
    return terminal->home;
}

bool terminal_is_running(const Terminal *terminal)
{
    return terminal->shell.job.state != JOB_ENDED;
}

pid_t terminal_pid(const Terminal *terminal)
{
    return terminal->shell.job.pid;
}

double terminal_started_ms(const Terminal *terminal)
{
    return terminal->shell.job.started_ms;
}

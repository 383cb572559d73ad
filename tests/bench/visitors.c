#include "bench/visitors.h"

#include <fcntl.h>
#include <math.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/files.h"

enum { COLUMNS = 80, ROWS = 24, CHUNK = 4096 };
enum { ROUND_MS = 10, REST_MS = 800, REST_SPREAD_MS = 200, PATIENCE_MS = 1000 };

#define NAME_SCREEN "Your name"
#define HUD_LABEL "SCORE"

static const struct {
    const char *query, *reply;
} QUERIES[] = {{"\033[5n", "\033[0n"}, {"\033[c", "\033[?1;2c"}};

/* We stand in for all the players' own machines. With no more claim to a processor than any one
 * program has, we would answer so late that their games would pause. */
static void run_ahead_of_programs(bool is_ahead)
{
    const struct sched_param priority = {.sched_priority = is_ahead};

    if (sched_setscheduler(0, is_ahead ? SCHED_FIFO : SCHED_OTHER, &priority) != 0)
        perror("bench: a full arcade's figures need a real-time priority (ulimit -r)");
}

Visitors *visitors_new(int most_watched)
{
    Visitors *visitors = calloc(1, sizeof *visitors);
    struct rlimit files;

    terminal_insist(visitors, "calloc");
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    visitors->most_watched = most_watched;
    visitors->watched = epoll_create1(EPOLL_CLOEXEC);
    visitors->others = epoll_create1(EPOLL_CLOEXEC);
    visitors->random = random_seeded(1, 0);
    return visitors;
}

static void stop_watching(Visitor *visitor)
{
    if (!visitor->emulator)
        return;
    emulator_free(visitor->emulator);
    terminal_link_free(&visitor->replies);
    visitor->emulator = NULL;
}

void visitors_free(Visitors *visitors)
{
    for (int i = 0; i < visitors->count; i++)
        stop_watching(&visitors->all[i]);
    close(visitors->watched);
    close(visitors->others);
    free(visitors);
}

static void send_text(const Visitor *visitor, const char *text)
{
    file_write(visitor->master, span_of(text));
}

static void emulate(Visitor *visitor, const char *bytes, size_t size)
{
    TerminalLink *replies = &visitor->replies;

    emulator_feed(visitor->emulator, bytes, size);
    replies->delivered += file_write(visitor->master, (Span){replies->bytes + replies->delivered,
                                                             replies->size - replies->delivered});
}

/* `bytes` follow the visitor's last ones in memory, and end with a NUL. */
static void answer_queries(const Visitor *visitor, const char *bytes)
{
    for (size_t i = 0; i < COUNT_OF(QUERIES); i++) {
        const char *query = QUERIES[i].query;
        for (const char *at = bytes - strlen(query) + 1; (at = strstr(at, query)); at++)
            send_text(visitor, QUERIES[i].reply);
    }
}

static void read_output(Visitor *visitor)
{
    enum { KEPT = sizeof visitor->last_bytes };
    char buffer[KEPT + CHUNK + 1];
    char *bytes = buffer + KEPT;
    const ssize_t size = read(visitor->master, bytes, CHUNK);

    terminal_insist(size > 0, "a visitor's program has ended");
    bytes[size] = '\0';
    memcpy(buffer, visitor->last_bytes, KEPT);
    memcpy(visitor->last_bytes, buffer + size, KEPT);
    visitor->frames += (size_t)size > strlen(QUERIES[0].query);
    /* Other output, such as a change of modes, may come well before the first frame of play. */
    if (visitor->awaits_play && strstr(buffer, HUD_LABEL)) {
        visitor->began_ms = terminal_now_ms();
        visitor->awaits_play = false;
    }
    visitor->bytes += (size_t)size;
    if (visitor->emulator)
        emulate(visitor, bytes, (size_t)size);
    else
        answer_queries(visitor, bytes);
}

/* Returns -1 if the player is not on the screen. */
static int player_column(const Visitor *visitor)
{
    const char *screen = emulator_text(visitor->emulator);
    int column = -1;

    for (const char *at = screen; (at = strstr(at, visitor->subject.player)); at++)
        column = (int)(at - screen) % (COLUMNS + 1);
    return column;
}

/* A press is timed unless the player vanishes from the screen before it moves. */
static void look_for_move(Visitor *visitor)
{
    const int column = player_column(visitor);
    const double waited = terminal_now_ms() - visitor->press_at_ms;

    if (column >= 0 && (column - visitor->column) * visitor->direction <= 0 && waited < PATIENCE_MS)
        return;
    if (column >= 0)
        samples_add(&visitor->timings->key_ms, waited);
    visitor->awaits_move = false;
    visitor->press_at_ms += REST_MS;
}

static void press(Visitors *visitors, Visitor *visitor)
{
    visitor->direction = -visitor->direction;
    visitor->column = visitor->emulator ? player_column(visitor) : -1;
    visitor->awaits_move = visitor->column >= 0;
    visitor->press_at_ms = terminal_now_ms();
    send_text(visitor, visitor->direction == RIGHT ? "\033[C" : "\033[D");
    if (!visitor->awaits_move)
        visitor->press_at_ms += REST_MS + random_int(&visitors->random, 0, REST_SPREAD_MS);
}

static void read_ready(int set, int timeout_ms)
{
    static struct epoll_event events[VISITORS_MAX];
    const int count = epoll_wait(set, events, VISITORS_MAX, timeout_ms);

    for (int i = 0; i < count; i++) {
        Visitor *visitor = events[i].data.ptr;
        read_output(visitor);
        if (visitor->awaits_move)
            look_for_move(visitor);
    }
}

/* The watched press last, so that their timing leaves out the rest of the round. */
static void make_round(Visitors *visitors)
{
    const double now = terminal_now_ms();

    visitors->next_round_ms = now + ROUND_MS;
    read_ready(visitors->others, 0);
    for (int i = visitors->count - 1; i >= 0; i--) {
        Visitor *visitor = &visitors->all[i];
        if (visitor->awaits_move && now - visitor->press_at_ms > PATIENCE_MS)
            look_for_move(visitor);
        else if (!visitor->awaits_move && now >= visitor->press_at_ms)
            press(visitors, visitor);
    }
}

static void step(Visitors *visitors)
{
    read_ready(visitors->watched, (int)ceil(fmax(0, visitors->next_round_ms - terminal_now_ms())));
    if (terminal_now_ms() >= visitors->next_round_ms)
        make_round(visitors);
}

static void pump_until(Visitors *visitors, double end_ms)
{
    while (terminal_now_ms() < end_ms)
        step(visitors);
}

static void start_program(Visitor *visitor, const char *const command[],
                          const char *const environment[])
{
    const int master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    terminal_insist(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0, "posix_openpt");
    const int slave = open(ptsname(master), O_RDWR | O_NOCTTY | O_CLOEXEC);

    ioctl(master, TIOCSWINSZ, &(struct winsize){.ws_col = COLUMNS, .ws_row = ROWS});
    visitor->master = master;
    visitor->pid = fork();
    terminal_insist(slave >= 0 && visitor->pid >= 0, "starting a visitor");
    if (visitor->pid == 0) {
        /* execve() changes neither list, whatever its prototype says. */
        char *const *words;
        char *const *variables;

        memcpy(&words, &command, sizeof words);
        memcpy(&variables, &environment, sizeof variables);
        setsid();
        ioctl(slave, TIOCSCTTY, 0);
        for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
            dup2(slave, descriptor);
        execve(command[0], words, variables);
        _exit(EXIT_FAILURE);
    }
    close(slave);
}

static bool shows(const Visitor *visitor, const char *text)
{
    return strstr(emulator_text(visitor->emulator), text);
}

static void await_either(Visitors *visitors, const Visitor *visitor, const char *text,
                         const char *other)
{
    const double end = terminal_now_ms() + TERMINAL_DEADLINE_MS;

    while (!shows(visitor, text) && !shows(visitor, other)) {
        if (terminal_now_ms() > end) {
            fprintf(stderr, "bench: no '%s', on this screen:\n%s", text,
                    emulator_text(visitor->emulator));
            exit(EXIT_FAILURE);
        }
        step(visitors);
    }
}

static void join_set(int set, Visitor *visitor)
{
    epoll_ctl(set, EPOLL_CTL_ADD, visitor->master,
              &(struct epoll_event){.events = EPOLLIN, .data.ptr = visitor});
}

void visitors_admit(Visitors *visitors, const Game *game, Timings *timings,
                    const char *const command[], const char *const environment[])
{
    Visitor *visitor = &visitors->all[visitors->count++];

    *visitor = (Visitor){.subject = subject_of(game, "campaign"),
                         .timings = timings,
                         .replies = terminal_link_new(0, 0),
                         .last_bytes = {' ', ' ', ' '},
                         .press_at_ms = HUGE_VAL,
                         .direction = LEFT};
    visitor->emulator = emulator_new(COLUMNS, ROWS, (TerminalTraits){0}, &visitor->replies);

    const char *card = visitor->subject.card;
    const double started_ms = terminal_now_ms();
    start_program(visitor, command, environment);
    join_set(visitors->watched, visitor);
    await_either(visitors, visitor, card, NAME_SCREEN);
    samples_add(&timings->first_frame_ms, terminal_now_ms() - started_ms);
    if (shows(visitor, NAME_SCREEN)) {
        send_text(visitor, "\r");
        await_either(visitors, visitor, card, card);
    }
    if (visitors->count > visitors->most_watched) {
        stop_watching(visitor);
        epoll_ctl(visitors->watched, EPOLL_CTL_DEL, visitor->master, NULL);
        join_set(visitors->others, visitor);
    }
}

/* A second Space launches the ball. It follows while the next few visitors begin. */
void visitors_begin(Visitors *visitors, double ms)
{
    enum { LAUNCH_AFTER = 10 };
    const double start_ms = terminal_now_ms();

    run_ahead_of_programs(true);
    for (int i = 0; i < visitors->count + LAUNCH_AFTER; i++) {
        pump_until(visitors, start_ms + ms * i / visitors->count);
        if (i < visitors->count) {
            Visitor *visitor = &visitors->all[i];
            visitor->awaits_play = true;
            visitor->press_at_ms = terminal_now_ms() + REST_MS;
            send_text(visitor, " ");
        }
        if (i >= LAUNCH_AFTER && visitors->all[i - LAUNCH_AFTER].subject.launches)
            send_text(&visitors->all[i - LAUNCH_AFTER], " ");
    }
}

void visitors_play(Visitors *visitors, double ms)
{
    for (Visitor *visitor = visitors->all; visitor < visitors->all + visitors->count; visitor++) {
        visitor->bytes = 0;
        visitor->frames = visitor->timings->key_ms.count = 0;
    }
    pump_until(visitors, terminal_now_ms() + ms);
}

void visitors_leave(Visitors *visitors, double ms)
{
    const double start_ms = terminal_now_ms();

    for (int i = 0; i < visitors->count; i++) {
        Visitor *visitor = &visitors->all[i];
        pump_until(visitors, start_ms + ms * i / visitors->count);
        close(visitor->master);
        visitor->ended_ms = terminal_now_ms();
        visitor->press_at_ms = HUGE_VAL;
        visitor->awaits_move = false;
    }
    run_ahead_of_programs(false);
    for (int i = 0; i < visitors->count; i++)
        waitpid(visitors->all[i].pid, NULL, 0);
}

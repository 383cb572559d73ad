#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

/* How long a terminal that takes no more output may keep us from saving and leaving. */
enum { QUIT_GRACE_SECONDS = 2 };

/* These would end the program, so they save the run and restore the terminal first. */
static const int QUITS[] = {
    SIGHUP,  SIGINT, SIGTERM,   SIGPIPE, SIGXCPU, SIGUSR1, SIGUSR2, SIGVTALRM, SIGPROF,
#ifdef __linux__
    SIGPOLL, SIGPWR, SIGSTKFLT,
#endif
};
static const int CRASHES[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGQUIT, SIGSYS, SIGTRAP};

static int pipe_ends[2] = {-1, -1};
static void (*rescue_terminal)(void);
static volatile sig_atomic_t quit_asked;
static atomic_int events_in_pipe;

static void handle(int number, void (*handler)(int))
{
    /* Without SA_RESTART, so that a signal interrupts a write to a dead terminal. */
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void signals_abandon_output_after(int seconds)
{
    alarm((unsigned)seconds + QUIT_GRACE_SECONDS);
}

static void post(EventKind kind)
{
    const int saved_errno = errno;
    const unsigned char event = (unsigned char)kind;

    if (write(pipe_ends[1], &event, 1) == 1) {
        events_in_pipe++;
        if (kind == EVENT_QUIT)
            quit_asked = true;
    }
    errno = saved_errno;
}

static void on_signal(int number)
{
    post(number == SIGWINCH ? EVENT_RESIZE : number == SIGTSTP ? EVENT_SUSPEND : EVENT_CONTINUED);
}

/* Only the first one starts the grace period, or a signal that repeats would put it off for ever.
 */
static void on_quit(int number)
{
    (void)number;
    if (!quit_asked)
        signals_abandon_output_after(0);
    post(EVENT_QUIT);
}

/* curses retries a blocked write for ever. Drop what is queued, to make room for the bytes that
 * restore the terminal, and then send curses' output to /dev/null. */
static void on_grace_over(int number)
{
    const int saved_errno = errno;
    const int flags = fcntl(STDOUT_FILENO, F_GETFL);

    (void)number;
    tcflush(STDOUT_FILENO, TCOFLUSH);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    rescue_terminal();
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    post(EVENT_QUIT);
    errno = saved_errno;
}

static void on_crash(int number)
{
    handle(number, SIG_DFL);
    signals_abandon_output_after(0);
    rescue_terminal();
    raise(number);
}

int signals_catch(void (*rescue)(void))
{
    if (pipe(pipe_ends) != 0)
        return -1;
    fcntl(pipe_ends[1], F_SETFL, O_NONBLOCK);
    rescue_terminal = rescue;

    handle(SIGWINCH, on_signal);
    handle(SIGTSTP, on_signal);
    handle(SIGCONT, on_signal);
    for (size_t i = 0; i < COUNT_OF(QUITS); i++)
        handle(QUITS[i], on_quit);
#ifdef SIGRTMIN
    for (int number = SIGRTMIN; number <= SIGRTMAX; number++)
        handle(number, on_quit);
#endif
    for (size_t i = 0; i < COUNT_OF(CRASHES); i++)
        handle(CRASHES[i], on_crash);
    handle(SIGALRM, on_grace_over);
    /* A save that exceeds the limit on file size should fail, and not kill the process. */
    handle(SIGXFSZ, SIG_IGN);
    return pipe_ends[0];
}

bool signals_are_pending(void)
{
    return events_in_pipe > 0;
}

EventKind signals_take(void)
{
    unsigned char event;

    if (read(pipe_ends[0], &event, 1) != 1)
        return EVENT_NONE;
    events_in_pipe--;
    return (EventKind)event;
}

bool signals_suspend(void)
{
    handle(SIGTSTP, SIG_DFL);
    handle(SIGCONT, SIG_DFL);
    if (!quit_asked)
        kill(0, SIGTSTP);
    handle(SIGCONT, on_signal);
    handle(SIGTSTP, on_signal);
    return !quit_asked;
}

bool signals_run_command(const char *command)
{
    handle(SIGTSTP, SIG_DFL);
    const int status = system(command); /* NOLINT(cert-env33-c): it is the player's own command */
    handle(SIGTSTP, on_signal);
    return status == 0;
}

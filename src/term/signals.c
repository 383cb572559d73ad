#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <termios.h>
#include <unistd.h>

/* How long a terminal that takes no more output may keep us from saving and leaving. */
enum { QUIT_GRACE_SECONDS = 2 };

static const struct {
    int number;
    EventKind event;
} SIGNAL_EVENTS[] = {
    {SIGWINCH, EVENT_RESIZE}, {SIGTSTP, EVENT_SUSPEND}, {SIGCONT, EVENT_CONTINUED},
    {SIGHUP, EVENT_QUIT},     {SIGINT, EVENT_QUIT},     {SIGTERM, EVENT_QUIT},
};
static const int CRASHES[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGQUIT};

static int pipe_ends[2] = {-1, -1};
static void (*rescue_terminal)(void);
static volatile sig_atomic_t quit_asked;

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

static void on_signal(int number)
{
    const int saved_errno = errno;

    for (size_t i = 0; i < COUNT_OF(SIGNAL_EVENTS); i++) {
        const unsigned char event = (unsigned char)SIGNAL_EVENTS[i].event;
        if (SIGNAL_EVENTS[i].number != number)
            continue;
        if (write(pipe_ends[1], &event, 1) == 1 && event == EVENT_QUIT) {
            quit_asked = true;
            signals_abandon_output_after(0);
        }
    }
    errno = saved_errno;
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

    for (size_t i = 0; i < COUNT_OF(SIGNAL_EVENTS); i++)
        handle(SIGNAL_EVENTS[i].number, on_signal);
    for (size_t i = 0; i < COUNT_OF(CRASHES); i++)
        handle(CRASHES[i], on_crash);
    handle(SIGALRM, on_grace_over);
    /* A save that exceeds the limit on file size should fail, and not kill the process. */
    handle(SIGXFSZ, SIG_IGN);
    return pipe_ends[0];
}

EventKind signals_take(void)
{
    unsigned char event;
    return read(pipe_ends[0], &event, 1) == 1 ? (EventKind)event : EVENT_NONE;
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

#include "support/terminal_shell.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/basics.h"

enum { NEWS = 3, DESCRIPTORS_MAX = 1024, LAST_SIGNAL = 31, CANNOT_RUN = 127 };

/* The program must not inherit variables from the terminal in which the tests were started. */
static const char *const DEFAULT_ENVIRONMENT[] = {
    "TERM=xterm-256color",
    "LANG=C.UTF-8",
    "LC_ALL",
    "LC_CTYPE",
    "NO_COLOR",
    "COLORTERM",
    "COLORFGBG",
    "LINES",
    "COLUMNS",
    "TMUX",
    "STY",
    "SSH_CONNECTION",
    "SSH_CLIENT",
    "SSH_TTY",
    "SSH_AUTH_SOCK",
    "SSH_USER_AUTH",
    "SSH_ORIGINAL_COMMAND",
};

static const char *const HOME_FOLDERS[][2] = {
    {"HOME", ""},
    {"XDG_RUNTIME_DIR", ""},
    {"XDG_CONFIG_HOME", "/config"},
    {"XDG_STATE_HOME", "/state"},
    {"XDG_DATA_HOME", "/data"},
    {"XDG_CACHE_HOME", "/cache"},
};

static volatile sig_atomic_t hung_up;

static void note_signal(int number)
{
    if (number == SIGHUP)
        hung_up = 1;
}

static void change_environment(const char *const *changes, size_t most)
{
    for (size_t i = 0; i < most && changes[i]; i++) {
        char name[64];
        const int length = (int)strcspn(changes[i], "=");
        snprintf(name, sizeof name, "%.*s", length, changes[i]);
        if (changes[i][length])
            setenv(name, changes[i] + length + 1, 1);
        else
            unsetenv(name);
    }
}

static void set_environment(const TerminalSetup *setup, const char *home)
{
    for (size_t i = 0; i < COUNT_OF(HOME_FOLDERS); i++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s%s", home, HOME_FOLDERS[i][1]);
        setenv(HOME_FOLDERS[i][0], path, 1);
    }
    change_environment(DEFAULT_ENVIRONMENT, COUNT_OF(DEFAULT_ENVIRONMENT));
    change_environment(setup->environment, COUNT_OF(setup->environment));
}

static void reset_signals(bool ignores_hangup)
{
    sigset_t none;
    for (int number = 1; number <= LAST_SIGNAL; number++)
        signal(number, number == SIGHUP && ignores_hangup ? SIG_IGN : SIG_DFL);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

static void tell(Job job)
{
    terminal_insist(write(NEWS, &job, sizeof job) > 0, "the test has gone");
}

static _Noreturn void exec_program(const TerminalSetup *setup, const char *home)
{
    const char *program = setup->program ? setup->program : getenv("CELLCADE");
    char *argv[COUNT_OF(setup->arguments) + 2] = {strdup(program ? program : "build/cellcade")};
    memcpy(argv + 1, setup->arguments, sizeof setup->arguments);

    setpgid(0, 0);
    tcsetpgrp(STDIN_FILENO, getpid());
    reset_signals(setup->ignores_hangup);
    set_environment(setup, home);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    tell((Job){.pid = getpid(), .started_ms = terminal_now_ms()});
    close(NEWS);
    execvp(argv[0], argv);
    perror(argv[0]);
    _exit(CANNOT_RUN);
}

/* Other terminals' descriptors are closed too: a copy here would keep them from hanging up. */
static void lead_session(const char *device, int news)
{
    setsid();
    dup2(news, NEWS);
    for (int descriptor = NEWS + 1; descriptor < DESCRIPTORS_MAX; descriptor++)
        close(descriptor);
    const int tty = open(device, O_RDWR);
    ioctl(tty, TIOCSCTTY, 0);
    for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
        dup2(tty, descriptor);
    close(tty);
}

static void catch_signals(void)
{
    struct sigaction action = {.sa_handler = note_signal};
    sigemptyset(&action.sa_mask);
    sigaddset(&action.sa_mask, SIGCHLD);
    sigaddset(&action.sa_mask, SIGHUP);
    sigprocmask(SIG_BLOCK, &action.sa_mask, NULL);
    sigaction(SIGCHLD, &action, NULL);
    sigaction(SIGHUP, &action, NULL);

    const int ignored[] = {SIGINT, SIGQUIT, SIGTSTP, SIGTTOU, SIGPIPE};
    for (size_t i = 0; i < COUNT_OF(ignored); i++)
        signal(ignored[i], SIG_IGN);
}

/* Returns the job's state from now on. */
static JobState report_change(pid_t job, JobState state)
{
    int status;
    if (waitpid(job, &status, WNOHANG | WUNTRACED) != job)
        return state;
    tcsetpgrp(STDIN_FILENO, getpgrp());
    tell((Job){.state = WIFSTOPPED(status) ? JOB_STOPPED : JOB_ENDED,
               .status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status)});
    return WIFSTOPPED(status) ? JOB_STOPPED : JOB_ENDED;
}

/* False if a signal came first. */
static bool await_request(void)
{
    fd_set readable;
    sigset_t none;
    FD_ZERO(&readable);
    FD_SET(NEWS, &readable);
    sigemptyset(&none);
    return pselect(NEWS + 1, &readable, NULL, NULL, NULL, &none) > 0;
}

static _Noreturn void control_job(pid_t job)
{
    JobState state = JOB_RUNNING;
    for (char request;;) {
        if (await_request()) {
            if (read(NEWS, &request, 1) != 1)
                break;
            tcsetpgrp(STDIN_FILENO, job);
            kill(-job, SIGCONT);
            state = state == JOB_ENDED ? JOB_ENDED : JOB_RUNNING;
        }
        if (hung_up && state != JOB_ENDED)
            kill(-job, SIGHUP);
        /* Only to a stopped job: it would cancel the stop that LeakSanitizer waits for at exit. */
        if (hung_up && state == JOB_STOPPED)
            kill(-job, SIGCONT);
        hung_up = 0;
        if (state != JOB_ENDED)
            state = report_change(job, state);
    }
    if (state != JOB_ENDED) {
        kill(-job, SIGKILL);
        waitpid(job, NULL, 0);
    }
    _exit(0);
}

Shell shell_start(const char *device, const TerminalSetup *setup, const char *home)
{
    int sockets[2];
    terminal_insist(socketpair(AF_UNIX, SOCK_STREAM, 0, sockets) == 0, "socketpair");
    Shell shell = {.pid = fork(), .socket = sockets[0]};
    terminal_insist(shell.pid >= 0, "fork");
    if (shell.pid == 0) {
        lead_session(device, sockets[1]);
        catch_signals();
        const pid_t job = fork();
        terminal_insist(job >= 0, "fork");
        if (job == 0)
            exec_program(setup, home);
        control_job(job);
    }
    close(sockets[1]);
    fcntl(shell.socket, F_SETFD, FD_CLOEXEC);
    terminal_insist(read(shell.socket, &shell.job, sizeof shell.job) > 0, "starting the program");
    return shell;
}

void shell_read_news(Shell *shell)
{
    Job news;
    terminal_insist(read(shell->socket, &news, sizeof news) > 0, "the shell has gone");
    shell->job.state = news.state;
    shell->job.status = news.status;
}

void shell_continue_job(Shell *shell)
{
    if (shell->job.state != JOB_STOPPED)
        return;
    terminal_insist(write(shell->socket, "c", 1) == 1, "the shell has gone");
    shell->job.state = JOB_RUNNING;
}

void shell_end(const Shell *shell)
{
    shutdown(shell->socket, SHUT_WR);
    waitpid(shell->pid, NULL, 0);
    close(shell->socket);
}

#include "cli/ssh.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/files.h"

extern char **environ;

enum { MAX_ARGUMENTS = 40, SIGNAL_STATUS = 128 };

static const char *const OPTIONS[] = {
    "Compression=yes",
    /* A dead line is noticed within 6 s. */
    "ServerAliveInterval=2",
    "ServerAliveCountMax=2",
    /* A shared connection would keep its own options, and outlive a dead line. */
    "ControlPath=none",
    "EscapeChar=none",
    "PermitLocalCommand=yes",
};

/* An older client refuses these. IgnoreUnknown would replace the player's own, so we ask first. */
static const char *const NEWER_OPTIONS[] = {"ObscureKeystrokeTiming=no", "RemoteCommand=none"};

static const char *const RETRY_OPTIONS[] = {"ConnectTimeout=8", "LogLevel=ERROR"};

static const char *const REFUSALS[] = {"Permission denied (", "Host key verification failed",
                                       "Too many authentication failures", "Unable to negotiate"};

static const int QUIT_SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGALRM, SIGUSR2};

typedef struct {
    const char *words[MAX_ARGUMENTS];
    int count;
} Arguments;

static volatile sig_atomic_t child, quit_signal, logged_in;

static void end_child(void)
{
    if (child > 0) {
        kill((pid_t)child, SIGTERM);
        kill((pid_t)child, SIGCONT);
    }
}

static void on_signal(int number)
{
    const int saved_errno = errno;

    if (number == SIGUSR1) {
        logged_in = true;
    } else {
        quit_signal = number;
        end_child();
    }
    errno = saved_errno;
}

void ssh_catch_signals(void)
{
    struct sigaction action = {.sa_handler = on_signal};

    sigemptyset(&action.sa_mask);
    sigaction(SIGUSR1, &action, NULL);
    for (size_t i = 0; i < COUNT_OF(QUIT_SIGNALS); i++)
        sigaction(QUIT_SIGNALS[i], &action, NULL);
    /* If our parent ignored this, no exit status would be kept. */
    signal(SIGCHLD, SIG_DFL);
}

int ssh_quit_signal(void)
{
    return (int)quit_signal;
}

/* Returns the exit status, or -1 and sets errno. */
static int run(const Arguments *arguments, const posix_spawn_file_actions_t *actions)
{
    char *argv[MAX_ARGUMENTS];
    pid_t pid;
    int status = 0;

    memcpy(argv, arguments->words, sizeof argv);
    errno = posix_spawnp(&pid, "ssh", actions, NULL, argv, environ);
    if (errno != 0)
        return -1;
    child = pid;
    if (quit_signal)
        end_child();
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR)
        continue;
    child = 0;
    return WIFSIGNALED(status) ? SIGNAL_STATUS + WTERMSIG(status) : WEXITSTATUS(status);
}

/* ssh reads its arguments in order, and so prints its version only if it knows the option. */
static bool knows_option(const char *option)
{
    posix_spawn_file_actions_t quiet;

    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    const int status = run(&(Arguments){.words = {"ssh", "-o", option, "-V"}}, &quiet);
    posix_spawn_file_actions_destroy(&quiet);
    return status == 0;
}

static void add(Arguments *arguments, const char *flag, const char *value)
{
    arguments->words[arguments->count++] = flag;
    arguments->words[arguments->count++] = value;
}

static void add_options(Arguments *arguments, bool is_retry)
{
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++)
        add(arguments, "-o", OPTIONS[i]);
    for (size_t i = 0; i < COUNT_OF(NEWER_OPTIONS); i++)
        if (knows_option(NEWER_OPTIONS[i]))
            add(arguments, "-o", NEWER_OPTIONS[i]);
    for (size_t i = 0; i < COUNT_OF(RETRY_OPTIONS) && is_retry; i++)
        add(arguments, "-o", RETRY_OPTIONS[i]);
}

/* Returns a descriptor of the new file, or -1. */
static int create_log(Path *path)
{
    const char *folder = getenv("TMPDIR");

    snprintf(path->text, sizeof path->text, "%s/cellcade-ssh.XXXXXX", folder ? folder : "/tmp");
    return mkstemp(path->text);
}

static void collect_log(int log, const Path *path, SshResult *result)
{
    const ssize_t length = read(log, result->messages, sizeof result->messages - 1);

    result->messages[length > 0 ? length : 0] = '\0';
    close(log);
    unlink(path->text);
}

bool ssh_run(const SshCall *call, SshResult *result, Error *error)
{
    Arguments arguments = {{"ssh", "-t"}, 2};
    char tell_of_login[64];
    Path log_path;
    const int log = call->is_retry ? create_log(&log_path) : -1;

    if (call->is_retry && log < 0)
        return error_in(error, log_path.text, "%s", strerror(errno));
    if (log >= 0)
        add(&arguments, "-E", log_path.text);
    add_options(&arguments, call->is_retry);
    /* The exit status does not tell a dropped line from a failed login, but ssh runs this command
     * only once it has logged in. */
    snprintf(tell_of_login, sizeof tell_of_login, "LocalCommand=kill -USR1 %ld", (long)getpid());
    add(&arguments, "-o", tell_of_login);
    add(&arguments, "--", call->destination);
    arguments.words[arguments.count] = call->command;

    logged_in = false;
    *result = (SshResult){.status = run(&arguments, NULL)};
    result->logged_in = logged_in;
    if (result->status < 0)
        error_in(error, "ssh", "%s", strerror(errno));
    if (log >= 0)
        collect_log(log, &log_path, result);
    return result->status >= 0;
}

bool ssh_was_refused(const SshResult *result)
{
    for (size_t i = 0; i < COUNT_OF(REFUSALS); i++)
        if (strstr(result->messages, REFUSALS[i]))
            return true;
    return false;
}

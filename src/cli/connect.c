/* --connect: play on another machine, and get back into the run when the line drops. */
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/print.h"
#include "cli/ssh.h"
#include "os/clock.h"
#include "store/sessions.h"
#include "term/recover.h"

enum { COMMAND_NOT_FOUND = 127 };
enum { RETRY_STEP_MS = 500, LONGEST_RETRY_MS = 5000 };
static const Time PATIENCE = 600 * SECOND;

/* To ssh, a game that is killed as it starts looks like a dropped line. */
enum { MAX_BRIEF_SESSIONS = 5 };
static const Time BRIEF_SESSION = 10 * SECOND;

typedef struct {
    const Options *options;
    uint64_t session;
    struct termios modes;
    SshResult result;
    bool has_dropped;
    Time dropped_at;
    int retries, brief_sessions;
} Connection;

static bool call_ssh(Connection *connection, Error *error)
{
    const Options *options = connection->options;
    char command[96];

    snprintf(command, sizeof command, "cellcade " SESSION_PREFIX "%" PRIx64 "%s%s",
             connection->session, options->game ? " " : "",
             options->game ? options->game->name : "");
    const bool ran = ssh_run(&(SshCall){options->destination, command, connection->has_dropped},
                             &connection->result, error);

    /* A game that ended by itself has restored the terminal. */
    const bool was_cut_off = connection->result.status > COMMAND_NOT_FOUND || ssh_quit_signal();
    if (ran && connection->result.logged_in && was_cut_off)
        recover_terminal(&connection->modes);
    tcsetattr(STDIN_FILENO, TCSANOW, &connection->modes);
    return ran;
}

static void note_drop(Connection *connection, Time began)
{
    connection->has_dropped = true;
    connection->dropped_at = clock_now();
    connection->retries = 0;
    connection->brief_sessions =
        connection->dropped_at - began < BRIEF_SESSION ? connection->brief_sessions + 1 : 0;
    cli_print("The line to %s has dropped. Connecting again; Ctrl-C gives up.",
              connection->options->destination);
}

static bool is_worth_retrying(const Connection *connection)
{
    return connection->has_dropped && !ssh_was_refused(&connection->result) &&
           connection->brief_sessions < MAX_BRIEF_SESSIONS &&
           clock_now() - connection->dropped_at < PATIENCE;
}

static void print_messages(SshResult *result)
{
    for (char *line = strtok(result->messages, "\r\n"); line; line = strtok(NULL, "\r\n"))
        cli_print("  %s", line);
}

/* Keys that are typed meanwhile must reach neither the screen nor the game. */
static void wait_to_retry(Connection *connection)
{
    struct termios silent = connection->modes;

    silent.c_lflag &= ~(tcflag_t)ECHO;
    tcsetattr(STDIN_FILENO, TCSANOW, &silent);
    if (connection->retries == 1) {
        print_messages(&connection->result);
        cli_print("No connection yet. Still trying.");
    }
    fflush(stdout);
    poll(NULL, 0, min_int(connection->retries++ * RETRY_STEP_MS, LONGEST_RETRY_MS));
    tcflush(STDIN_FILENO, TCIFLUSH);
}

static int conclude(Connection *connection)
{
    const char *destination = connection->options->destination;
    const int status = connection->result.status;

    tcsetattr(STDIN_FILENO, TCSAFLUSH, &connection->modes);
    if (connection->has_dropped && (status == SSH_FAILED || ssh_quit_signal())) {
        print_messages(&connection->result);
        cli_print("Gave up. To go on with your run, connect again and choose Resume.");
    }
    if (ssh_quit_signal()) {
        fflush(stdout);
        signal(ssh_quit_signal(), SIG_DFL);
        raise(ssh_quit_signal());
    }
    if (status == COMMAND_NOT_FOUND)
        return cli_error(status, "%s has no cellcade in the PATH of its ssh commands", destination);
    return status;
}

int command_connect(const Options *options)
{
    Connection connection = {.options = options, .session = clock_unique_number()};
    Error error;

    if (tcgetattr(STDIN_FILENO, &connection.modes) != 0 || !isatty(STDOUT_FILENO))
        return cli_error(EXIT_FAILURE, "--connect needs a terminal");
    ssh_catch_signals();
    while (!ssh_quit_signal()) {
        const Time began = clock_now();

        if (!call_ssh(&connection, &error))
            return cli_file_error(&error);
        if (connection.result.status != SSH_FAILED || ssh_quit_signal())
            break;
        if (connection.result.logged_in)
            note_drop(&connection, began);
        if (!is_worth_retrying(&connection))
            break;
        wait_to_retry(&connection);
    }
    return conclude(&connection);
}

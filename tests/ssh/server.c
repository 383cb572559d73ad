#include "ssh/server.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "support/check.h"

static void choose_name(const Server *server, const char *host, const char *keys)
{
    char line[64];

    snprintf(line, sizeof line, "exec ssh -t %s", host);

    Terminal *terminal = server_run(server, line);
    await_text(terminal, "Your name");
    terminal_send(terminal, keys);
    await_text(terminal, "Settings");
    terminal_send(terminal, "\003");
    assert_int_equal(terminal_wait_for_exit(terminal), 0);
    terminal_close(terminal);
}

Server server_start(const char *kind, Network network)
{
    char port[8], relay_port[8];
    Server server = {.folder = terminal_make_home()};

    close(loopback_bind(&server.port));
    server.relay = relay_start(server.port, network);
    snprintf(port, sizeof port, "%d", server.port);
    snprintf(relay_port, sizeof relay_port, "%d", server.relay.port);
    server.sshd = terminal_open(&(TerminalSetup){.program = "tests/ssh/run-sshd.sh",
                                                 .arguments = {kind, port, relay_port},
                                                 .home = server.folder});
    await_text(server.sshd, "Server listening on 127.0.0.1");
    if (strcmp(kind, "arcade") == 0) {
        choose_name(&server, "first", "Ada\r");
        choose_name(&server, "second", "Tom\r");
    }
    return server;
}

void server_stop(Server *server, bool print_log)
{
    terminal_pump(server->sshd, 0);
    if (print_log)
        fprintf(stderr, "sshd's log:\n%s", terminal_output(server->sshd));
    relay_stop(&server->relay);
    terminal_close(server->sshd);
    terminal_remove_home(server->folder);
}

Terminal *server_run(const Server *server, const char *line)
{
    /* sshd would block if nobody read its log. */
    terminal_pump(server->sshd, 0);
    return terminal_open(
        &(TerminalSetup){.program = "sh",
                         .arguments = {"-c", "PATH=$HOME/bin:$PATH; eval \"$0\"", line},
                         .traits.has_key_up = server->has_key_up,
                         .home = server->folder});
}

void await_text(Terminal *terminal, const char *text)
{
    const bool appeared = terminal_wait_for(terminal, text);
    if (!appeared)
        fputs(terminal_text(terminal), stderr);
    require(appeared, "no '%s' on this screen", text);
}

#include "ssh/server.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "support/check.h"

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(listener, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(listener, (struct sockaddr *)&address, &size), 0);
    close(listener);
    return ntohs(address.sin_port);
}

Server server_start(const char *kind)
{
    char port[8];
    Server server = {.folder = terminal_make_home(), .port = free_port()};

    snprintf(port, sizeof port, "%d", server.port);
    server.sshd = terminal_open(&(TerminalSetup){
        .program = "tests/ssh/run-sshd.sh", .arguments = {kind, port}, .home = server.folder});
    await_text(server.sshd, "Server listening on 127.0.0.1");
    return server;
}

void server_stop(Server *server)
{
    terminal_pump(server->sshd, 0);
    fprintf(stderr, "sshd's log:\n%s", terminal_output(server->sshd));
    terminal_close(server->sshd);
    terminal_remove_home(server->folder);
}

Terminal *server_run(const Server *server, const char *line)
{
    /* sshd would block if nobody read its log. */
    terminal_pump(server->sshd, 0);
    return terminal_open(
        &(TerminalSetup){.program = "sh", .arguments = {"-c", line}, .home = server->folder});
}

void await_text(Terminal *terminal, const char *text)
{
    const bool appeared = terminal_wait_for(terminal, text);
    if (!appeared)
        fputs(terminal_text(terminal), stderr);
    require(appeared, "no '%s' on this screen", text);
}

/* A real sshd of the test's own: on a free loopback port, with throw-away keys, as the current
 * user. It ends with the test. */
#ifndef SSH_SERVER_H
#define SSH_SERVER_H

#include "ssh/relay.h"
#include "support/terminal.h"

typedef struct {
    char *folder; /* holds ssh_config, in which the hosts `first` and `second` differ by key */
    int port;
    Terminal *sshd;
    bool has_key_up; /* the terminals of server_run() */
    Relay relay;     /* the host `relayed` is `first` by way of this */
} Server;

/* `kind` is "plain" or "arcade". In an arcade `first` is called Ada, and `second` Tom. */
Server server_start(const char *kind, Network network);
void server_stop(Server *server, bool print_log);

/* Runs a line of shell on a terminal of its own, with the server's folder as its home. There
 * and at the far end, `ssh` reads that ssh_config and `cellcade` is the program under test. */
Terminal *server_run(const Server *server, const char *line);

/* Fails the test, with the screen, if the text does not appear. */
void await_text(Terminal *terminal, const char *text);

#endif

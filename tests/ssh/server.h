/* A real sshd of the test's own: on a free loopback port, with throw-away keys, as the current
 * user. It ends with the test. */
#ifndef SSH_SERVER_H
#define SSH_SERVER_H

#include "support/terminal.h"

typedef struct {
    char *folder; /* holds ssh_config, in which the hosts `first` and `second` differ by key */
    int port;
    Terminal *sshd;
} Server;

/* `kind` is "plain" or "arcade". */
Server server_start(const char *kind);
void server_stop(Server *server);

/* Runs a line of shell on a terminal of its own, with the server's folder as its home. */
Terminal *server_run(const Server *server, const char *line);

/* Fails the test, with the screen, if the text does not appear. */
void await_text(Terminal *terminal, const char *text);

#endif

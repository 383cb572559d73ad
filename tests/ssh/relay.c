#include "ssh/relay.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <math.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdint.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/terminal.h"
#include "support/terminal_link.h"

/* IPv4 and TCP with timestamps, on Ethernet. */
enum { HEADER_BYTES = 52, SEGMENT_BYTES = 1448 };
enum { CLIENT, SERVER, LISTENER, COMMANDS, SOCKET_COUNT };
enum { CLOSED = -1, LONGEST_WAIT_MS = 1000 };

typedef struct {
    struct pollfd sockets[SOCKET_COUNT];
    TerminalLink toward[2]; /* the client and the server */
    bool server_has_closed, is_down;
    int server_port;
    Network network;
} Wire;

static struct sockaddr_in loopback(int port)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

int loopback_bind(int *port)
{
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    const int bound = socket(AF_INET, SOCK_STREAM, 0);

    terminal_insist(bind(bound, (struct sockaddr *)&address, size) == 0, "bind");
    terminal_insist(getsockname(bound, (struct sockaddr *)&address, &size) == 0, "getsockname");
    *port = ntohs(address.sin_port);
    return bound;
}

/* Both sockets stay open until the relay ends, as they would behind a dead line. */
static void abandon_connection(Wire *wire)
{
    for (int end = CLIENT; end <= SERVER; end++) {
        wire->sockets[end].fd = CLOSED;
        terminal_link_free(&wire->toward[end]);
        wire->toward[end] =
            terminal_link_new(wire->network.bits_per_second, wire->network.round_trip_ms / 2.0);
    }
    wire->server_has_closed = false;
}

static void cut_connection(Wire *wire)
{
    close(wire->sockets[CLIENT].fd);
    abandon_connection(wire);
}

static void accept_connection(Wire *wire)
{
    const struct sockaddr_in address = loopback(wire->server_port);

    abandon_connection(wire);
    wire->sockets[CLIENT].fd = accept(wire->sockets[LISTENER].fd, NULL, NULL);
    wire->sockets[SERVER].fd = socket(AF_INET, SOCK_STREAM, 0);
    if (wire->is_down ||
        connect(wire->sockets[SERVER].fd, (const struct sockaddr *)&address, sizeof address) != 0)
        cut_connection(wire);
    for (int end = CLIENT; end <= SERVER; end++)
        setsockopt(wire->sockets[end].fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
}

static void receive(Wire *wire, int end)
{
    char bytes[SEGMENT_BYTES];
    const ssize_t size = read(wire->sockets[end].fd, bytes, sizeof bytes);

    if (size > 0) {
        terminal_link_put_packet(&wire->toward[!end], bytes, (size_t)size, HEADER_BYTES);
        return;
    }
    close(wire->sockets[end].fd);
    wire->sockets[end].fd = CLOSED;
    if (end == SERVER)
        wire->server_has_closed = true;
    else
        shutdown(wire->sockets[SERVER].fd, SHUT_WR);
}

/* Returns the time until more arrives at this end. */
static double deliver(Wire *wire, int end)
{
    TerminalLink *link = &wire->toward[end];
    const size_t size = terminal_link_arrived(link, SIZE_MAX);

    if (size > 0)
        send(wire->sockets[end].fd, link->bytes + link->delivered, size, MSG_NOSIGNAL);
    link->delivered += size;
    if (end == CLIENT && wire->server_has_closed && link->delivered == link->size)
        cut_connection(wire);
    return terminal_link_wait_ms(link);
}

/* False once the relay's owner has gone. */
static bool obey(Wire *wire)
{
    RelayCommand command;

    if (read(wire->sockets[COMMANDS].fd, &command, sizeof command) != sizeof command)
        return false;
    wire->is_down = command == RELAY_DOWN;
    if (command == RELAY_SILENCE)
        abandon_connection(wire);
    else if (command != RELAY_UP)
        cut_connection(wire);
    return true;
}

static void carry(Wire *wire)
{
    for (int i = 0; i < SOCKET_COUNT; i++)
        wire->sockets[i].events = POLLIN;
    abandon_connection(wire);
    do {
        const double wait = fmin(deliver(wire, CLIENT), deliver(wire, SERVER));
        poll(wire->sockets, SOCKET_COUNT, (int)ceil(fmin(wait, LONGEST_WAIT_MS)));
        for (int end = CLIENT; end <= SERVER; end++)
            if (wire->sockets[end].revents)
                receive(wire, end);
        if (wire->sockets[LISTENER].revents)
            accept_connection(wire);
    } while (!wire->sockets[COMMANDS].revents || obey(wire));
}

Relay relay_start(int server_port, Network network)
{
    Relay relay;
    int ends[2];
    const int listener = loopback_bind(&relay.port);

    terminal_insist(listen(listener, 1) == 0, "listen");
    terminal_insist(pipe(ends) == 0, "pipe");
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    relay.commands = ends[1];
    relay.pid = fork();
    terminal_insist(relay.pid >= 0, "fork");
    if (relay.pid == 0) {
        close(ends[1]);
        carry(&(Wire){.sockets = {[LISTENER].fd = listener, [COMMANDS].fd = ends[0]},
                      .server_port = server_port,
                      .network = network});
        _exit(0);
    }
    close(listener);
    close(ends[0]);
    return relay;
}

void relay_tell(const Relay *relay, RelayCommand command)
{
    terminal_insist(write(relay->commands, &command, sizeof command) > 0, "relay");
}

void relay_stop(Relay *relay)
{
    kill(relay->pid, SIGKILL);
    waitpid(relay->pid, NULL, 0);
    close(relay->commands);
}

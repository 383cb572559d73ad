/* A slow or distant network between ssh and sshd, as a process on a free loopback port. It carries
 * one connection at a time, and delivers each packet whole, once its last byte has crossed. */
#ifndef SSH_RELAY_H
#define SSH_RELAY_H

#include <sys/types.h>

typedef struct {
    int bits_per_second; /* each way; 0 for no limit */
    int round_trip_ms;
} Network;

typedef struct {
    int port, commands;
    pid_t pid;
} Relay;

typedef enum {
    RELAY_CUT,     /* the client's end is closed, and the server is not told */
    RELAY_SILENCE, /* nothing more gets through, and neither end is told */
    RELAY_DOWN,    /* a cut, and each new connection is closed too */
    RELAY_UP,
} RelayCommand;

Relay relay_start(int server_port, Network network);
void relay_tell(const Relay *relay, RelayCommand command);
void relay_stop(Relay *relay);

/* Binds a new socket to a free loopback port, and returns the socket. */
int loopback_bind(int *port);

#endif

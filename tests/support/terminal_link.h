/* One direction of a link: a fixed rate and delay behind a buffer that never fills. */
#ifndef SUPPORT_TERMINAL_LINK_H
#define SUPPORT_TERMINAL_LINK_H

#include <stddef.h>

typedef struct {
    double ms_per_byte, delay_ms;
    double busy_until_ms;
    char *bytes; /* all that was ever put, with a NUL after it */
    double *arrival_ms;
    size_t size, capacity, delivered;
} TerminalLink;

TerminalLink terminal_link_new(int bits_per_second, double delay_ms);
void terminal_link_free(TerminalLink *link);
void terminal_link_put(TerminalLink *link, const char *bytes, size_t size);

/* The bytes arrive together, once they and their header have crossed. */
void terminal_link_put_packet(TerminalLink *link, const char *bytes, size_t size, int header_size);

/* How many bytes have arrived and are not yet delivered, up to `most`. */
size_t terminal_link_arrived(const TerminalLink *link, size_t most);

/* The time until the next byte arrives: 0 if it has, and infinite if there is none. */
double terminal_link_wait_ms(const TerminalLink *link);

#endif

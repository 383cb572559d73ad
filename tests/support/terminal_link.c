#include "support/terminal_link.h"

#include <math.h>
#include <stdlib.h>

#include "support/terminal.h"

static void reserve(TerminalLink *link, size_t more)
{
    if (link->size + more < link->capacity)
        return;
    link->capacity = 2 * (link->size + more + 1);
    link->bytes = realloc(link->bytes, link->capacity);
    link->arrival_ms = realloc(link->arrival_ms, link->capacity * sizeof *link->arrival_ms);
    if (!link->bytes || !link->arrival_ms)
        abort();
}

TerminalLink terminal_link_new(int bits_per_second, double delay_ms)
{
    TerminalLink link = {.ms_per_byte = bits_per_second ? 8000.0 / bits_per_second : 0,
                         .delay_ms = delay_ms};
    terminal_link_put(&link, "", 0);
    return link;
}

void terminal_link_free(TerminalLink *link)
{
    free(link->bytes);
    free(link->arrival_ms);
}

void terminal_link_put(TerminalLink *link, const char *bytes, size_t size)
{
    reserve(link, size);
    link->busy_until_ms = fmax(link->busy_until_ms, terminal_now_ms());
    for (size_t i = 0; i < size; i++) {
        link->busy_until_ms += link->ms_per_byte;
        link->arrival_ms[link->size] = link->busy_until_ms + link->delay_ms;
        link->bytes[link->size++] = bytes[i];
    }
    link->bytes[link->size] = '\0';
}

void terminal_link_put_packet(TerminalLink *link, const char *bytes, size_t size, int header_size)
{
    terminal_link_put(link, bytes, size);
    link->busy_until_ms += header_size * link->ms_per_byte;
    for (size_t i = link->size - size; i < link->size; i++)
        link->arrival_ms[i] = link->busy_until_ms + link->delay_ms;
}

size_t terminal_link_arrived(const TerminalLink *link, size_t most)
{
    const double now = terminal_now_ms();
    size_t end = link->delivered;
    while (end < link->size && end - link->delivered < most && link->arrival_ms[end] <= now)
        end++;
    return end - link->delivered;
}

double terminal_link_wait_ms(const TerminalLink *link)
{
    if (link->delivered == link->size)
        return HUGE_VAL;
    return fmax(0, link->arrival_ms[link->delivered] - terminal_now_ms());
}

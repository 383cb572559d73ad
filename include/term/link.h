/* Decides when the next frame may go, so that frames are skipped and never queued.
 *
 * A pty tells nothing about the link behind it: sshd takes a megabyte before a write blocks. But a
 * terminal answers a status query only once it has drawn all that came before. The time that an
 * answer takes beyond the bare round trip is time spent on the wire, which gives the link's rate,
 * and the rate says when the link will next be free. */
#ifndef TERM_LINK_H
#define TERM_LINK_H

#include <stdbool.h>

#include "os/clock.h"

enum { LINK_MAX_QUERIES = 64 };

typedef struct {
    Time sent;
    int bytes;     /* of the frame just before it */
    bool exact;    /* no frame without a query lies between it and the one before */
    bool is_probe; /* sent alone into an empty link */
} Query;

/* All zeros is a link that has not answered yet, and holds no frame back. */
typedef struct {
    Query queries[LINK_MAX_QUERIES]; /* unanswered, the oldest first */
    int query_count;
    bool answers;
    Time round_trip; /* of an empty link */
    Time probed;
    Time drained;          /* when the link had carried all that is answered */
    float bytes_per_frame; /* averaged */
    float time_per_frame;  /* averaged */
    float load;            /* the time per frame too, but of the usual frame */
    int unasked_bytes;
    Time last_query;
    Time watch_until; /* till then every frame gets a query */
    bool slow;
} Link;

/* Whether to send a query ahead of the next frame, to measure the round trip. It is counted as
 * sent. */
bool link_take_probe(Link *link, Time now);

/* A frame went out. Returns whether to send a query after it, which is counted as sent. */
bool link_take_frame(Link *link, Time now, int bytes, Time frame_period);

void link_answered(Link *link, Time now);

/* Every query so far has been answered or lost. */
void link_resynchronise(Link *link);

/* When a frame may go; NEVER while only an answer can tell. */
Time link_free_at(const Link *link, Time now);

/* When the silence will have lasted too long to play on, or NEVER. */
Time link_stalls_at(const Link *link);

#endif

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
    bool exact;    /* that frame is the only one since the previous query */
    bool is_probe; /* sent alone into an empty link */
} Query;

/* A zeroed Link has not answered yet, and delays no frame. */
typedef struct {
    Query queries[LINK_MAX_QUERIES]; /* unanswered, the oldest first */
    int query_count;
    bool answers;
    Time round_trip; /* of an empty link */
    Time probed;
    Time drained;          /* when the last answered frame had left the link */
    float bytes_per_frame; /* averaged */
    float time_per_frame;  /* averaged */
    float load;            /* like time_per_frame, but with long delays capped lower */
    int unasked_bytes;
    Time last_query;
    Time watch_until; /* till then every frame gets a query */
    bool slow;
} Link;

/* Whether to send a query ahead of the next frame, to measure the round trip. If so, the caller
 * must send it. */
bool link_take_probe(Link *link, Time now);

/* Records a frame that was sent. Returns whether the caller must send a query after it. */
bool link_take_frame(Link *link, Time now, int bytes, Time frame_period);

void link_answered(Link *link, Time now);

/* Forgets the unanswered queries. Call it once they are known to be lost. */
void link_resynchronise(Link *link);

/* When the next frame may be sent, or NEVER if it must wait for an answer. */
Time link_free_at(const Link *link, Time now);

/* When the link will count as stalled if no answer comes, or NEVER. */
Time link_stalls_at(const Link *link);

#endif

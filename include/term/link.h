/* Decides when the next frame may go, so that frames are skipped and never queued.
 *
 * A pty tells nothing about the link behind it: sshd takes a megabyte before a write blocks. But a
 * terminal answers a status query only once it has drawn all that came before. The time that an
 * answer takes beyond the bare round trip bounds the link's rate, and the rate says when the link
 * will next be free. */
#ifndef TERM_LINK_H
#define TERM_LINK_H

#include <stdbool.h>
#include <stdint.h>

#include "os/clock.h"

enum { LINK_HISTORY = 256, LINK_SAMPLES = 5 };

/* A frame, a part of one, or a query alone, which is called a probe. */
typedef struct {
    Time sent;
    int bytes;
    bool has_query;
} LinkPacket;

typedef struct {
    int64_t packet;
    Time answered;
    Time held; /* the longest that ssh and a busy host may have held the answer up */
} LinkSample;

/* A zeroed Link has not answered yet, and delays no frame. */
typedef struct {
    int64_t sent, arrived; /* how many packets; the second is known from answers */
    int unanswered;
    int probes;
    int unasked_bytes;
    Time last_query, last_answer;
    Time host_delay; /* set by the caller: the longest that an answer may wait for processors */

    bool answers;
    Time round_trip;                  /* of an empty link */
    Time round_trip_seen;             /* when an answer last agreed with it */
    Time drained;                     /* when the packets that have arrived had left the link */
    LinkSample samples[LINK_SAMPLES]; /* the latest answers to frames, the newest first */
    int sample_count;
    bool suspects_queue; /* an answer was late, so the next frame gets a query */
    float time_per_byte;

    float bytes_per_frame;            /* averaged */
    Time rest_until;                  /* the link is left idle till then, for keys */
    bool slow;                        /* frames should be made smaller */
    LinkPacket packets[LINK_HISTORY]; /* a ring, by the packets' numbers */
} Link;

/* When a query should go alone, to measure the round trip, or NEVER. */
Time link_probe_at(const Link *link, Time now);

/* Whether that is now. If so, the caller must send it. */
bool link_take_probe(Link *link, Time now);

/* Records a frame that was sent. Returns whether the caller must send a query after it. */
bool link_take_frame(Link *link, Time now, int bytes, Time frame_period);

/* Whether a small update may go now, and would arrive noticeably sooner than a frame. */
bool link_favours_update(const Link *link, Time now);
void link_take_update(Link *link, Time now, int bytes);

void link_answered(Link *link, Time now);

/* Forgets the unanswered queries. Call it once they are known to be lost. */
void link_resynchronise(Link *link);

/* When the next frame may be sent, or NEVER if it must wait for an answer. */
Time link_free_at(const Link *link, Time now);

/* When the link will count as stalled if no answer comes, or NEVER. */
Time link_stalls_at(const Link *link);

#endif

#include "term/quality.h"

#include "base/basics.h"

/* Microseconds a byte, at scale 1: below 200 kbit/s, and above 500. */
#define SLOW_TIME_PER_BYTE 40.0f
#define FAST_TIME_PER_BYTE 16.0f

/* Each reduction doubles the wait, so a link that comes and goes settles on the cheap look. */
static const Time FIRST_WAIT = 15 * SECOND;
enum { MAX_DOUBLINGS = 6 };

void quality_update(Quality *quality, const Link *link, int scale, Time now)
{
    const float cost = link->time_per_byte * (float)(scale * scale);

    if (!quality->is_reduced && cost > SLOW_TIME_PER_BYTE)
        *quality = (Quality){true, quality->reductions + 1, NEVER};
    if (!quality->is_reduced)
        return;
    quality->fast_since = cost < FAST_TIME_PER_BYTE ? earlier(quality->fast_since, now) : NEVER;
    if (now - (FIRST_WAIT << min_int(quality->reductions - 1, MAX_DOUBLINGS)) >=
        quality->fast_since)
        quality->is_reduced = false;
}

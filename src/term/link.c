#include "term/link.h"

#include <string.h>

/* On a link that keeps up, a query now and then is enough, and each costs the player's ssh a
 * packet. These also bound what is sent into a link that has just died. */
enum { BYTES_BETWEEN_QUERIES = 800 };
static const Time TIME_BETWEEN_QUERIES = 250 * MILLISECOND;

/* The most queries to send to a terminal that has never answered. */
enum { MAX_QUERIES_BEFORE_ANSWER = 3 };

/* An answer this much later than the round trip may mean that frames are queued. Every frame then
 * gets a query for WATCH_TIME. */
static const Time SUSPECT_DELAY = 12 * MILLISECOND;
static const Time WATCH_TIME = 2 * SECOND;

static const Time JITTER_ALLOWED = 60 * MILLISECOND;
static const Time STALL_TIME = 1 * SECOND;

/* A large frame may be sent before the link's rate is known. Before that counts as a stall, allow
 * the time that its extra bytes would take at 9600 bit/s. */
enum { USUAL_FRAME_BYTES = 600 };
static const Time SLOWEST_TIME_PER_BYTE = MILLISECOND;

/* A longer route looks like a slow link until the round trip is measured again. That needs an
 * empty link, and so costs a round trip without frames. */
static const Time TIME_BETWEEN_SLOW_PROBES = 10 * SECOND;

/* The weights of a new sample in the moving averages. Samples are capped, so that one long delay
 * counts no more than one slow frame. */
static const float SAMPLE_WEIGHT = 0.2f;
static const float LOAD_WEIGHT = 0.1f;
static const Time LONGEST_SAMPLE = 1000 * MILLISECOND;
static const Time LONGEST_LOAD_SAMPLE = 100 * MILLISECOND;

/* A link becomes slow when frames take their whole period, and recovers below this share of it. */
static const float RECOVERED_SHARE = 0.35f;

static void add_query(Link *link, Query query)
{
    link->queries[link->query_count++] = query;
    link->unasked_bytes = 0;
    link->last_query = query.sent;
}

static bool needs_probe(const Link *link, Time now)
{
    return link->probed == 0 || (link->slow && now - link->probed > TIME_BETWEEN_SLOW_PROBES);
}

bool link_take_probe(Link *link, Time now)
{
    if (link->query_count > 0 || !needs_probe(link, now))
        return false;
    link->probed = now;
    add_query(link, (Query){.sent = now, .is_probe = true});
    return true;
}

bool link_take_frame(Link *link, Time now, int bytes, Time frame_period)
{
    const bool exact = link->unasked_bytes == 0;

    link->slow = link->load / (float)frame_period > (link->slow ? RECOVERED_SHARE : 1);
    if (link->query_count >= (link->answers ? LINK_MAX_QUERIES : MAX_QUERIES_BEFORE_ANSWER))
        return false;

    link->unasked_bytes += bytes;
    const bool watching = now < link->watch_until && bytes > 0;
    if (!watching && link->unasked_bytes < BYTES_BETWEEN_QUERIES &&
        now - link->last_query < TIME_BETWEEN_QUERIES)
        return false;
    add_query(link, (Query){.sent = now, .bytes = bytes, .exact = exact});
    return true;
}

/* Times and sizes are averaged separately, so a large frame counts for more than a small one.
 */
static void learn_rate(Link *link, Time on_the_wire, int bytes)
{
    const float time = (float)earlier(on_the_wire, LONGEST_SAMPLE);
    link->time_per_frame += (time - link->time_per_frame) * SAMPLE_WEIGHT;
    link->load += ((float)earlier(on_the_wire, LONGEST_LOAD_SAMPLE) - link->load) * LOAD_WEIGHT;
    link->bytes_per_frame += ((float)bytes - link->bytes_per_frame) * SAMPLE_WEIGHT;
}

void link_answered(Link *link, Time now)
{
    if (link->query_count == 0)
        return;
    const Query query = link->queries[0];
    memmove(link->queries, link->queries + 1, (size_t)--link->query_count * sizeof(Query));

    const Time taken = now - query.sent;
    link->round_trip = query.is_probe ? taken : earlier(link->round_trip, taken);
    link->answers = true;

    const Time drained = now - link->round_trip;
    const bool suspect = drained - query.sent > SUSPECT_DELAY;
    if (suspect)
        link->watch_until = now + WATCH_TIME;
    if (query.bytes > 0 && (query.exact || !suspect))
        learn_rate(link, later(0, drained - later(link->drained, query.sent)), query.bytes);
    link->drained = drained;
}

void link_resynchronise(Link *link)
{
    link->query_count = 0;
}

/* When the link should have carried the frames of the first `count` unanswered queries. */
static Time drains_at(const Link *link, int count)
{
    const float time_per_byte = link->time_per_frame / (link->bytes_per_frame + 1);
    Time drained = link->drained;

    for (const Query *query = link->queries; query < link->queries + count; query++)
        drained = later(drained, query->sent) + (Time)((float)query->bytes * time_per_byte);
    return drained;
}

static Time answer_due_at(const Link *link)
{
    return drains_at(link, 1) + link->round_trip;
}

Time link_free_at(const Link *link, Time now)
{
    if (!link->answers || link->query_count == 0)
        return now;
    if (link->query_count == LINK_MAX_QUERIES || needs_probe(link, now) ||
        now > answer_due_at(link) + JITTER_ALLOWED)
        return NEVER;
    return drains_at(link, link->query_count);
}

Time link_stalls_at(const Link *link)
{
    if (!link->answers || link->query_count == 0)
        return NEVER;
    const Time for_size = (link->queries[0].bytes - USUAL_FRAME_BYTES) * SLOWEST_TIME_PER_BYTE;
    return answer_due_at(link) + STALL_TIME + later(0, for_size);
}

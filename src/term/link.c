#include "term/link.h"

#include <math.h>
#include <string.h>

#include "base/basics.h"

/* What SSH, TCP and IP add to each packet. */
enum { PACKET_OVERHEAD_BYTES = 90 };

/* OpenSSH 9.5 and later send input only every 18 to 22 ms. So an answer may be this late on an
 * idle link, and only a longer delay shows a queue. */
static const Time INPUT_DELAY = 24 * MILLISECOND;

/* Each answer costs the player's ssh a packet, so queries are few. These also bound what is sent
 * into a link that has just died. */
enum { BYTES_BETWEEN_QUERIES = 1200, FRAMES_BETWEEN_QUERIES = 10 };
static const Time TIME_BETWEEN_QUERIES = 250 * MILLISECOND;
static const Time LONGEST_BETWEEN_QUERIES = 700 * MILLISECOND;

/* The first probe may share a packet with the first frame, so more follow it. Each waits a step
 * longer after the last answer, so that one of them meets ssh's grid within a step. */
enum { FIRST_PROBES = 6 };
static const Time PROBE_STEP = 4 * MILLISECOND;

enum { MAX_QUERIES_BEFORE_ANSWER = 3 };

/* A queue is traced back this many packets. The rest of the history holds those under way. */
enum { LOOK_BACK = 32, MAX_UNDER_WAY = LINK_HISTORY / 2 };

static const Time JITTER_ALLOWED = 60 * MILLISECOND;
static const Time STALL_TIME = 1 * SECOND;

/* A large frame may be sent before the link's rate is known. Before that counts as a stall, allow
 * the time that its extra bytes would take at 9600 bit/s. */
enum { USUAL_FRAME_BYTES = 600 };
static const Time SLOWEST_TIME_PER_BYTE = MILLISECOND;

/* A longer route looks like a slow link until the round trip is measured again. That needs an
 * empty link, and so costs a round trip without frames. */
static const Time ROUND_TRIP_LIFETIME = 10 * SECOND;

/* The size of a frame is an estimate, and may be this many times the true one. */
static const float SIZE_ERROR = 1.2f;

/* Frames take this share of the link's time, so that most keys find it idle. They take more where
 * they would otherwise be further apart than LONGEST_RESTED_PERIOD. */
static const float BUSY_SHARE = 0.4f;
static const Time LONGEST_RESTED_PERIOD = 72 * MILLISECOND;

/* A link is slow once its frames take this long, and recovers below a share of that. */
static const Time SLOW_FRAME_TIME = 36 * MILLISECOND;
static const float RECOVERED_SHARE = 0.4f;
static const float FRAME_WEIGHT = 0.1f; /* of a new frame in the average size */

/* Where a frame takes this long, it pays to send the player's cells ahead of it. */
static const Time NOTICEABLE_FRAME_TIME = 8 * MILLISECOND;

/* An answer may be this late without any queue on the link. */
static Time longest_hold(const Link *link)
{
    return INPUT_DELAY + link->host_delay;
}

static LinkPacket packet_at(const Link *link, int64_t number)
{
    return link->packets[number % LINK_HISTORY];
}

static Time wire_time(const Link *link, float bytes)
{
    return (Time)((bytes + PACKET_OVERHEAD_BYTES) * link->time_per_byte);
}

/* When the packets before number `end` should have left the link. */
static Time drains_at(const Link *link, int64_t end)
{
    Time drained = link->drained;

    for (int64_t number = link->arrived; number < end; number++) {
        const LinkPacket packet = packet_at(link, number);
        drained = later(drained, packet.sent) + wire_time(link, (float)packet.bytes);
    }
    return drained;
}

/* There must be an unanswered query. */
static int64_t next_answered(const Link *link)
{
    int64_t number = link->arrived;

    while (!packet_at(link, number).has_query)
        number++;
    return number;
}

/* The round trip includes the time of one empty packet. */
static Time answer_due_at(const Link *link)
{
    return drains_at(link, next_answered(link) + 1) - wire_time(link, 0) + link->round_trip;
}

static Time answer_overdue_at(const Link *link)
{
    return answer_due_at(link) + JITTER_ALLOWED + link->host_delay;
}

static bool is_history_full(const Link *link)
{
    return link->sent - link->arrived >= MAX_UNDER_WAY;
}

static bool add_packet(Link *link, LinkPacket packet)
{
    if (is_history_full(link))
        return false;
    link->packets[link->sent++ % LINK_HISTORY] = packet;
    link->unasked_bytes += packet.bytes;
    if (packet.has_query) {
        link->unanswered++;
        link->unasked_bytes = 0;
        link->last_query = packet.sent;
        link->suspects_queue = false;
    }
    return packet.has_query;
}

static bool is_narrow(const Link *link)
{
    return wire_time(link, link->bytes_per_frame) > NOTICEABLE_FRAME_TIME;
}

static bool doubts_round_trip(const Link *link, Time now)
{
    return is_narrow(link) && now - link->round_trip_seen > ROUND_TRIP_LIFETIME;
}

static bool is_empty(const Link *link)
{
    return link->arrived == link->sent;
}

Time link_probe_at(const Link *link, Time now)
{
    if (!is_empty(link))
        return NEVER;
    if (link->probes == 0 || doubts_round_trip(link, now))
        return now;
    return link->probes < FIRST_PROBES ? link->last_answer + link->probes * PROBE_STEP : NEVER;
}

bool link_take_probe(Link *link, Time now)
{
    if (link_probe_at(link, now) > now)
        return false;
    link->probes = min_int(link->probes + 1, FIRST_PROBES);
    return add_packet(link, (LinkPacket){.sent = now, .has_query = true});
}

/* Each answer wakes us too, so a host that sheds frames would otherwise save little. */
static Time time_between_queries(const Link *link, Time frame_period)
{
    const Time for_frames =
        earlier(FRAMES_BETWEEN_QUERIES * frame_period, LONGEST_BETWEEN_QUERIES + link->host_delay);
    return is_narrow(link) ? TIME_BETWEEN_QUERIES : later(TIME_BETWEEN_QUERIES, for_frames);
}

/* A link that carries large frames at a high rate would otherwise be asked many times a second. */
static int bytes_between_queries(const Link *link, Time frame_period)
{
    const float usual = link->bytes_per_frame * (float)time_between_queries(link, frame_period) /
                        (float)frame_period;
    return is_narrow(link) ? BYTES_BETWEEN_QUERIES : max_int(BYTES_BETWEEN_QUERIES, (int)usual);
}

static bool wants_query(const Link *link, Time now, int bytes, Time frame_period)
{
    if (!link->answers)
        return link->unanswered < MAX_QUERIES_BEFORE_ANSWER;
    return (bytes > 0 && link->suspects_queue) || doubts_round_trip(link, now) ||
           link->unasked_bytes + bytes >= bytes_between_queries(link, frame_period) ||
           now - link->last_query >= time_between_queries(link, frame_period);
}

static void weigh_frame(Link *link, int bytes, Time frame_period)
{
    link->bytes_per_frame += ((float)bytes - link->bytes_per_frame) * FRAME_WEIGHT;

    const float load =
        (float)wire_time(link, link->bytes_per_frame) / (float)later(SLOW_FRAME_TIME, frame_period);
    link->slow = load > (link->slow ? RECOVERED_SHARE : 1);
}

bool link_take_frame(Link *link, Time now, int bytes, Time frame_period)
{
    const bool has_query = wants_query(link, now, bytes, frame_period);
    const Time rested_period = (Time)((float)wire_time(link, (float)bytes) / BUSY_SHARE);

    if (bytes == 0 && !has_query)
        return false;
    weigh_frame(link, bytes, frame_period);
    link->rest_until = now + earlier(rested_period, LONGEST_RESTED_PERIOD);
    return add_packet(link, (LinkPacket){now, bytes, has_query});
}

void link_take_update(Link *link, Time now, int bytes)
{
    if (bytes > 0)
        add_packet(link, (LinkPacket){.sent = now, .bytes = bytes});
}

/* The time per byte at which this sample's packet would have left the link just when its answer
 * says, if the answer was held up by `delay`. It may have queued behind any of those before it. */
static float implied_time_per_byte(const Link *link, LinkSample sample, Time delay)
{
    const Time drained = sample.answered - delay - link->round_trip;
    const int64_t oldest = later(later(0, link->sent - LINK_HISTORY), sample.packet - LOOK_BACK);
    int bytes = -PACKET_OVERHEAD_BYTES;
    float least = HUGE_VALF;

    for (int64_t number = sample.packet; number >= oldest; number--) {
        const LinkPacket packet = packet_at(link, number);
        bytes += packet.bytes + PACKET_OVERHEAD_BYTES;
        least = min_float(least, (float)later(0, drained - packet.sent) / (float)bytes);
    }
    return least;
}

/* An answer allows a range of rates, since we cannot know how long it was held. The estimate moves
 * only as far as it must. Jitter makes answers late and never early, so it takes all samples to
 * raise the time per byte, but one to lower it. */
static void learn_rate(Link *link)
{
    float least = HUGE_VALF;

    if (link->sample_count == 0)
        return;
    for (int i = 0; i < link->sample_count; i++)
        least =
            min_float(least, implied_time_per_byte(link, link->samples[i], link->samples[i].held));

    /* The round trip may be too long by a step. */
    const float most = implied_time_per_byte(link, link->samples[0], -PROBE_STEP) * SIZE_ERROR;
    link->time_per_byte = min_float(max_float(link->time_per_byte, least), most);
}

static void add_sample(Link *link, LinkSample sample)
{
    memmove(link->samples + 1, link->samples, (LINK_SAMPLES - 1) * sizeof sample);
    link->samples[0] = sample;
    link->sample_count = min_int(link->sample_count + 1, LINK_SAMPLES);
}

/* Only a probe that had the link to itself can show that the round trip has grown. */
static void learn_round_trip(Link *link, int64_t number, Time now)
{
    const LinkPacket packet = packet_at(link, number);
    const Time taken = now - packet.sent;
    const bool was_alone = packet.bytes == 0 && number == link->arrived;

    if (!link->answers || taken < link->round_trip ||
        (was_alone && doubts_round_trip(link, packet.sent) &&
         taken > link->round_trip + longest_hold(link)))
        link->round_trip = taken;
    if (taken <= link->round_trip + longest_hold(link))
        link->round_trip_seen = now;
}

void link_answered(Link *link, Time now)
{
    if (link->unanswered == 0)
        return;
    const int64_t number = next_answered(link);

    learn_round_trip(link, number, now);
    if (now > answer_due_at(link) + longest_hold(link))
        link->suspects_queue = true;
    if (packet_at(link, number).bytes > 0)
        add_sample(link, (LinkSample){number, now, longest_hold(link)});
    learn_rate(link);

    const Time latest = now - link->round_trip + wire_time(link, 0);
    link->drained =
        later(latest - longest_hold(link), earlier(drains_at(link, number + 1), latest));
    link->arrived = number + 1;
    link->unanswered--;
    link->answers = true;
    link->last_answer = now;
}

void link_resynchronise(Link *link)
{
    link->arrived = link->sent;
    link->unanswered = 0;
}

static bool must_wait_for_answer(const Link *link, Time now)
{
    if (!link->answers || link->unanswered == 0)
        return false;
    /* A probe that is due waits for the link to empty. */
    const LinkPacket last = packet_at(link, link->sent - 1);
    return is_history_full(link) || now > answer_overdue_at(link) ||
           (doubts_round_trip(link, now) && last.has_query && last.bytes > 0);
}

Time link_free_at(const Link *link, Time now)
{
    if (must_wait_for_answer(link, now))
        return NEVER;
    return link->answers ? later(drains_at(link, link->sent), link->rest_until) : now;
}

bool link_favours_update(const Link *link, Time now)
{
    return is_narrow(link) && !is_history_full(link) &&
           (link->unanswered == 0 || now < answer_overdue_at(link));
}

Time link_stalls_at(const Link *link)
{
    if (!link->answers || link->unanswered == 0)
        return NEVER;
    const int bytes = packet_at(link, next_answered(link)).bytes;
    const Time for_size = (bytes - USUAL_FRAME_BYTES) * SLOWEST_TIME_PER_BYTE;
    return answer_due_at(link) + STALL_TIME + later(0, for_size);
}

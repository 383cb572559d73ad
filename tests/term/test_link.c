/* The pacing against a modelled link, in modelled time. */
#include "base/basics.h"
#include "base/random.h"
#include "support/check.h"
#include "term/link.h"

enum { MOST_ANSWERS = 4000, SECONDS = 40, SETTLING_SECONDS = 5, SSH_HEADER_BYTES = 88 };
static const Time SSH_GRID = 20 * MILLISECOND;
static const Time PERIOD = SECOND / 30;

typedef struct {
    int bytes_per_second, frame_bytes;
    Time round_trip, jitter;
    Time longer_route; /* added to the round trip after two seconds */
    Time host_delay;   /* the same, but on the host, which knows of it */
    Time dies_at;
    bool is_ssh; /* packets have headers, and answers wait for a grid of 20 ms */
} Model;

typedef struct {
    int frames, queries, bytes_after_death;
    Time worst_wait; /* of a frame behind others */
    Time busy;       /* of the link, in each second */
    Time stalled_at;
    float most_time_per_byte;
    bool slow, favours_update;
} Outcome;

typedef struct {
    Model model;
    Random random;
    Time busy_until;
    Time answers[MOST_ANSWERS];
    int asked, answered;
} Wire;

static void ask(Wire *wire, Time now)
{
    const Model *model = &wire->model;
    const Time delay = model->round_trip +
                       (now > 2 * SECOND ? model->longer_route + model->host_delay : 0) +
                       random_int(&wire->random, 0, (int)model->jitter);
    const Time in_order = wire->asked > 0 ? wire->answers[wire->asked - 1] : 0;
    const Time grid = model->is_ssh ? SSH_GRID : 1;
    const Time answer = (later(now, wire->busy_until) + delay + grid - 1) / grid * grid;

    wire->answers[wire->asked++] = now >= model->dies_at ? NEVER : later(in_order, answer);
}

/* Returns the time that the packet takes. */
static Time carry(Wire *wire, Time now, int bytes)
{
    const Time time = (bytes + (wire->model.is_ssh ? SSH_HEADER_BYTES : 0)) * SECOND /
                      wire->model.bytes_per_second;

    wire->busy_until = later(now, wire->busy_until) + time;
    return time;
}

static Outcome run(Model model)
{
    static Wire wire;
    Link link = {0};
    Outcome outcome = {0};
    Time next_frame = 0;

    model.dies_at = model.dies_at ? model.dies_at : NEVER;
    wire = (Wire){.model = model};
    for (Time now = 1; now < SECONDS * SECOND; now += MILLISECOND) {
        link.host_delay = now > 2 * SECOND ? model.host_delay : 0;
        while (wire.answered < wire.asked && wire.answers[wire.answered] <= now) {
            wire.answered++;
            link_answered(&link, now);
        }
        outcome.most_time_per_byte = max_float(outcome.most_time_per_byte, link.time_per_byte);
        if (outcome.stalled_at == 0 && now >= link_stalls_at(&link))
            outcome.stalled_at = now;
        if (link_take_probe(&link, now)) {
            carry(&wire, now, 0);
            ask(&wire, now);
        }
        if (now < next_frame || link_free_at(&link, now) > now)
            continue;
        next_frame = later(next_frame + PERIOD, now);
        if (now > SETTLING_SECONDS * SECOND) {
            outcome.frames++;
            outcome.worst_wait = later(outcome.worst_wait, wire.busy_until - now);
        }
        outcome.bytes_after_death += now >= model.dies_at ? model.frame_bytes : 0;
        /* The first frame paints the whole screen. */
        const int bytes = outcome.busy == 0 ? 1200 : model.frame_bytes;
        outcome.busy += carry(&wire, now, bytes);
        if (link_take_frame(&link, now, bytes, PERIOD))
            ask(&wire, now);
    }
    outcome.frames /= SECONDS - SETTLING_SECONDS;
    outcome.busy /= SECONDS;
    outcome.queries = wire.asked;
    outcome.slow = link.slow;
    outcome.favours_update = link_favours_update(&link, SECONDS * SECOND);
    return outcome;
}

TEST(test_a_slow_link_is_kept_full_and_builds_no_lag)
{
    static const int RATES[] = {1200, 2400, 7000};

    for (size_t i = 0; i < COUNT_OF(RATES); i++) {
        const Outcome outcome = run((Model){RATES[i], 400, .round_trip = 100 * MILLISECOND});
        assert_in_range(outcome.worst_wait, 0, 20 * MILLISECOND);
        assert_in_range(outcome.frames, RATES[i] / 400 * 3 / 4, RATES[i] / 400);
        assert_true(outcome.slow);
        assert_int_equal(outcome.stalled_at, 0);
    }
}

TEST(test_a_fast_link_keeps_every_frame_however_long_or_jittery)
{
    for (Time round_trip = 0; round_trip <= 1200 * MILLISECOND; round_trip += 300 * MILLISECOND) {
        const Outcome outcome = run((Model){1000000, 200, round_trip, .jitter = 50 * MILLISECOND});
        assert_in_range(outcome.frames, 29, 30);
        assert_false(outcome.slow);
        assert_int_equal(outcome.stalled_at, 0);
    }
}

TEST(test_a_longer_route_is_not_taken_for_a_slow_link_for_long)
{
    const Outcome outcome =
        run((Model){1000000, 200, 20 * MILLISECOND, .longer_route = 150 * MILLISECOND});
    assert_in_range(outcome.frames, 24, 30);
    assert_false(outcome.slow);
}

TEST(test_a_busy_host_is_never_taken_for_a_slow_link)
{
    const Outcome outcome =
        run((Model){1000000, 200, 20 * MILLISECOND, .host_delay = 150 * MILLISECOND});
    assert_in_range(outcome.frames, 29, 30);
    assert_in_range(outcome.queries, 0, 5 * SECONDS);
    assert_true(outcome.most_time_per_byte < 2);
}

TEST(test_a_slow_link_to_a_busy_host_builds_little_lag)
{
    for (int rate = 1200; rate <= 9600; rate *= 2) {
        const Outcome outcome =
            run((Model){rate, 400, 100 * MILLISECOND, .host_delay = 150 * MILLISECOND});
        assert_in_range(outcome.worst_wait, 0, 150 * MILLISECOND);
        assert_true(outcome.slow);
    }
}

TEST(test_a_link_that_keeps_up_gets_few_queries)
{
    assert_in_range(run((Model){1000000, 50, .round_trip = MILLISECOND}).queries / SECONDS, 3, 4);
}

TEST(test_ssh_s_grid_is_not_taken_for_a_queue)
{
    const Outcome outcome = run((Model){1000000, 150, 100 * MILLISECOND, .is_ssh = true});
    assert_in_range(outcome.frames, 29, 30);
    assert_in_range(outcome.queries, 0, 5 * SECONDS);
    assert_false(outcome.slow);
    assert_false(outcome.favours_update);
}

TEST(test_a_modem_behind_ssh_is_left_idle_for_keys)
{
    const Outcome outcome = run((Model){7000, 120, 100 * MILLISECOND, .is_ssh = true});
    assert_in_range(outcome.frames, 12, 20);
    assert_true(outcome.favours_update);
    assert_in_range(outcome.busy, 0, 600 * MILLISECOND);
    assert_in_range(outcome.worst_wait, 0, 20 * MILLISECOND);
    assert_in_range(outcome.queries, 0, 5 * SECONDS);
}

TEST(test_a_dead_link_gets_little_and_stalls_after_a_second)
{
    const Outcome outcome = run((Model){1000000, 300, MILLISECOND, .dies_at = 10 * SECOND});

    /* The frames of the 250 ms between two queries, and one more. */
    assert_in_range(outcome.bytes_after_death, 0, 9 * 300);
    assert_in_range(outcome.stalled_at, 11 * SECOND, 11 * SECOND + 250 * MILLISECOND);
}

TEST(test_a_terminal_that_never_answers_gets_every_frame)
{
    const Outcome outcome = run((Model){1000000, 300, .dies_at = 1});
    assert_in_range(outcome.frames, 29, 30);
    assert_in_range(outcome.queries, 1, 3);
    assert_int_equal(outcome.stalled_at, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_slow_link_is_kept_full_and_builds_no_lag),
        cmocka_unit_test(test_a_fast_link_keeps_every_frame_however_long_or_jittery),
        cmocka_unit_test(test_a_longer_route_is_not_taken_for_a_slow_link_for_long),
        cmocka_unit_test(test_a_busy_host_is_never_taken_for_a_slow_link),
        cmocka_unit_test(test_a_slow_link_to_a_busy_host_builds_little_lag),
        cmocka_unit_test(test_a_link_that_keeps_up_gets_few_queries),
        cmocka_unit_test(test_ssh_s_grid_is_not_taken_for_a_queue),
        cmocka_unit_test(test_a_modem_behind_ssh_is_left_idle_for_keys),
        cmocka_unit_test(test_a_dead_link_gets_little_and_stalls_after_a_second),
        cmocka_unit_test(test_a_terminal_that_never_answers_gets_every_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

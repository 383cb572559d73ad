#include "base/basics.h"
#include "support/check.h"
#include "term/overload.h"

enum { WANTED = 30 };

static const Time PROMPT = 100, QUEUED = 20 * MILLISECOND;

typedef struct {
    Overload overload;
    Time now;
    int changes;
} Visitor;

static int rate_of(const Visitor *visitor)
{
    return overload_frame_rate(&visitor->overload, WANTED);
}

static void wake(Visitor *visitor, Time delay)
{
    const int before = rate_of(visitor);

    visitor->now += SECOND / before;
    overload_see_wake(&visitor->overload, delay, WANTED, visitor->now);
    visitor->changes += rate_of(visitor) != before;
}

/* On a host that keeps up only with `capacity` frames a second for each visitor. */
static void play(Visitor *visitor, int seconds, int capacity)
{
    for (const Time end = visitor->now + seconds * SECOND; visitor->now < end;)
        wake(visitor, rate_of(visitor) > capacity ? QUEUED : PROMPT);
}

TEST(test_a_hiccup_now_and_then_costs_no_frames)
{
    Visitor visitor = {0};

    for (int i = 0; i < 100; i++) {
        play(&visitor, 1, WANTED);
        wake(&visitor, 2 * SECOND);
    }
    assert_int_equal(visitor.changes, 0);
}

TEST(test_an_overloaded_host_sheds_only_the_frames_that_it_must)
{
    for (int capacity = 10; capacity <= 20; capacity += 5) {
        Visitor visitor = {0};
        play(&visitor, 3, capacity);
        assert_int_equal(rate_of(&visitor), capacity);
        assert_false(overload_wants_sparse(&visitor.overload));
    }
}

TEST(test_a_swamped_host_sheds_all_that_it_may_at_once)
{
    Visitor visitor = {0};

    wake(&visitor, 100 * MILLISECOND);
    wake(&visitor, 100 * MILLISECOND);
    assert_int_equal(rate_of(&visitor), 10);
    assert_true(overload_wants_sparse(&visitor.overload));
}

TEST(test_a_short_queue_keeps_ten_frames_a_second)
{
    Visitor visitor = {0};

    for (int i = 0; i < 600; i++)
        wake(&visitor, 12 * MILLISECOND);
    assert_int_equal(rate_of(&visitor), 10);
    assert_true(overload_wants_sparse(&visitor.overload));
}

TEST(test_a_host_too_slow_for_ten_frames_gets_what_it_can_carry)
{
    for (int capacity = 4; capacity < 10; capacity++) {
        Visitor visitor = {0};
        play(&visitor, 15, capacity);
        for (int second = 0; second < 30; second++) {
            play(&visitor, 1, capacity);
            assert_in_range(rate_of(&visitor), max_int(4, capacity - 1), capacity + 1);
        }
        play(&visitor, 13, 10);
        assert_int_equal(rate_of(&visitor), 10);
    }
}

TEST(test_four_frames_a_second_always_remain_unless_fewer_are_wanted)
{
    Visitor visitor = {0};

    play(&visitor, 60, 0);
    assert_int_equal(rate_of(&visitor), 4);
    assert_int_equal(overload_frame_rate(&visitor.overload, 2), 2);
}

TEST(test_one_long_wait_for_a_processor_does_not_pause_the_game)
{
    Visitor visitor = {0};

    play(&visitor, 2, WANTED);
    assert_in_range(overload_stall_allowance(&visitor.overload, WANTED), 0, MILLISECOND);
    wake(&visitor, 1500 * MILLISECOND);
    assert_int_equal(rate_of(&visitor), WANTED);
    assert_int_equal(overload_stall_allowance(&visitor.overload, WANTED), 2 * SECOND);
    play(&visitor, 2, WANTED);
    assert_in_range(overload_stall_allowance(&visitor.overload, WANTED), 0, MILLISECOND);
}

TEST(test_the_frames_come_back_a_step_at_a_time)
{
    Visitor visitor = {0};

    wake(&visitor, 100 * MILLISECOND);
    wake(&visitor, 100 * MILLISECOND);
    play(&visitor, 8, WANTED);
    assert_true(overload_wants_sparse(&visitor.overload));
    play(&visitor, 5, WANTED);
    assert_false(overload_wants_sparse(&visitor.overload));
    assert_int_equal(rate_of(&visitor), 10);
    play(&visitor, 11, WANTED);
    assert_int_equal(rate_of(&visitor), 15);
    play(&visitor, 22, WANTED);
    assert_int_equal(rate_of(&visitor), WANTED);
}

TEST(test_a_host_at_its_limit_does_not_flick_to_and_fro)
{
    Visitor visitor = {0};

    play(&visitor, 320, 20);
    visitor.changes = 0;
    play(&visitor, 600, 20);
    assert_in_range(visitor.changes, 0, 4);
    assert_int_equal(rate_of(&visitor), 20);
}

TEST(test_answers_may_be_late_only_while_wake_ups_are)
{
    Visitor visitor = {0};

    play(&visitor, 5, 0);
    for (int i = 0; i < 5; i++)
        wake(&visitor, PROMPT);
    assert_in_range(overload_answer_delay(&visitor.overload), QUEUED, 5 * QUEUED);
    play(&visitor, 3, WANTED);
    assert_in_range(overload_answer_delay(&visitor.overload), 0, MILLISECOND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_hiccup_now_and_then_costs_no_frames),
        cmocka_unit_test(test_an_overloaded_host_sheds_only_the_frames_that_it_must),
        cmocka_unit_test(test_a_swamped_host_sheds_all_that_it_may_at_once),
        cmocka_unit_test(test_a_short_queue_keeps_ten_frames_a_second),
        cmocka_unit_test(test_a_host_too_slow_for_ten_frames_gets_what_it_can_carry),
        cmocka_unit_test(test_four_frames_a_second_always_remain_unless_fewer_are_wanted),
        cmocka_unit_test(test_one_long_wait_for_a_processor_does_not_pause_the_game),
        cmocka_unit_test(test_the_frames_come_back_a_step_at_a_time),
        cmocka_unit_test(test_a_host_at_its_limit_does_not_flick_to_and_fro),
        cmocka_unit_test(test_answers_may_be_late_only_while_wake_ups_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

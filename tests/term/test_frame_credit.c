#include "base/units.h"
#include "support/check.h"
#include "term/frame_credit.h"

enum { SECONDS = 10, RATE = 10, PERIOD_TICKS = TICKS_PER_SECOND / RATE };

static void earn(FrameCredit *credit, int ticks, int rate, bool makes_up)
{
    for (int i = 0; i < ticks; i++)
        frame_credit_earn(credit, rate, makes_up);
}

/* Each wake-up comes `late_ticks` after the one that was asked for. */
static int count_frames(int rate, int late_ticks, bool makes_up)
{
    FrameCredit credit = {0};
    int frames = 0;

    for (int tick = 0; tick < SECONDS * TICKS_PER_SECOND; frames++) {
        const int ticks = frame_credit_ticks_to_wait(credit, rate) + late_ticks;

        earn(&credit, ticks, rate, makes_up);
        tick += ticks;
        assert_true(frame_credit_is_due(credit, false));
        frame_credit_spend(&credit, false);
    }
    return frames;
}

TEST(test_frames_come_at_any_rate_that_is_asked_for)
{
    for (int rate = 1; rate <= TICKS_PER_SECOND; rate++)
        assert_int_equal(count_frames(rate, 0, false), rate * SECONDS);
}

TEST(test_a_busy_host_keeps_its_rate_although_every_frame_is_late)
{
    for (int late_ticks = 1; late_ticks <= PERIOD_TICKS / 2; late_ticks++) {
        assert_int_equal(count_frames(RATE, late_ticks, true), RATE * SECONDS);
        assert_true(count_frames(RATE, late_ticks, false) < RATE * SECONDS);
    }
}

TEST(test_a_long_wait_is_not_followed_by_a_burst_of_frames)
{
    FrameCredit credit = {0};

    earn(&credit, 3 * TICKS_PER_SECOND, RATE, true);
    frame_credit_spend(&credit, false);
    assert_int_equal(frame_credit_ticks_to_wait(credit, RATE), PERIOD_TICKS / 2);
}

TEST(test_an_urgent_frame_is_owed_for_only_under_a_cap)
{
    FrameCredit uncapped = {0};
    FrameCredit capped = {0};

    assert_true(frame_credit_is_due(capped, true));
    assert_false(frame_credit_is_due(capped, false));
    frame_credit_spend(&uncapped, false);
    frame_credit_spend(&capped, true);
    assert_true(frame_credit_is_due(uncapped, true));
    assert_false(frame_credit_is_due(capped, true));
    assert_int_equal(frame_credit_ticks_to_wait(uncapped, RATE), PERIOD_TICKS);
    assert_int_equal(frame_credit_ticks_to_wait(capped, RATE), 2 * PERIOD_TICKS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_frames_come_at_any_rate_that_is_asked_for),
        cmocka_unit_test(test_a_busy_host_keeps_its_rate_although_every_frame_is_late),
        cmocka_unit_test(test_a_long_wait_is_not_followed_by_a_burst_of_frames),
        cmocka_unit_test(test_an_urgent_frame_is_owed_for_only_under_a_cap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

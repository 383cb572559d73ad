#include "support/check.h"
#include "term/quality.h"

static Quality quality;
static Time now;

/* Returns how often the look changed. */
static int run_for(int seconds, float kilobits_per_second, int scale)
{
    static Link link;
    int changes = 0;

    link.time_per_byte = 8000 / kilobits_per_second;
    for (const Time end = now + seconds * SECOND; now < end; now += 100 * MILLISECOND) {
        const bool before = quality.is_reduced;
        quality_update(&quality, &link, scale, now);
        changes += quality.is_reduced != before;
    }
    return changes;
}

TEST(test_a_slow_link_steps_down_once_and_a_fast_one_never)
{
    quality = (Quality){0};
    assert_int_equal(run_for(600, 10000, 2), 0);
    assert_int_equal(run_for(600, 400, 1), 0);
    assert_int_equal(run_for(600, 56, 1), 1);
    assert_int_equal(run_for(600, 400, 1), 0);
    assert_int_equal(run_for(20, 10000, 1), 1);
    assert_int_equal(run_for(1, 400, 2), 1);
}

TEST(test_a_link_that_comes_and_goes_settles)
{
    int changes = 0;

    quality = (Quality){0};
    for (int i = 0; i < 100; i++)
        changes += run_for(5, 56, 1) + run_for(40, 10000, 1);
    assert_in_range(changes, 1, 5);
    assert_true(quality.is_reduced);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_slow_link_steps_down_once_and_a_fast_one_never),
        cmocka_unit_test(test_a_link_that_comes_and_goes_settles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "support/check.h"
#include "world/geometry.h"

TEST(test_sine_agrees_with_libm)
{
    for (int tenth = -7200; tenth <= 7200; tenth++)
        assert_near(sine_degrees((float)tenth / 10), sin(tenth * M_PI / 1800), 1e-5);
}

TEST(test_a_row_counts_as_two_columns)
{
    const Vec2 diagonal = vec_heading(45, 10);
    assert_near(diagonal.x, -2 * diagonal.y, 1e-4);
    assert_near(vec_length(diagonal), 10, 1e-3);
    assert_near(vec_turned((Vec2){2, 0}, 90).y, 1, 1e-4);
}

TEST(test_the_zero_vector_keeps_its_length)
{
    assert_near(vec_length(vec_resized((Vec2){0, 0}, 5)), 0, 0);
}

TEST(test_negative_coordinates_round_down_to_their_cell)
{
    assert_int_equal(cell_of(-0.25f), -1);
    assert_int_equal(cell_of(-1), -1);
    assert_int_equal(cell_of(0.99f), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_sine_agrees_with_libm),
        cmocka_unit_test(test_a_row_counts_as_two_columns),
        cmocka_unit_test(test_the_zero_vector_keeps_its_length),
        cmocka_unit_test(test_negative_coordinates_round_down_to_their_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include <float.h>

#include "base/basics.h"
#include "support/check.h"
#include "world/collision.h"

#define SKIN (1.0f / 1024)

static Box tile(float column, float row)
{
    return box_at((Vec2){column, row}, (Vec2){1, 1});
}

static void expect_hit(Hit hit, double time, double normal_x, double normal_y)
{
    assert_true(hit.hit && !hit.started_inside);
    assert_near(hit.time, time, 1e-6);
    assert_near(hit.normal.x, normal_x, 1e-6);
    assert_near(hit.normal.y, normal_y, 1e-6);
}

static void expect_miss(Hit hit)
{
    assert_false(hit.hit || hit.started_inside);
    assert_true(hit.time == 1 && hit.normal.x == 0 && hit.normal.y == 0);
}

static void expect_inside(Hit hit, float normal_x, float normal_y)
{
    assert_true(hit.hit && hit.started_inside);
    assert_true(hit.time == 0 && hit.normal.x == normal_x && hit.normal.y == normal_y);
}

TEST(test_boxes_that_touch_do_not_overlap)
{
    for (int row = -1; row <= 1; row++)
        for (int column = -1; column <= 1; column++)
            assert_int_equal(box_overlaps(tile((float)column, (float)row), tile(0, 0)),
                             row == 0 && column == 0);
    assert_true(box_overlaps(tile(1 - SKIN, SKIN - 1), tile(0, 0)));
}

TEST(test_a_box_without_area_overlaps_nothing)
{
    assert_false(box_overlaps((Box){{0.5f, -1}, {0.5f, 2}}, tile(0, 0)));
    assert_false(box_overlaps(tile(0, 0), (Box){{0.5f, 0.5f}, {0.5f, 0.5f}}));
}

TEST(test_a_circle_reaches_half_as_many_rows_as_columns)
{
    assert_false(circle_overlaps((Circle){{-2, 0.5f}, 2}, tile(0, 0)));
    assert_true(circle_overlaps((Circle){{SKIN - 2, 0.5f}, 2}, tile(0, 0)));
    assert_false(circle_overlaps((Circle){{0.5f, -1}, 2}, tile(0, 0)));
    assert_true(circle_overlaps((Circle){{0.5f, SKIN - 1}, 2}, tile(0, 0)));
}

TEST(test_a_circle_is_round_at_a_corner)
{
    assert_false(circle_overlaps((Circle){{-3, -2}, 5}, tile(0, 0)));
    assert_true(circle_overlaps((Circle){{-3, -2}, 5 + SKIN}, tile(0, 0)));
    expect_hit(sweep_circle((Circle){{-7, -2}, 5}, (Vec2){8, 0}, tile(0, 0)), 0.5, -0.6, -0.8);
    expect_miss(sweep_circle((Circle){{-7, -2}, 5}, (Vec2){3.5f, 0}, tile(0, 0)));
}

TEST(test_time_is_the_fraction_travelled_to_each_face)
{
    const Vec2 sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const Vec2 side = sides[i];
        const Vec2 motion = vec_scale(side, -8);
        const Box box = tile(3 * side.x, 3 * side.y);
        const Circle circle = {{0.5f + 3.5f * side.x, 0.5f + 3 * side.y}, 1};
        expect_hit(sweep_box(box, motion, tile(0, 0)), 0.25, side.x, side.y);
        expect_hit(sweep_circle(circle, motion, tile(0, 0)), 0.25, side.x, side.y);
    }
}

TEST(test_only_pushing_into_a_touched_face_is_a_hit)
{
    const Circle ball = {{0.5f, -0.5f}, 1};
    const Vec2 harmless[] = {{3, 0}, {-3, 0}, {0, -1}, {1, -1}};
    for (size_t i = 0; i < COUNT_OF(harmless); i++) {
        expect_miss(sweep_box(tile(0, -1), harmless[i], tile(0, 0)));
        expect_miss(sweep_circle(ball, harmless[i], tile(0, 0)));
    }
    expect_hit(sweep_box(tile(0, -1), (Vec2){3, 1}, tile(0, 0)), 0, 0, -1);
    expect_hit(sweep_circle(ball, (Vec2){3, 1}, tile(0, 0)), 0, 0, -1);
}

TEST(test_a_motion_that_ends_touching_is_a_miss)
{
    expect_miss(sweep_box(tile(-3, 0), (Vec2){2, 0}, tile(0, 0)));
    expect_miss(sweep_circle((Circle){{-3, 0.5f}, 1}, (Vec2){2, 0}, tile(0, 0)));
}

TEST(test_a_mover_that_starts_inside_gets_the_shortest_way_out)
{
    expect_inside(sweep_box(tile(0.75f, 0), (Vec2){9, 0}, tile(0, 0)), 1, 0);
    expect_inside(sweep_box(tile(0, -0.75f), (Vec2){0, 0}, tile(0, 0)), 0, -1);
    expect_inside(sweep_circle((Circle){{-0.5f, 0.5f}, 1}, (Vec2){-9, 0}, tile(0, 0)), -1, 0);
    expect_inside(sweep_circle((Circle){{0.5f, 0.875f}, 1}, (Vec2){0, 0}, tile(0, 0)), 0, 1);
}

TEST(test_a_fast_mover_hits_a_thin_wall)
{
    const Box wall = {{50, -5}, {50 + SKIN, 5}};
    expect_hit(sweep_box(tile(0, 0), (Vec2){100, 1}, wall), 0.49, -1, 0);
    expect_hit(sweep_circle((Circle){{0, 0}, 1}, (Vec2){100, 1}, wall), 0.49, -1, 0);
}

TEST(test_a_long_diagonal_is_swept_as_a_diagonal)
{
    const Vec2 motion = {20, 20};
    const Circle ball = {{0.5f, 0.5f}, 0.5f};
    assert_true(sweep_box(tile(0, 0), motion, tile(10, 10)).hit);
    assert_true(sweep_circle(ball, motion, tile(10, 10)).hit);
    expect_miss(sweep_box(tile(0, 0), motion, tile(20, 0)));
    expect_miss(sweep_circle(ball, motion, tile(0, 20)));
}

TEST(test_sliding_over_a_tiled_floor_meets_no_seam)
{
    for (int column = 0; column < 10; column++) {
        const Box floor = tile((float)column, 0);
        expect_miss(sweep_box(tile(-2, -1), (Vec2){14, 0}, floor));
        expect_miss(sweep_circle((Circle){{-2, -0.5f}, 1}, (Vec2){14, 0}, floor));
    }
}

TEST(test_the_skin_keeps_a_body_off_a_wall_even_in_the_last_column)
{
    const Box wall = tile(4095, 0);
    const Box body = {{4094, 0}, {wall.min.x - SKIN, 1}};
    const Circle ball = {{wall.min.x - 0.5f - SKIN, 0.5f}, 0.5f};
    assert_false(box_overlaps(body, wall) || circle_overlaps(ball, wall));
    expect_hit(sweep_box(body, (Vec2){1, 0}, wall), SKIN, -1, 0);
    expect_hit(sweep_circle(ball, (Vec2){1, 0}, wall), SKIN, -1, 0);
}

TEST(test_an_exact_fit_passes_through_its_gap)
{
    for (int side = -1; side <= 1; side += 2) {
        const Box jamb = tile((float)side, 0);
        expect_miss(sweep_box(tile(0, -3), (Vec2){0, 6}, jamb));
        expect_miss(sweep_circle((Circle){{0.5f, -3}, 0.5f}, (Vec2){0, 6}, jamb));
    }
}

TEST(test_an_exact_corner_counts_as_the_horizontal_face)
{
    expect_hit(sweep_box(tile(-2, -2), (Vec2){2, 2}, tile(0, 0)), 0.5, 0, -1);
    expect_hit(sweep_box(tile(2, 2), (Vec2){-2, -2}, tile(0, 0)), 0.5, 0, 1);
    expect_hit(sweep_box(tile(1, -1), (Vec2){-5, 1}, tile(0, 0)), 0, 0, -1);
}

TEST(test_nothing_slips_between_diagonal_tiles)
{
    const Vec2 motion = {2, 2};
    const Box speck = box_around((Vec2){-1, -1}, (Vec2){SKIN, SKIN});
    const Circle dot = {{-1, -1}, SKIN};
    assert_true(sweep_box(speck, motion, tile(0, -1)).hit);
    assert_true(sweep_box(speck, motion, tile(-1, 0)).hit);
    assert_true(sweep_circle(dot, motion, tile(0, -1)).hit);
    assert_true(sweep_circle(dot, motion, tile(-1, 0)).hit);
}

TEST(test_two_bricks_met_at_once_give_the_very_same_time)
{
    const Circle ball = {{1, 3.3f}, 0.45f};
    const Vec2 up = {0, -7.7f};
    const Hit left = sweep_circle(ball, up, tile(0, 0));
    const Hit right = sweep_circle(ball, up, tile(1, 0));
    expect_hit(left, (3.3 - 1 - 0.225) / 7.7, 0, 1);
    assert_true(right.time == left.time && right.normal.y == 1);
}

TEST(test_zero_and_tiny_motions_give_plain_answers)
{
    const float tiny[] = {0.0f, -0.0f, FLT_TRUE_MIN, FLT_MIN, 1e-20f};
    for (size_t i = 0; i < COUNT_OF(tiny); i++) {
        const Vec2 motion = {tiny[i], -tiny[i]};
        const Hit box = sweep_box(tile(-1, 0), motion, tile(0, 0));
        const Hit circle = sweep_circle((Circle){{-1, 0.5f}, 1}, motion, tile(0, 0));
        expect_miss(sweep_box(tile(-3, 0), motion, tile(0, 0)));
        expect_miss(sweep_circle((Circle){{-3, 4}, 1}, motion, tile(0, 0)));
        if (tiny[i] > 0) {
            expect_hit(box, 0, -1, 0);
            expect_hit(circle, 0, -1, 0);
        } else {
            expect_miss(box);
            expect_miss(circle);
        }
    }
}

TEST(test_a_time_of_zero_is_never_negative_zero)
{
    assert_false(signbit(sweep_box(tile(1, 0), (Vec2){-1, 0}, tile(0, 0)).time));
    assert_false(signbit(sweep_circle((Circle){{2, 0.5f}, 1}, (Vec2){-1, 0}, tile(0, 0)).time));
}

TEST(test_a_moving_paddle_hits_only_what_it_gains_on)
{
    const Circle ball = {{2.5f, 0.5f}, 0.5f};
    const Vec2 ball_motion = {3, 0};
    expect_miss(sweep_circle(ball, vec_sub(ball_motion, (Vec2){2, 0}), tile(0, 0)));
    expect_hit(sweep_circle(ball, vec_sub(ball_motion, (Vec2){5, 0}), tile(0, 0)), 0.5, 1, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_boxes_that_touch_do_not_overlap),
        cmocka_unit_test(test_a_box_without_area_overlaps_nothing),
        cmocka_unit_test(test_a_circle_reaches_half_as_many_rows_as_columns),
        cmocka_unit_test(test_a_circle_is_round_at_a_corner),
        cmocka_unit_test(test_time_is_the_fraction_travelled_to_each_face),
        cmocka_unit_test(test_only_pushing_into_a_touched_face_is_a_hit),
        cmocka_unit_test(test_a_motion_that_ends_touching_is_a_miss),
        cmocka_unit_test(test_a_mover_that_starts_inside_gets_the_shortest_way_out),
        cmocka_unit_test(test_a_fast_mover_hits_a_thin_wall),
        cmocka_unit_test(test_a_long_diagonal_is_swept_as_a_diagonal),
        cmocka_unit_test(test_sliding_over_a_tiled_floor_meets_no_seam),
        cmocka_unit_test(test_the_skin_keeps_a_body_off_a_wall_even_in_the_last_column),
        cmocka_unit_test(test_an_exact_fit_passes_through_its_gap),
        cmocka_unit_test(test_an_exact_corner_counts_as_the_horizontal_face),
        cmocka_unit_test(test_nothing_slips_between_diagonal_tiles),
        cmocka_unit_test(test_two_bricks_met_at_once_give_the_very_same_time),
        cmocka_unit_test(test_zero_and_tiny_motions_give_plain_answers),
        cmocka_unit_test(test_a_time_of_zero_is_never_negative_zero),
        cmocka_unit_test(test_a_moving_paddle_hits_only_what_it_gains_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

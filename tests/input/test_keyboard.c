/* The keyboard model's rules. test_controls.c checks the resulting motion in each game. */
#include "input/keyboard.h"
#include "support/check.h"

static const Controls RUNNER = {.jumps = true, .glide_percent = 100};

static Keyboard hold_scheme(void)
{
    return keyboard_new(RUNNER, SCHEME_HOLD, (KeyRepeat){30, 2});
}

/* Runs the ticks, and returns the input of the last one. */
static Input after_ticks(Keyboard *keyboard, int ticks)
{
    Input input = {0};
    while (ticks-- > 0)
        input = keyboard_tick(keyboard);
    return input;
}

static Input type_and_wait(Keyboard *keyboard, Button button, int ticks)
{
    keyboard_stroke(keyboard, button, STROKE_TYPED);
    return after_ticks(keyboard, ticks);
}

static void hold_right(Keyboard *keyboard, int delay, int interval)
{
    type_and_wait(keyboard, BUTTON_RIGHT, delay);
    for (int i = 0; i < 8; i++)
        type_and_wait(keyboard, BUTTON_RIGHT, interval);
}

TEST(test_a_press_from_rest_is_urgent_and_a_repeat_is_not)
{
    Keyboard keyboard = hold_scheme();
    assert_true(keyboard_stroke(&keyboard, BUTTON_LEFT, STROKE_TYPED));
    assert_int_equal(keyboard_tick(&keyboard).x.pace, PACE_STEP);
    hold_right(&keyboard, 30, 2);
    assert_false(keyboard_stroke(&keyboard, BUTTON_RIGHT, STROKE_TYPED));
}

TEST(test_the_delay_and_rate_are_learned_even_when_longer_than_believed)
{
    Keyboard keyboard = keyboard_new(RUNNER, SCHEME_HOLD, (KeyRepeat){15, 2});
    hold_right(&keyboard, 40, 5);
    assert_int_equal(keyboard.repeat.delay, 40);
    assert_int_equal(keyboard.repeat.interval, 5);
}

TEST(test_quick_tapping_is_not_learned_as_auto_repeat)
{
    Keyboard keyboard = hold_scheme();
    hold_right(&keyboard, 15, 8);
    assert_int_equal(keyboard.repeat.delay, 30);
}

static Keyboard after_a_death_with_right_held(void)
{
    Keyboard keyboard = hold_scheme();

    hold_right(&keyboard, 30, 2);
    keyboard_observe(&keyboard, (Footing){0}, true);
    for (int i = 0; i < 8; i++)
        assert_int_equal(type_and_wait(&keyboard, BUTTON_RIGHT, 2).x.direction, 0);
    return keyboard;
}

TEST(test_quick_tapping_or_a_jump_frees_a_key_that_was_held_through_a_death)
{
    Keyboard keyboard = after_a_death_with_right_held();

    type_and_wait(&keyboard, BUTTON_RIGHT, 8);
    assert_int_equal(type_and_wait(&keyboard, BUTTON_RIGHT, 1).x.direction, 1);

    keyboard = after_a_death_with_right_held();
    type_and_wait(&keyboard, BUTTON_ACTION, 1);
    assert_int_equal(type_and_wait(&keyboard, BUTTON_RIGHT, 1).x.direction, 1);
}

TEST(test_a_second_tap_runs_briefly_and_may_be_a_hold)
{
    Keyboard keyboard = hold_scheme();
    type_and_wait(&keyboard, BUTTON_RIGHT, 12);
    assert_int_equal(type_and_wait(&keyboard, BUTTON_RIGHT, 5).x.pace, PACE_COAST);
    assert_true(axis_is_assumed(after_ticks(&keyboard, 20).x));
    assert_int_equal(after_ticks(&keyboard, 20).x.pace, PACE_REST);
}

TEST(test_the_opposite_key_is_a_fresh_press)
{
    Keyboard keyboard = hold_scheme();
    hold_right(&keyboard, 30, 2);
    const Input input = type_and_wait(&keyboard, BUTTON_LEFT, 1);
    assert_true(input.x.direction == -1 && input.x.pace == PACE_STEP);
}

TEST(test_a_jump_keeps_the_run_and_down_ends_both)
{
    Keyboard keyboard = hold_scheme();
    hold_right(&keyboard, 30, 2);
    assert_true(type_and_wait(&keyboard, BUTTON_ACTION, 1).action);

    Input input = after_ticks(&keyboard, 100);
    assert_true(input.x.pace == PACE_COAST && input.x.direction == 1);
    assert_true(input.action_held && !input.action);
    input = type_and_wait(&keyboard, BUTTON_DOWN, 1);
    assert_true(input.x.pace == PACE_REST && !input.action_held);
}

TEST(test_pressing_the_same_way_in_a_jump_loses_no_speed)
{
    Keyboard keyboard = hold_scheme();
    type_and_wait(&keyboard, BUTTON_RIGHT, 3);
    type_and_wait(&keyboard, BUTTON_ACTION, 10);
    assert_int_equal(type_and_wait(&keyboard, BUTTON_RIGHT, 1).x.pace, PACE_COAST);
    assert_int_equal(after_ticks(&keyboard, 28).x.pace, PACE_COAST);
    assert_int_equal(after_ticks(&keyboard, 10).x.pace, PACE_REST);
}

TEST(test_a_jump_from_rest_goes_straight_up)
{
    Keyboard keyboard = hold_scheme();
    type_and_wait(&keyboard, BUTTON_RIGHT, 40);
    assert_int_equal(type_and_wait(&keyboard, BUTTON_ACTION, 1).x.pace, PACE_REST);
}

TEST(test_down_stops_steering_without_moving_down)
{
    Keyboard keyboard = keyboard_new(RUNNER, SCHEME_STEER, (KeyRepeat){0});
    assert_int_equal(type_and_wait(&keyboard, BUTTON_LEFT, 2).x.pace, PACE_RUN);
    assert_int_equal(after_ticks(&keyboard, 500).x.pace, PACE_COAST);

    const Input input = type_and_wait(&keyboard, BUTTON_DOWN, 1);
    assert_true(input.x.pace == PACE_REST && input.y.pace == PACE_REST);
}

TEST(test_with_key_up_keys_combine_and_end_within_a_tick)
{
    Keyboard keyboard = hold_scheme();
    keyboard_stroke(&keyboard, BUTTON_RIGHT, STROKE_DOWN);
    keyboard_stroke(&keyboard, BUTTON_UP, STROKE_DOWN);
    keyboard_stroke(&keyboard, BUTTON_ACTION, STROKE_DOWN);
    Input input = after_ticks(&keyboard, 200);
    assert_true(input.x.pace == PACE_RUN && input.y.direction == -1 && input.action_held);

    keyboard_stroke(&keyboard, BUTTON_RIGHT, STROKE_UP);
    keyboard_stroke(&keyboard, BUTTON_ACTION, STROKE_UP);
    input = keyboard_tick(&keyboard);
    assert_true(input.x.pace == PACE_REST && input.y.pace == PACE_RUN && !input.action_held);
}

TEST(test_repeated_nudges_are_no_faster_than_running)
{
    Keyboard keyboard = hold_scheme();
    float cells = 0;
    for (int tick = 0; tick < 60; tick++) {
        keyboard_stroke(&keyboard, BUTTON_RIGHT, STROKE_NUDGE);
        cells += axis_travel(keyboard_tick(&keyboard).x, 100);
    }
    assert_near(cells, 15, 0);
}

TEST(test_the_mouse_points_until_a_direction_key)
{
    Keyboard keyboard = keyboard_new((Controls){.pointer = true}, SCHEME_HOLD, (KeyRepeat){0});
    assert_true(keyboard_point(&keyboard, 500, -3));

    const Input input = after_ticks(&keyboard, 100);
    assert_true(input.pointing && input.pointer_x == 57 && input.pointer_y == 0);
    assert_int_equal(input_pack(input_unpack(input_pack(input))), input_pack(input));
    assert_false(type_and_wait(&keyboard, BUTTON_LEFT, 1).pointing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_press_from_rest_is_urgent_and_a_repeat_is_not),
        cmocka_unit_test(test_the_delay_and_rate_are_learned_even_when_longer_than_believed),
        cmocka_unit_test(test_quick_tapping_is_not_learned_as_auto_repeat),
        cmocka_unit_test(test_quick_tapping_or_a_jump_frees_a_key_that_was_held_through_a_death),
        cmocka_unit_test(test_a_second_tap_runs_briefly_and_may_be_a_hold),
        cmocka_unit_test(test_the_opposite_key_is_a_fresh_press),
        cmocka_unit_test(test_a_jump_keeps_the_run_and_down_ends_both),
        cmocka_unit_test(test_pressing_the_same_way_in_a_jump_loses_no_speed),
        cmocka_unit_test(test_a_jump_from_rest_goes_straight_up),
        cmocka_unit_test(test_down_stops_steering_without_moving_down),
        cmocka_unit_test(test_with_key_up_keys_combine_and_end_within_a_tick),
        cmocka_unit_test(test_repeated_nudges_are_no_faster_than_running),
        cmocka_unit_test(test_the_mouse_points_until_a_direction_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

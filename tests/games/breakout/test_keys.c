/* The paddle on a terminal without key-up. */
#include <stdio.h>

#include "breakout_rig.h"

/* The hardest case that a shipped wall may be: only 8 free rows above the paddle. */
#define LOW_WALL                                                                                   \
    "speed = 40\npaddle = 7\nbricks:\n"                                                            \
    "d\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\nE\n"

enum { REACTION_TICKS = 15, REPEAT_TICKS = 2, LONGEST_HOLD_TICKS = 110 };

/* Repeat delays of 500 and 660 ms, and 660 ms before the keyboard model has learned it. */
static const struct {
    int delay;
    KeyRepeat known;
} KEYBOARDS[] = {{30, {30, REPEAT_TICKS}}, {40, {40, REPEAT_TICKS}}, {40, {0, 0}}};

static bool arrives(int ticks_held, int delay)
{
    return ticks_held == 0 || (ticks_held >= delay && (ticks_held - delay) % REPEAT_TICKS == 0);
}

static bool is_caught_by_holding(const Play *from, Button button, int delay, int hold_ticks)
{
    Play *play = play_clone(from);
    require(play, "out of memory");
    const BreakoutState *state = (const BreakoutState *)play->state;
    const int catches = state->catches;

    for (int held = -REACTION_TICKS; state->catches == catches && state->hits_taken == 0; held++) {
        if (held >= 0 && held < hold_ticks && arrives(held, delay))
            keyboard_stroke(&play->keyboard, button, STROKE_TYPED);
        play_tick(play);
    }
    const bool caught = state->hits_taken == 0;
    free(play);
    return caught;
}

/* Tries doing nothing, a tap, and holding either key for various times. */
static bool can_be_caught(const Play *play, int delay)
{
    for (int hold = 0; hold < LONGEST_HOLD_TICKS;
         hold = hold == 1 ? delay + 1 : hold + 1 + hold / 30)
        if (is_caught_by_holding(play, BUTTON_LEFT, delay, hold) ||
            is_caught_by_holding(play, BUTTON_RIGHT, delay, hold))
            return true;
    return false;
}

/* Tries balls that leave the wall at top speed, with the fast bonus and the shortest paddle. */
static int count_balls_out_of_reach(const char *level, size_t keyboard)
{
    const BreakoutRig rig = breakout_rig_open(level);
    int missed = 0;

    rig.play->keyboard.repeat = KEYBOARDS[keyboard].known;
    rig.state->catches = 100;
    rig.state->bonus_ticks[BONUS_FAST] = 1000;
    for (int column = 3; column < FIELD_COLUMNS; column += 17) {
        for (int x = 1; x < FIELD_COLUMNS; x += 7) {
            for (int degrees = 112; degrees <= 248; degrees += 34) {
                rig.state->paddle.column = column;
                breakout_rig_place_ball(rig, (float)x, 13.23f, (float)degrees);
                missed += !can_be_caught(rig.play, KEYBOARDS[keyboard].delay);
            }
        }
    }
    return missed;
}

TEST(test_on_normal_a_held_key_reaches_any_single_ball_in_time)
{
    for (size_t i = 0; i < COUNT_OF(KEYBOARDS); i++)
        assert_int_equal(count_balls_out_of_reach(LOW_WALL, i), 0);
}

TEST(test_without_assists_a_held_key_misses_far_balls)
{
    assert_true(count_balls_out_of_reach("help = no\n" LOW_WALL, 0) > 50);
}

static float speed_of_a_far_ball(BreakoutRig rig)
{
    breakout_rig_place_ball(rig, 2, 13.23f, 180);
    breakout_rig_run(rig, 2);
    return breakout_rig_speed(rig);
}

TEST(test_no_ball_slows_down_for_the_mouse_or_for_a_key_that_reports_its_release)
{
    const BreakoutRig rig = breakout_rig_open(LOW_WALL);

    breakout_rig_point(rig, 40);
    assert_near(speed_of_a_far_ball(rig), 40, 0);

    breakout_rig_press(rig, BUTTON_RIGHT);
    breakout_rig_run(rig, TICKS_PER_SECOND / 4);
    assert_true(speed_of_a_far_ball(rig) < 20);

    keyboard_release_all(&rig.play->keyboard);
    breakout_rig_run(rig, 1);
    keyboard_stroke(&rig.play->keyboard, BUTTON_RIGHT, STROKE_DOWN);
    breakout_rig_run(rig, 2);
    assert_near(speed_of_a_far_ball(rig), 40, 0);
}

TEST(test_a_tap_shows_at_once_and_moves_the_shortest_paddle_its_own_length_at_most)
{
    for (size_t i = 0; i < COUNT_OF(KEYBOARDS); i++) {
        const BreakoutRig rig = breakout_rig_open(LOW_WALL);

        rig.play->keyboard.repeat = KEYBOARDS[i].known;
        breakout_rig_press(rig, BUTTON_LEFT);
        assert_int_equal(rig.state->paddle.column, 28);
        breakout_rig_run(rig, 2 * TICKS_PER_SECOND);
        assert_in_range(29 - rig.state->paddle.column, 2, PADDLE_MIN_LENGTH);
    }
}

TEST(test_a_held_key_never_leaves_the_paddle_still_for_150_ms_and_runs_it_at_60_columns_a_second)
{
    for (size_t i = 0; i < COUNT_OF(KEYBOARDS); i++) {
        const BreakoutRig rig = breakout_rig_open(LOW_WALL);
        const int delay = KEYBOARDS[i].delay;

        rig.play->keyboard.repeat = KEYBOARDS[i].known;
        rig.state->paddle.column = 3;
        for (int held = 0; held < delay + 30; held++) {
            if (arrives(held, delay))
                keyboard_stroke(&rig.play->keyboard, BUTTON_RIGHT, STROKE_TYPED);
            breakout_rig_run(rig, 1);
            assert_in_range(rig.state->paddle.still_ticks, 0, held < delay ? 8 : 0);
        }
    }
}

/* Starts with the paddle at the left side, and a slow ball that will land at `x`. */
static BreakoutRig open_with_slow_ball(const char *paddle, float x)
{
    char level[80];

    snprintf(level, sizeof level, "speed = 4\npaddle = %s\n" FAR_BRICK, paddle);
    const BreakoutRig rig = breakout_rig_open(level);
    rig.state->paddle.column = rig.state->paddle.length / 2;
    breakout_rig_place_ball(rig, x, 2, 180);
    return rig;
}

static int ticks_under_the_ball(BreakoutRig rig, Stroke stroke)
{
    const Paddle *paddle = &rig.state->paddle;
    int under = 0;

    for (int held = 0; held < 3 * TICKS_PER_SECOND; held++) {
        if (arrives(held, 30))
            keyboard_stroke(&rig.play->keyboard, BUTTON_RIGHT, stroke);
        breakout_rig_run(rig, 1);
        under += abs(paddle->column - 35) <= paddle->length / 2;
        assert_true(paddle->still_ticks <= 8 || paddle->column > 50);
    }
    return under;
}

TEST(test_a_held_key_brakes_under_the_ball_unless_it_reports_its_release)
{
    assert_in_range(ticks_under_the_ball(open_with_slow_ball("11", 35.5f), STROKE_TYPED), 45, 66);
    assert_int_equal(ticks_under_the_ball(open_with_slow_ball("11", 35.5f), STROKE_DOWN), 11);
}

static int columns_of_a_tap(BreakoutRig rig, KeyRepeat known)
{
    const int before = rig.state->paddle.column;

    rig.play->keyboard.repeat = known;
    breakout_rig_press(rig, BUTTON_RIGHT);
    breakout_rig_run(rig, TICKS_PER_SECOND);
    return rig.state->paddle.column - before;
}

TEST(test_a_tap_toward_the_ball_goes_farther_but_never_past_the_paddles_length)
{
    for (size_t i = 0; i < COUNT_OF(KEYBOARDS); i++) {
        const KeyRepeat known = KEYBOARDS[i].known;
        assert_in_range(columns_of_a_tap(open_with_slow_ball("11", 50), known), 10, 11);
        assert_in_range(columns_of_a_tap(open_with_slow_ball("7", 50), known), 6, 7);
        assert_in_range(columns_of_a_tap(open_with_slow_ball("11", 1), known), 6, 7);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_on_normal_a_held_key_reaches_any_single_ball_in_time),
        cmocka_unit_test(test_without_assists_a_held_key_misses_far_balls),
        cmocka_unit_test(
            test_no_ball_slows_down_for_the_mouse_or_for_a_key_that_reports_its_release),
        cmocka_unit_test(
            test_a_tap_shows_at_once_and_moves_the_shortest_paddle_its_own_length_at_most),
        cmocka_unit_test(
            test_a_held_key_never_leaves_the_paddle_still_for_150_ms_and_runs_it_at_60_columns_a_second),
        cmocka_unit_test(test_a_held_key_brakes_under_the_ball_unless_it_reports_its_release),
        cmocka_unit_test(test_a_tap_toward_the_ball_goes_farther_but_never_past_the_paddles_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What a newcomer's habits do on a terminal without key-up. */
#include <stdlib.h>

#include "games/shooter/shooter_rig.h"

static void type(Rig rig, Button button, int ticks)
{
    keyboard_stroke(&rig.play->keyboard, button, STROKE_TYPED);
    for (int i = 0; i < ticks; i++)
        play_tick(rig.play);
}

static int column(Rig rig)
{
    return cell_of(rig.state->ship.position.x) - SHIP_START_COLUMN;
}

static int row(Rig rig)
{
    return cell_of(rig.state->ship.position.y) - SHIP_START_ROW;
}

static int bombs(Rig rig)
{
    return rig.state->carry.gear[SHIP_GEAR_BOMBS];
}

TEST(test_space_is_harmless_and_the_second_action_is_the_bomb)
{
    const Rig rig = shooter_rig(QUIET);

    shooter_rig_bullet(rig, 9, -9);
    type(rig, BUTTON_ACTION, 5);
    assert_int_equal(bombs(rig), SHIP_START_BOMBS);
    type(rig, BUTTON_SECOND, 5);
    assert_int_equal(bombs(rig), SHIP_START_BOMBS - 1);
}

TEST(test_the_ship_carries_on_briefly_after_space)
{
    const Rig rig = shooter_rig(QUIET);

    type(rig, BUTTON_LEFT, 30);
    type(rig, BUTTON_LEFT, 2);
    type(rig, BUTTON_LEFT, 2);
    const int before = column(rig);
    for (int tap = 0; tap < 20; tap++)
        type(rig, BUTTON_ACTION, 10);
    assert_in_range(before - column(rig), 10, 13);
}

TEST(test_a_diagonal_key_or_two_arrows_together_move_on_both_axes)
{
    Rig rig = shooter_rig(QUIET);

    type(rig, BUTTON_UP_LEFT, 60);
    assert_true(column(rig) == -4 && row(rig) == -2);
    rig = shooter_rig(QUIET);
    type(rig, BUTTON_RIGHT, 2);
    type(rig, BUTTON_UP, 60);
    assert_true(column(rig) == 4 && row(rig) == -2);
}

TEST(test_a_tap_is_as_short_as_the_repeat_delay_allows)
{
    static const int DELAYS_AND_CELLS[][2] = {{15, 2}, {24, 3}, {30, 4}, {40, 5}};

    for (size_t i = 0; i < COUNT_OF(DELAYS_AND_CELLS); i++) {
        const Rig rig = shooter_rig(QUIET);
        rig.play->keyboard.repeat.delay = DELAYS_AND_CELLS[i][0];
        type(rig, BUTTON_RIGHT, 60);
        assert_int_equal(column(rig), DELAYS_AND_CELLS[i][1]);
    }
}

TEST(test_in_the_step_scheme_a_tap_is_one_cell)
{
    const Rig rig = shooter_rig(QUIET);

    rig.play->keyboard.scheme = SCHEME_STEP;
    type(rig, BUTTON_RIGHT, 60);
    assert_int_equal(column(rig), 1);
}

TEST(test_a_tap_does_not_end_in_or_beside_a_bullets_path)
{
    const Rig rig = shooter_rig(QUIET);

    shooter_rig_bullet(rig, 4, -4);
    rig.state->bullets[0].velocity.y = 0.1f;
    type(rig, BUTTON_RIGHT, 60);
    assert_true(abs(column(rig) - 4) > 1 && rig.state->hits_taken == 0);
}

/* A row of bullets that falls on the ship, except in these columns. */
static void drop_curtain(Rig rig, int rows_above, int gap_from, int gap_to)
{
    for (int x = -20; x <= 20; x++) {
        if (x >= gap_from && x <= gap_to)
            continue;
        shooter_rig_bullet(rig, x, -rows_above);
        rig.state->bullets[rig.state->bullet_count - 1].velocity.y = 0.15f;
    }
}

TEST(test_a_press_ends_in_a_gap_whether_it_is_near_or_far)
{
    for (int gap = 1; gap <= 9; gap++) {
        const Rig rig = shooter_rig(QUIET);
        drop_curtain(rig, 4, gap, gap);
        type(rig, BUTTON_RIGHT, 34);
        require(rig.state->hits_taken == 0, "missed the gap at %d", gap);
    }
}

TEST(test_a_gap_is_not_found_without_a_key_or_against_it)
{
    for (int presses = 0; presses <= 1; presses++) {
        const Rig rig = shooter_rig(QUIET);
        drop_curtain(rig, 4, 1, 5);
        type(rig, presses ? BUTTON_LEFT : BUTTON_ACTION, 60);
        assert_true(rig.state->hits_taken == 1 && column(rig) <= 0 && row(rig) == 0);
        assert_true(presses || column(rig) == 0);
    }
}

TEST(test_a_bot_gets_no_help_to_find_a_gap)
{
    const Rig rig = shooter_rig(QUIET);

    rig.play->unaided = true;
    drop_curtain(rig, 4, 7, 9);
    type(rig, BUTTON_RIGHT, 60);
    assert_int_equal(rig.state->hits_taken, 1);
}

TEST(test_an_arrow_that_a_second_one_silenced_goes_on_only_out_of_danger)
{
    for (int danger = 0; danger <= 1; danger++) {
        const Rig rig = shooter_rig(QUIET);
        type(rig, BUTTON_RIGHT, 6);
        if (danger)
            drop_curtain(rig, 4, 4, 8);
        type(rig, BUTTON_DOWN, 60);
        assert_int_equal(rig.state->hits_taken, 0);
        assert_true(danger ? column(rig) >= 5 : column(rig) == 1);
    }
}

TEST(test_a_press_steps_into_a_bullet_from_rest_but_not_from_a_guess)
{
    for (int guessing = 0; guessing <= 1; guessing++) {
        const Rig rig = shooter_rig(QUIET);
        type(rig, BUTTON_RIGHT, guessing ? 10 : 60);
        shooter_rig_bullet(rig, 0, -1);
        type(rig, BUTTON_UP, 1);
        assert_int_equal(rig.state->hits_taken, !guessing);
    }
}

TEST(test_a_press_that_looks_like_a_first_repeat_does_not_stall_if_held)
{
    const Rig rig = shooter_rig(QUIET);

    type(rig, BUTTON_RIGHT, 30);
    type(rig, BUTTON_RIGHT, 10);
    const int before = column(rig);
    for (int tick = 0; tick < 20; tick++)
        play_tick(rig.play);
    assert_true(column(rig) >= before + 2);
}

TEST(test_a_glide_hurries_out_of_the_way)
{
    const Rig rig = shooter_rig(QUIET);

    shooter_rig_bullet(rig, 1, -2);
    rig.state->bullets[0].velocity.y = 0.25f;
    type(rig, BUTTON_RIGHT, 20);
    assert_int_equal(rig.state->hits_taken, 0);
}

TEST(test_a_held_key_does_fly_into_a_bullet)
{
    const Rig rig = shooter_rig(QUIET);

    shooter_rig_bullet(rig, 8, 0);
    play_move(rig.play, MOVE_RIGHT);
    for (int tick = 0; tick < 60; tick++)
        play_tick(rig.play);
    assert_int_equal(rig.state->hits_taken, 1);
}

/* Returns the fingerprint after half a minute of taps. */
static uint64_t tap_through_stage(bool judges_often)
{
    const Rig rig = shooter_rig_file("levels/shooter/campaign/03-thunderhead.txt", usual_start(1));
    Random random = random_seeded(1, 0);
    Reading *reading = &rig.play->reading;

    for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
        if (tick % 40 == 0)
            keyboard_stroke(&rig.play->keyboard, (Button)random_int(&random, 0, BUTTON_ACTION - 1),
                            STROKE_TYPED);
        play_tick(rig.play);
        if (judges_often)
            reading->ticks_left %= SHIP_READING_TICKS;
    }
    return SHOOTER.fingerprint(rig.state);
}

TEST(test_a_clear_way_is_judged_seldom_and_flown_as_if_judged_often)
{
    const Rig rig = shooter_rig(QUIET);

    type(rig, BUTTON_RIGHT, 2);
    assert_true(rig.play->reading.ticks_left > 3 * SHIP_READING_TICKS);
    assert_true(tap_through_stage(false) == tap_through_stage(true));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_space_is_harmless_and_the_second_action_is_the_bomb),
        cmocka_unit_test(test_the_ship_carries_on_briefly_after_space),
        cmocka_unit_test(test_a_diagonal_key_or_two_arrows_together_move_on_both_axes),
        cmocka_unit_test(test_a_tap_is_as_short_as_the_repeat_delay_allows),
        cmocka_unit_test(test_in_the_step_scheme_a_tap_is_one_cell),
        cmocka_unit_test(test_a_tap_does_not_end_in_or_beside_a_bullets_path),
        cmocka_unit_test(test_a_press_ends_in_a_gap_whether_it_is_near_or_far),
        cmocka_unit_test(test_a_gap_is_not_found_without_a_key_or_against_it),
        cmocka_unit_test(test_a_bot_gets_no_help_to_find_a_gap),
        cmocka_unit_test(test_an_arrow_that_a_second_one_silenced_goes_on_only_out_of_danger),
        cmocka_unit_test(test_a_press_steps_into_a_bullet_from_rest_but_not_from_a_guess),
        cmocka_unit_test(test_a_press_that_looks_like_a_first_repeat_does_not_stall_if_held),
        cmocka_unit_test(test_a_glide_hurries_out_of_the_way),
        cmocka_unit_test(test_a_held_key_does_fly_into_a_bullet),
        cmocka_unit_test(test_a_clear_way_is_judged_seldom_and_flown_as_if_judged_often),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

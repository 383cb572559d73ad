/* What a newcomer's habits do on a terminal without key-up. */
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

TEST(test_a_tap_stops_short_of_a_bullets_path)
{
    const Rig rig = shooter_rig(QUIET);

    shooter_rig_bullet(rig, 3, -4);
    rig.state->bullets[0].velocity.y = 0.1f;
    type(rig, BUTTON_RIGHT, 60);
    assert_true(column(rig) == 2 && rig.state->hits_taken == 0);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_space_is_harmless_and_the_second_action_is_the_bomb),
        cmocka_unit_test(test_the_ship_carries_on_briefly_after_space),
        cmocka_unit_test(test_a_diagonal_key_or_two_arrows_together_move_on_both_axes),
        cmocka_unit_test(test_a_tap_is_as_short_as_the_repeat_delay_allows),
        cmocka_unit_test(test_in_the_step_scheme_a_tap_is_one_cell),
        cmocka_unit_test(test_a_tap_stops_short_of_a_bullets_path),
        cmocka_unit_test(test_a_glide_hurries_out_of_the_way),
        cmocka_unit_test(test_a_held_key_does_fly_into_a_bullet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

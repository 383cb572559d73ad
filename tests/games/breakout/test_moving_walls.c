#include "breakout_rig.h"

#include "games/breakout/rules/bricks.h"
#include "games/breakout/rules/wall.h"

#define PAIR "bricks:\n......cE......\nend\n"
#define CANNON "help = no\nreload = 1\nspeed = 4\nbricks:\n.......T......\n"

static int left_of_pair(BreakoutRig rig)
{
    return breakout_wall_rect(&rig.state->wall, rig.level, 6).x;
}

TEST(test_a_swaying_row_turns_at_both_sides)
{
    const BreakoutRig rig = breakout_rig_open(PAIR "[move sway]\nspeed = -20\n");
    int least = FIELD_COLUMNS;
    int most = 0;

    breakout_rig_run(rig, 10);
    assert_int_equal(left_of_pair(rig), 22);
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        breakout_rig_run(rig, 1);
        least = min_int(least, left_of_pair(rig));
        most = max_int(most, left_of_pair(rig));
    }
    assert_int_equal(least, 0);
    assert_int_equal(most, FIELD_COLUMNS - 8);
}

TEST(test_a_belt_comes_in_at_the_other_side_and_is_solid_there)
{
    const BreakoutRig rig = breakout_rig_open(PAIR "[move belt]\nspeed = 1\n");

    breakout_rig_run(rig, 31 * TICKS_PER_SECOND + 10);
    assert_memory_equal(breakout_rig_picture(rig), "#]XXXX ", 7);
    breakout_rig_place_ball(rig, 1, 2, 0);
    breakout_rig_run_to_bounce(rig);
    assert_int_equal(breakout_rig_brick(rig, 6, 0)->hits_left, 2);
}

TEST(test_a_guard_follows_the_ball_and_a_hunter_the_paddle)
{
    BreakoutRig rig = breakout_rig_open("speed = 4\n" PAIR "[move guard]\nspeed = 30\n");
    breakout_rig_place_ball(rig, 10, 20, 0);
    breakout_rig_run(rig, TICKS_PER_SECOND);
    assert_int_equal(left_of_pair(rig), 6);

    rig = breakout_rig_open(PAIR "[move hunt]\nspeed = 30\n");
    breakout_rig_point(rig, 45);
    breakout_rig_run(rig, TICKS_PER_SECOND);
    assert_int_equal(left_of_pair(rig), 41);
}

TEST(test_a_row_waits_while_a_ball_is_in_its_way)
{
    const BreakoutRig rig = breakout_rig_open("speed = 4\n" PAIR "[move belt]\nspeed = 30\n");

    breakout_rig_place_ball(rig, 34.5f, 0.9f, 0);
    breakout_rig_run(rig, 20);
    assert_int_equal(left_of_pair(rig), 26);
    breakout_rig_run(rig, TICKS_PER_SECOND);
    assert_true(left_of_pair(rig) > 30);
}

TEST(test_a_cannon_warns_and_fires_only_during_a_rally)
{
    const BreakoutRig rig = breakout_rig_open(CANNON);

    breakout_rig_run(rig, 10 * TICKS_PER_SECOND);
    assert_int_equal(rig.state->bolts.count, 0);
    breakout_rig_place_ball(rig, 5, 20, 0);
    breakout_rig_run(rig, TICKS_PER_SECOND - 1);
    assert_contains(breakout_rig_picture(rig), "\\!!/");
    breakout_rig_run(rig, 30);
    assert_contains(breakout_rig_picture(rig), " V ");
}

TEST(test_each_bolt_shortens_the_paddle_and_the_shortest_is_destroyed)
{
    const BreakoutRig rig = breakout_rig_open(CANNON);
    const int lives = rig.state->carry.lives;

    breakout_rig_place_ball(rig, 5, 20, 0);
    breakout_rig_run(rig, 3 * TICKS_PER_SECOND + 30);
    assert_int_equal(rig.state->paddle.length, PADDLE_DEFAULT_LENGTH - PADDLE_LENGTH_STEP);
    breakout_rig_run(rig, TICKS_PER_SECOND);
    assert_int_equal(rig.state->paddle.length, PADDLE_MIN_LENGTH);
    assert_int_equal(rig.state->carry.lives, lives);
    breakout_rig_run(rig, TICKS_PER_SECOND);
    assert_int_equal(rig.state->carry.lives, lives - 1);
}

TEST(test_a_bolt_can_be_dodged)
{
    const BreakoutRig rig = breakout_rig_open(CANNON);

    breakout_rig_place_ball(rig, 5, 20, 0);
    breakout_rig_point(rig, 20);
    breakout_rig_run(rig, 6 * TICKS_PER_SECOND);
    assert_int_equal(rig.play->status.hits_taken, 0);
}

TEST(test_a_wall_moves_faster_as_its_core_wears_out)
{
    const BreakoutRig rig = breakout_rig_open("bricks:\nO\nend\n[move belt]\nspeed = 5\n");
    const int *shift = &rig.state->wall.slides[0].shift;

    breakout_rig_run(rig, 2 * TICKS_PER_SECOND + 1);
    assert_int_equal(*shift, 10);
    for (int hit = 0; hit < 4; hit++)
        breakout_bricks_hit(rig.state, rig.level, 0, BRICK_HIT_NORMAL);
    assert_contains(breakout_rig_picture(rig), "the core is hit");
    breakout_rig_run(rig, 2 * TICKS_PER_SECOND);
    assert_int_equal(*shift, 10 + 22);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_swaying_row_turns_at_both_sides),
        cmocka_unit_test(test_a_belt_comes_in_at_the_other_side_and_is_solid_there),
        cmocka_unit_test(test_a_guard_follows_the_ball_and_a_hunter_the_paddle),
        cmocka_unit_test(test_a_row_waits_while_a_ball_is_in_its_way),
        cmocka_unit_test(test_a_cannon_warns_and_fires_only_during_a_rally),
        cmocka_unit_test(test_each_bolt_shortens_the_paddle_and_the_shortest_is_destroyed),
        cmocka_unit_test(test_a_bolt_can_be_dodged),
        cmocka_unit_test(test_a_wall_moves_faster_as_its_core_wears_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

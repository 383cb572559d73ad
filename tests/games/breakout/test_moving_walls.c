#include "breakout_rig.h"

#include "games/breakout/rules/bricks.h"
#include "games/breakout/rules/wall.h"

#define PAIR "bricks:\n......cE......\nend\n"
#define CANNON "help = no\nreload = 1\nspeed = 4\nbricks:\n.......T......\n"

static int left_of_pair(Court court)
{
    return breakout_wall_place(&court.game->wall, court.layout, 6).x;
}

TEST(test_a_swaying_row_turns_at_both_sides)
{
    const Court court = court_open(PAIR "[move sway]\nspeed = -20\n");
    int least = FIELD_COLUMNS;
    int most = 0;

    court_run(court, 10);
    assert_int_equal(left_of_pair(court), 22);
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        court_run(court, 1);
        least = min_int(least, left_of_pair(court));
        most = max_int(most, left_of_pair(court));
    }
    assert_int_equal(least, 0);
    assert_int_equal(most, FIELD_COLUMNS - 8);
}

TEST(test_a_belt_comes_in_at_the_other_side_and_is_solid_there)
{
    const Court court = court_open(PAIR "[move belt]\nspeed = 1\n");

    court_run(court, 31 * TICKS_PER_SECOND + 10);
    assert_memory_equal(court_picture(court), "#]XXXX ", 7);
    court_throw(court, 1, 2, 0);
    court_run_to_bounce(court);
    assert_int_equal(court_brick(court, 6, 0)->hits_left, 2);
}

TEST(test_a_guard_follows_the_ball_and_a_hunter_the_paddle)
{
    Court court = court_open("speed = 4\n" PAIR "[move guard]\nspeed = 30\n");
    court_throw(court, 10, 20, 0);
    court_run(court, TICKS_PER_SECOND);
    assert_int_equal(left_of_pair(court), 6);

    court = court_open(PAIR "[move hunt]\nspeed = 30\n");
    court_point(court, 45);
    court_run(court, TICKS_PER_SECOND);
    assert_int_equal(left_of_pair(court), 41);
}

TEST(test_a_row_waits_while_a_ball_is_in_its_way)
{
    const Court court = court_open("speed = 4\n" PAIR "[move belt]\nspeed = 30\n");

    court_throw(court, 34.5f, 0.9f, 0);
    court_run(court, 20);
    assert_int_equal(left_of_pair(court), 26);
    court_run(court, TICKS_PER_SECOND);
    assert_true(left_of_pair(court) > 30);
}

TEST(test_a_cannon_warns_and_fires_only_during_a_rally)
{
    const Court court = court_open(CANNON);

    court_run(court, 10 * TICKS_PER_SECOND);
    assert_int_equal(court.game->bolts.count, 0);
    court_throw(court, 5, 20, 0);
    court_run(court, TICKS_PER_SECOND - 1);
    assert_contains(court_picture(court), "\\!!/");
    court_run(court, 30);
    assert_contains(court_picture(court), " V ");
}

TEST(test_each_bolt_shortens_the_paddle_and_the_shortest_is_destroyed)
{
    const Court court = court_open(CANNON);
    const int lives = court.game->carry.lives;

    court_throw(court, 5, 20, 0);
    court_run(court, 3 * TICKS_PER_SECOND + 30);
    assert_int_equal(court.game->paddle.length, PADDLE_USUAL - PADDLE_STEP);
    court_run(court, TICKS_PER_SECOND);
    assert_int_equal(court.game->paddle.length, PADDLE_SHORTEST);
    assert_int_equal(court.game->carry.lives, lives);
    court_run(court, TICKS_PER_SECOND);
    assert_int_equal(court.game->carry.lives, lives - 1);
}

TEST(test_a_bolt_can_be_dodged)
{
    const Court court = court_open(CANNON);

    court_throw(court, 5, 20, 0);
    court_point(court, 20);
    court_run(court, 6 * TICKS_PER_SECOND);
    assert_int_equal(court.play->status.hits_taken, 0);
}

TEST(test_a_wall_moves_faster_as_its_core_wears_out)
{
    const Court court = court_open("bricks:\nO\nend\n[move belt]\nspeed = 5\n");
    const int *shift = &court.game->wall.slides[0].shift;

    court_run(court, 2 * TICKS_PER_SECOND + 1);
    assert_int_equal(*shift, 10);
    for (int hit = 0; hit < 4; hit++)
        breakout_bricks_strike(court.game, court.layout, 0, BLOW_TAP);
    assert_contains(court_picture(court), "the core is hit");
    court_run(court, 2 * TICKS_PER_SECOND);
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

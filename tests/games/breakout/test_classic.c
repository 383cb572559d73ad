/* The eight classic rules, tested on the classic wall itself where possible. */
#include "breakout_rig.h"

#include "games/breakout/rules/bricks.h"

/* One brick, from column 25 to 33 and row 5 to 6. */
#define LONE_BRICK                                                                                 \
    "aim = no\nhelp = no\nspeed = 10\nbrick_width = 8\nbricks:\n.\n.\n.\n.\n.\nc\nend\n"

static void assert_heading(const Ball *ball, float degrees)
{
    assert_near(vec_length(vec_sub(ball->heading, vec_heading(degrees, 1))), 0, 1e-3);
}

static void assert_bounces(BreakoutRig rig, Vec2 from, float degrees, float degrees_after)
{
    const Ball *ball = breakout_rig_place_ball(rig, from.x, from.y, degrees);
    breakout_rig_run_to_bounce(rig);
    assert_heading(ball, degrees_after);
}

static void catch_once(BreakoutRig rig)
{
    assert_bounces(rig, (Vec2){29, 20.5f}, 135, 45);
}

TEST(test_rule_1_the_paddle_follows_the_mouse_or_the_keys_and_stops_at_the_walls)
{
    const BreakoutRig rig = breakout_rig_open_file(CLASSIC_WALL);

    breakout_rig_point(rig, 12);
    assert_int_equal(rig.state->paddle.column, 12);
    breakout_rig_point(rig, 0);
    assert_contains(breakout_rig_picture(rig), "\n[===========] ");

    breakout_rig_press(rig, BUTTON_RIGHT);
    assert_contains(breakout_rig_picture(rig), "\n [===========] ");
    keyboard_stroke(&rig.play->keyboard, BUTTON_RIGHT, STROKE_DOWN);
    breakout_rig_run(rig, TICKS_PER_SECOND);
    assert_contains(breakout_rig_picture(rig), " [===========]\n");
}

TEST(test_rule_2_the_ball_rides_the_paddle_until_launched_upward_at_45_degrees)
{
    const BreakoutRig rig = breakout_rig_open_file(CLASSIC_WALL);
    const Ball *ball = &rig.state->balls[0];

    breakout_rig_run(rig, 10 * TICKS_PER_SECOND);
    breakout_rig_point(rig, 40);
    assert_true(ball->on_paddle);
    assert_near(ball->position.x, 40.5, 0);

    breakout_rig_press(rig, BUTTON_ACTION);
    breakout_rig_run(rig, 30);
    assert_heading(ball, 45);
    assert_near(ball->position.x - 40.5f, (20.77f - ball->position.y) * CELL_ASPECT, 0.02);
    assert_true(ball->position.x > 42);
}

TEST(test_rule_3_five_rows_of_six_bricks_with_gaps_break_at_one_hit)
{
    const BreakoutRig rig = breakout_rig_open_file(CLASSIC_WALL);
    const char *row = "   ______|  ______|  ______|  ______|  ______|  ______|   \n        ";
    int rows = 0;

    for (const char *at = breakout_rig_picture(rig); (at = strstr(at, row)); at++)
        rows++;
    assert_int_equal(rows, 5);
    assert_int_equal(rig.state->wall.remaining.bricks, 30);

    assert_bounces(rig, (Vec2){4, 12}, 45, 135);
    assert_int_equal(rig.state->wall.remaining.bricks, 29);
}

TEST(test_rule_4_the_ball_is_a_circle_and_hits_what_is_nearer_than_its_radius)
{
    /* The ball flies up and right past the top left corner. A square ball would hit both times. */
    const float distances[] = {BALL_RADIUS + 0.02f, BALL_RADIUS - 0.02f};

    for (int hits = 0; hits < 2; hits++) {
        const BreakoutRig rig = breakout_rig_open(LONE_BRICK);
        breakout_rig_place_ball(rig, 23 - distances[hits] * sqrtf(2), 6, 45);
        breakout_rig_run(rig, 40);
        assert_int_equal(breakout_rig_brick(rig, 0, 5)->hits_left, 3 - hits);
    }
}

TEST(test_rule_5_walls_and_faces_reverse_one_axis)
{
    const BreakoutRig rig = breakout_rig_open(LONE_BRICK);

    assert_bounces(rig, (Vec2){2, 15}, -45, 45);
    assert_bounces(rig, (Vec2){56, 15}, 135, -135);
    assert_bounces(rig, (Vec2){10, 1}, 45, 135);
    assert_bounces(rig, (Vec2){27, 7}, 45, 135);
    assert_bounces(rig, (Vec2){24, 5.8f}, 45, -45);
    assert_bounces(rig, (Vec2){25, 20}, 135, 45);
    assert_bounces(rig, (Vec2){23.3f, 21.1f}, 135, -135);
}

TEST(test_rule_6_a_corner_reverses_both_axes_only_if_the_ball_moves_toward_it_sideways)
{
    const BreakoutRig rig = breakout_rig_open(LONE_BRICK);

    assert_bounces(rig, (Vec2){23, 7}, 45, -135);
    assert_bounces(rig, (Vec2){26.5f, 7}, -45, -135);
    assert_bounces(rig, (Vec2){22, 20}, 135, -45);
    assert_bounces(rig, (Vec2){25.5f, 20}, -135, -45);
}

TEST(test_rule_7_every_fifth_catch_doubles_speed_and_worth_five_times_at_most)
{
    const BreakoutRig rig = breakout_rig_open_file(CLASSIC_WALL);
    const float first_speed = breakout_rig_speed(rig);
    const int expected[] = {1, 2, 4, 8, 16, 32, 32};

    for (int stage = 0; stage < (int)COUNT_OF(expected); stage++) {
        const int score = rig.state->carry.score;
        for (int i = 0; i < 4; i++)
            catch_once(rig);
        breakout_bricks_hit(rig.state, rig.level, (2 + stage / 6 * 2) * WALL_COLUMNS + stage % 6,
                            BRICK_HIT_NORMAL);
        assert_int_equal(rig.state->carry.score - score, expected[stage]);
        assert_near(breakout_rig_speed(rig), first_speed * (float)expected[stage], 1e-3);
        catch_once(rig);
    }
}

TEST(test_rule_7_the_fastest_ball_passes_through_nothing)
{
    for (int x = 10; x < 48; x++) {
        const BreakoutRig rig =
            breakout_rig_open("aim = no\nspeedup = doubling\nspeed = 80\n"
                              "bricks:\nd.............\nE.............\n..............\n"
                              "EEEEEEEEEEEEE#\n");
        const Ball *ball = breakout_rig_place_ball(rig, (float)x, 10, 45);

        rig.state->catches = 25;
        rig.state->bonus_ticks[BONUS_FLOOR] = 100;
        for (int tick = 0; tick < 50; tick++) {
            breakout_rig_run(rig, 1);
            assert_true(rig.state->ball_count == 1 && ball->position.y > 4);
        }
    }
}

TEST(test_rule_7_the_first_speed_lets_a_good_player_win)
{
    static Proof proof;
    const BreakoutRig rig = breakout_rig_open_file(CLASSIC_WALL);
    const Start start = usual_start(1);

    BREAKOUT.prove(rig.play->level, &start, (ProgressHook){0}, &proof);
    assert_true(plan_proves(&proof.plan, &BREAKOUT, rig.play->level, &start));
}

TEST(test_rule_8_no_bricks_left_is_a_win_and_one_lost_ball_the_end)
{
    BreakoutRig rig = breakout_rig_open("aim = no\nbrick_width = 58\nbricks:\nd\n");
    breakout_rig_press(rig, BUTTON_ACTION);
    breakout_rig_run(rig, 5 * TICKS_PER_SECOND);
    assert_int_equal(rig.play->status.outcome, OUTCOME_WON);

    rig = breakout_rig_open_file(CLASSIC_WALL);
    breakout_rig_place_ball(rig, 5, 20, 135);
    breakout_rig_run(rig, 2 * TICKS_PER_SECOND);
    assert_int_equal(rig.play->status.outcome, OUTCOME_LOST);
}

TEST(test_random_play_keeps_the_invariants_and_repeats)
{
    soak(&BREAKOUT, breakout_rig_open_file(CLASSIC_WALL).play->level, 100000, breakout_rig_check);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            test_rule_1_the_paddle_follows_the_mouse_or_the_keys_and_stops_at_the_walls),
        cmocka_unit_test(test_rule_2_the_ball_rides_the_paddle_until_launched_upward_at_45_degrees),
        cmocka_unit_test(test_rule_3_five_rows_of_six_bricks_with_gaps_break_at_one_hit),
        cmocka_unit_test(test_rule_4_the_ball_is_a_circle_and_hits_what_is_nearer_than_its_radius),
        cmocka_unit_test(test_rule_5_walls_and_faces_reverse_one_axis),
        cmocka_unit_test(
            test_rule_6_a_corner_reverses_both_axes_only_if_the_ball_moves_toward_it_sideways),
        cmocka_unit_test(test_rule_7_every_fifth_catch_doubles_speed_and_worth_five_times_at_most),
        cmocka_unit_test(test_rule_7_the_fastest_ball_passes_through_nothing),
        cmocka_unit_test(test_rule_7_the_first_speed_lets_a_good_player_win),
        cmocka_unit_test(test_rule_8_no_bricks_left_is_a_win_and_one_lost_ball_the_end),
        cmocka_unit_test(test_random_play_keeps_the_invariants_and_repeats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

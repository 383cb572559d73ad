/* The campaign's rules for the ball: aim, speed, score, lives and assists. */
#include "breakout_rig.h"

#include "engine/themes.h"
#include "games/breakout/rules/bricks.h"
#include "games/breakout/rules/landing.h"
#include "games/breakout/rules/tick.h"

#define TEN_BRICKS "bricks:\ndddddddddd....\n"

static float sideways_after_landing_at(float x, float degrees)
{
    const BreakoutRig rig = breakout_rig_open(FAR_BRICK);
    const Ball *ball = breakout_rig_place_ball(rig, x, 20.77f, degrees);

    breakout_rig_run_to_bounce(rig);
    assert_true(ball->heading.y < 0);
    return ball->heading.x;
}

static void catch_once(BreakoutRig rig)
{
    breakout_rig_place_ball(rig, 29, 20.5f, 180);
    breakout_rig_run_to_bounce(rig);
}

static void break_bricks(BreakoutRig rig, int first, int count)
{
    for (int slot = first; slot < first + count; slot++)
        assert_true(breakout_bricks_hit(rig.state, rig.level, slot, BRICK_HIT_NORMAL));
}

static BreakoutRig open_trial(const char *text)
{
    Start start = usual_start(1);

    start.trial = true;
    return breakout_rig_start(level_from_text(&BREAKOUT, text), start);
}

static void lose_the_ball(BreakoutRig rig)
{
    breakout_rig_place_ball(rig, 2, 21.5f, 180);
    breakout_rig_run(rig, TICKS_PER_SECOND);
}

TEST(test_the_place_on_the_paddle_aims_the_ball_whichever_way_it_came)
{
    float last = -1;

    for (int x = 24; x <= 35; x++) {
        const float sideways = sideways_after_landing_at((float)x, 150);
        assert_true(sideways > last && (sideways < 0) == (x < 30));
        assert_near(sideways_after_landing_at((float)x, -150), sideways, 0.02);
        last = sideways;
    }
    assert_near(last, sine_degrees(PADDLE_WIDEST_AIM_DEGREES), 0.01);
}

TEST(test_a_paddle_that_sweeps_into_a_ball_beside_it_saves_it)
{
    const BreakoutRig rig = breakout_rig_open(FAR_BRICK);
    const Ball *ball = breakout_rig_place_ball(rig, 1, 21.3f, 180);

    breakout_rig_point(rig, 0);
    assert_true(ball->heading.y < 0 && ball->position.y < PADDLE_ROW);
}

TEST(test_a_ball_crushed_against_the_side_pops_out_on_top)
{
    const BreakoutRig rig = breakout_rig_open("aim = no\n" FAR_BRICK);
    const Ball *ball = breakout_rig_place_ball(rig, 3, 21.3f, 135);

    breakout_rig_point(rig, 0);
    assert_true(ball->heading.y < 0 && ball->position.y < PADDLE_ROW);
}

TEST(test_the_speed_rises_gently_to_a_cap_that_suits_the_difficulty)
{
    float last_cap = 0;

    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const Start start = {.number = 1, .difficulty = (Difficulty)difficulty};
        const BreakoutRig rig = breakout_rig_start(level_from_text(&BREAKOUT, FAR_BRICK), start);
        const float first = breakout_rig_speed(rig);

        catch_once(rig);
        assert_near(breakout_rig_speed(rig) / first, 1.02, 0.01);
        for (int i = 0; i < 60; i++)
            catch_once(rig);
        assert_near(breakout_rig_speed(rig), first * BALL_TOP_SPEED_FACTOR, 1e-3);
        assert_true(breakout_rig_speed(rig) > last_cap);
        last_cap = breakout_rig_speed(rig);
    }
}

TEST(test_the_combo_grows_with_every_fifth_brick_until_a_ball_comes_back_with_nothing)
{
    const BreakoutRig rig = breakout_rig_open(TEN_BRICKS);

    break_bricks(rig, 0, 6);
    assert_int_equal(rig.state->carry.score, 700);
    breakout_rig_place_ball(rig, 27, 2, 0);
    breakout_rig_rally(rig, 100);
    assert_int_equal(rig.state->catches, 1);
    assert_contains(report_of(rig.play), "COMBO x2");
    catch_once(rig);
    assert_contains(report_of(rig.play), "COMBO x1");
}

TEST(test_a_miss_costs_a_life_and_all_bonuses_and_the_last_ends_the_game)
{
    const BreakoutRig rig = breakout_rig_open("lives = 2\n" FAR_BRICK);

    breakout_rig_catch(rig, BONUS_LONGER);
    breakout_rig_catch(rig, BONUS_STICKY);
    lose_the_ball(rig);
    assert_int_equal(rig.play->status.carry.lives, 1);
    assert_true(rig.state->balls[0].on_paddle &&
                !breakout_bonus_is_active(rig.state, BONUS_STICKY));
    assert_int_equal(rig.state->paddle.length, PADDLE_DEFAULT_LENGTH);
    lose_the_ball(rig);
    assert_int_equal(rig.play->status.outcome, OUTCOME_LOST);
}

TEST(test_the_statistics_keep_the_best_streak_and_count_misses)
{
    const BreakoutRig rig = breakout_rig_open(TEN_BRICKS);

    break_bricks(rig, 0, 4);
    lose_the_ball(rig);
    break_bricks(rig, 4, 3);
    lose_the_ball(rig);
    assert_int_equal(rig.play->status.stats[BREAKOUT_STAT_STREAK], 4);
    assert_int_equal(rig.play->status.stats[BREAKOUT_STAT_MISSES], 2);
}

TEST(test_a_cleared_wall_pays_an_award_and_gives_back_a_life_except_on_hard)
{
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const Start start = {
            .number = 1, .difficulty = (Difficulty)difficulty, .carry = {50, 1, {0}}};
        const BreakoutRig rig = breakout_rig_start(level_from_text(&BREAKOUT, FAR_BRICK), start);

        break_bricks(rig, 0, 1);
        breakout_rig_run(rig, 2 * TICKS_PER_SECOND);
        assert_contains(report_of(rig.play), "FLAWLESS +40995");
        assert_int_equal(rig.play->status.carry.score, 41145);
        assert_false(rig.play->status.skipped);
        assert_int_equal(rig.play->status.carry.lives, difficulty == DIFFICULTY_HARD ? 1 : 2);
    }
}

TEST(test_a_wall_that_is_80_percent_cleared_says_so_and_can_be_skipped)
{
    const BreakoutRig rig = breakout_rig_open(TEN_BRICKS);

    break_bricks(rig, 0, 7);
    breakout_rig_press(rig, BUTTON_SKIP);
    assert_null(strstr(breakout_rig_picture(rig), "Enter"));
    break_bricks(rig, 7, 1);
    breakout_rig_run(rig, TICKS_PER_SECOND);
    assert_contains(breakout_rig_picture(rig), "Enter leaves this wall");
    assert_contains(report_of(rig.play), "EXIT");

    breakout_rig_press(rig, BUTTON_SKIP);
    breakout_rig_run(rig, TICKS_PER_SECOND);
    assert_int_equal(rig.play->status.outcome, OUTCOME_WON);
    assert_int_equal(rig.state->award, 0);
    assert_true(rig.play->status.skipped);
}

static void assert_cannot_be_skipped(BreakoutRig rig)
{
    break_bricks(rig, 0, 9);
    breakout_rig_press(rig, BUTTON_SKIP);
    breakout_rig_run(rig, TICKS_PER_SECOND);
    assert_int_equal(rig.play->status.outcome, OUTCOME_PLAYING);
}

TEST(test_a_wall_without_assists_cannot_be_skipped)
{
    assert_cannot_be_skipped(breakout_rig_open("help = no\n" TEN_BRICKS));
}

TEST(test_a_stalled_rally_drops_a_gift)
{
    const BreakoutRig rig = breakout_rig_open("bricks:\ndddd..........\n##############\n");

    breakout_rig_press(rig, BUTTON_ACTION);
    breakout_rig_rally(rig, ASSIST_GIFT_TICKS - 5);
    assert_int_equal(rig.state->drop_count, 0);
    breakout_rig_rally(rig, 10);
    assert_contains(breakout_rig_picture(rig), "(GUN)");
}

TEST(test_lightning_takes_the_last_bricks_for_no_points_but_never_while_the_ball_rides)
{
    const BreakoutRig rig = breakout_rig_open("bricks:\ncc............\n##############\n");

    breakout_rig_run(rig, 60 * TICKS_PER_SECOND);
    assert_int_equal(rig.state->wall.remaining.bricks, 2);
    breakout_rig_press(rig, BUTTON_ACTION);
    breakout_rig_rally(rig, LIGHTNING_FEW_BRICKS_AFTER_TICKS + 1);
    assert_int_equal(rig.state->wall.remaining.bricks, 1);
    assert_int_equal(rig.state->carry.score, 0);
    breakout_rig_rally(rig, LIGHTNING_PERIOD_TICKS);
    assert_int_equal(rig.state->phase, BREAKOUT_PHASE_CLEARED);
}

TEST(test_a_ball_in_an_endless_loop_is_nudged_out_of_it)
{
    const BreakoutRig rig = breakout_rig_open("help = no\nbricks:\nd.............\n..............\n"
                                              "......E.......\n");
    const Ball *ball = breakout_rig_place_ball(rig, 27, 1, 0);

    breakout_rig_run(rig, 5 * TICKS_PER_SECOND);
    assert_near(ball->position.x, 27, 1e-2);
    breakout_rig_run(rig, 3 * TICKS_PER_SECOND);
    assert_true(fabsf(ball->position.x - 27) > 1);
}

TEST(test_a_ball_that_is_shut_in_returns_to_the_paddle)
{
    const BreakoutRig rig =
        breakout_rig_open("help = no\nbricks:\nd....E.E......\n.....EEE......\n");
    const Ball *ball = breakout_rig_place_ball(rig, 27, 0.5f, 30);

    for (int tick = 0; !ball->on_paddle; tick++) {
        assert_true(tick < 30 * TICKS_PER_SECOND);
        breakout_rig_run(rig, 1);
    }
    assert_int_equal(rig.play->status.hits_taken, 0);
}

TEST(test_a_landing_is_predicted_across_bounces_off_the_sides)
{
    for (int degrees = 115; degrees <= 245; degrees += 10) {
        const BreakoutRig rig = breakout_rig_open("speed = 4\nhelp = no\npaddle = 7\n" FAR_BRICK);
        const Ball *ball = breakout_rig_place_ball(rig, 50, 2, (float)degrees);
        const BallLanding landing = breakout_ball_landing(ball);

        breakout_rig_run(rig, (int)(landing.columns / 4 * TICKS_PER_SECOND) - 2);
        assert_near(ball->position.x, landing.x, 0.3);
        assert_near(ball->position.y, 20.77, 0.2);
    }
}

TEST(test_the_ball_shows_its_height_in_the_cell_and_a_trail_unless_the_link_is_slow)
{
    static Cell cells[FIELD_COLUMNS * FIELD_ROWS];
    const BreakoutRig rig = breakout_rig_open(FAR_BRICK);
    Canvas canvas =
        canvas_new(cells, FIELD_COLUMNS, FIELD_ROWS, theme_for(LOOK_BASIC, &BREAKOUT, NULL));

    for (int third = 0; third < 3; third++) {
        breakout_rig_place_ball(rig, 10.5f, 10.1f + 0.4f * (float)third, 60);
        BREAKOUT.draw(rig.state, rig.play->level, &canvas);
        assert_int_equal(canvas_get(&canvas, 10, 10).glyph, "OOo"[third]);
    }
    breakout_rig_run(rig, 12);
    for (int sparse = 0; sparse < 2; sparse++) {
        int marks = 0;
        canvas.sparse = sparse;
        canvas_clear(&canvas);
        BREAKOUT.draw(rig.state, rig.play->level, &canvas);
        for (int i = 5 * FIELD_COLUMNS; i < 15 * FIELD_COLUMNS; i++)
            marks += cells[i].glyph != ' ';
        assert_in_range(marks, sparse ? 1 : 3, sparse ? 1 : 1 + BALL_TRAIL_LENGTH);
    }
}

TEST(test_on_easy_a_mark_shows_where_the_ball_will_land)
{
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const BreakoutRig rig = breakout_rig_open(FAR_BRICK);

        rig.state->difficulty = (Difficulty)difficulty;
        breakout_rig_place_ball(rig, 10.5f, 10, 180);
        const char mark = breakout_rig_picture(rig)[(PADDLE_ROW - 1) * (FIELD_COLUMNS + 1) + 10];
        assert_int_equal(mark, difficulty == DIFFICULTY_EASY ? 'x' : ' ');
    }
}

TEST(test_a_trial_cannot_be_skipped)
{
    assert_cannot_be_skipped(open_trial(TEN_BRICKS));
}

TEST(test_a_wall_with_a_core_cannot_be_skipped)
{
    assert_cannot_be_skipped(breakout_rig_open("bricks:\ndddddddddO....\n"));
}

TEST(test_a_core_that_no_ball_reaches_still_falls_in_the_end)
{
    const BreakoutRig rig =
        breakout_rig_open("rebuild = 0.5\nlives = 99\nbricks:\ndddddddddddddd\n......O.......\n"
                          "##############\n");

    for (int second = 0; rig.play->status.outcome != OUTCOME_WON; second++) {
        assert_true(second < 90);
        breakout_rig_press(rig, BUTTON_ACTION);
        breakout_rig_rally(rig, TICKS_PER_SECOND);
    }
}

TEST(test_a_miss_in_a_trial_is_counted_but_costs_no_life)
{
    const BreakoutRig rig = open_trial("lives = 1\n" FAR_BRICK);

    lose_the_ball(rig);
    lose_the_ball(rig);
    assert_int_equal(rig.play->status.outcome, OUTCOME_PLAYING);
    assert_int_equal(rig.play->status.carry.lives, 1);
    assert_int_equal(rig.play->status.deaths, 2);
}

TEST(test_giving_up_loses_the_ball_even_over_a_floor_and_on_the_last_life_the_game)
{
    const BreakoutRig rig = breakout_rig_open("lives = 2\n" FAR_BRICK);

    for (int lives = 1; lives >= 0; lives--) {
        breakout_rig_place_ball(rig, 29, 10, 0);
        breakout_rig_catch(rig, BONUS_FLOOR);
        play_apply_input(rig.play, (Input){.give_up = true});
        breakout_rig_run(rig, TICKS_PER_SECOND);
        assert_int_equal(rig.play->status.carry.lives, lives);
    }
    assert_int_equal(rig.play->status.outcome, OUTCOME_LOST);
}

static int score_of_trial(int idle_seconds, int balls_given_up)
{
    const BreakoutRig rig = open_trial(FAR_BRICK);

    for (int i = 0; i < balls_given_up; i++) {
        play_apply_input(rig.play, (Input){.give_up = true});
        breakout_rig_run(rig, BREAKOUT_LIFE_LOST_TICKS);
    }
    breakout_rig_run(rig, idle_seconds * TICKS_PER_SECOND);
    break_bricks(rig, 0, 1);
    breakout_rig_run(rig, 1);
    return rig.play->status.carry.score;
}

TEST(test_each_second_costs_points_and_each_free_miss_more_than_a_rally_takes)
{
    assert_int_equal(score_of_trial(0, 0) - score_of_trial(10, 0), 3000);
    assert_true(score_of_trial(0, 1) < score_of_trial(10, 0));
    assert_true(score_of_trial(0, 2) < score_of_trial(10, 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_place_on_the_paddle_aims_the_ball_whichever_way_it_came),
        cmocka_unit_test(test_a_paddle_that_sweeps_into_a_ball_beside_it_saves_it),
        cmocka_unit_test(test_a_ball_crushed_against_the_side_pops_out_on_top),
        cmocka_unit_test(test_the_speed_rises_gently_to_a_cap_that_suits_the_difficulty),
        cmocka_unit_test(
            test_the_combo_grows_with_every_fifth_brick_until_a_ball_comes_back_with_nothing),
        cmocka_unit_test(test_a_miss_costs_a_life_and_all_bonuses_and_the_last_ends_the_game),
        cmocka_unit_test(test_the_statistics_keep_the_best_streak_and_count_misses),
        cmocka_unit_test(test_a_cleared_wall_pays_an_award_and_gives_back_a_life_except_on_hard),
        cmocka_unit_test(test_a_wall_that_is_80_percent_cleared_says_so_and_can_be_skipped),
        cmocka_unit_test(test_a_wall_without_assists_cannot_be_skipped),
        cmocka_unit_test(test_a_stalled_rally_drops_a_gift),
        cmocka_unit_test(
            test_lightning_takes_the_last_bricks_for_no_points_but_never_while_the_ball_rides),
        cmocka_unit_test(test_a_ball_in_an_endless_loop_is_nudged_out_of_it),
        cmocka_unit_test(test_a_ball_that_is_shut_in_returns_to_the_paddle),
        cmocka_unit_test(test_a_landing_is_predicted_across_bounces_off_the_sides),
        cmocka_unit_test(
            test_the_ball_shows_its_height_in_the_cell_and_a_trail_unless_the_link_is_slow),
        cmocka_unit_test(test_on_easy_a_mark_shows_where_the_ball_will_land),
        cmocka_unit_test(test_a_trial_cannot_be_skipped),
        cmocka_unit_test(test_a_wall_with_a_core_cannot_be_skipped),
        cmocka_unit_test(test_a_core_that_no_ball_reaches_still_falls_in_the_end),
        cmocka_unit_test(test_a_miss_in_a_trial_is_counted_but_costs_no_life),
        cmocka_unit_test(
            test_giving_up_loses_the_ball_even_over_a_floor_and_on_the_last_life_the_game),
        cmocka_unit_test(test_each_second_costs_points_and_each_free_miss_more_than_a_rally_takes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

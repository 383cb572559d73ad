#include <stdio.h>

#include "breakout_rig.h"
#include "games/breakout/draw/looks.h"
#include "games/breakout/rules/bonus.h"
#include "games/breakout/rules/drops.h"
#include "games/breakout/rules/paddle.h"

#define PILLAR "bricks:\nd.....c.......\n......c.......\n.....dcd......\n"

static BreakoutRig open_and_catch(const char *text, Bonus bonus)
{
    const BreakoutRig rig = breakout_rig_open(text);
    breakout_rig_catch(rig, bonus);
    return rig;
}

TEST(test_every_bonus_has_its_own_look_which_tells_good_from_bad)
{
    for (int bonus = 1; bonus < BONUS_COUNT; bonus++) {
        const BonusKind *kind = &BREAKOUT_BONUSES[bonus];
        const char *glyphs = BREAKOUT_BONUS_LOOKS[bonus].glyphs;
        const BreakoutRig rig = breakout_rig_open(FAR_BRICK);

        breakout_drops_spawn(rig.state, (Bonus)bonus, (Vec2){0, 5});
        assert_contains(breakout_rig_picture(rig), glyphs);
        assert_int_equal(strlen(glyphs), BONUS_DROP_WIDTH);
        assert_int_equal(glyphs[0], "(?!!"[kind->category]);
        assert_int_equal(breakout_bonus_from_symbol(kind->symbol, BONUS_COUNT), bonus);
        for (int other = 1; other < bonus; other++)
            assert_string_not_equal(glyphs, BREAKOUT_BONUS_LOOKS[other].glyphs);
    }
}

TEST(test_a_caught_bonus_is_named_on_screen)
{
    for (int bonus = 1; bonus < BONUS_COUNT; bonus++)
        if (bonus != BONUS_RANDOM)
            assert_contains(breakout_rig_picture(open_and_catch(FAR_BRICK, (Bonus)bonus)),
                            BREAKOUT_BONUS_LOOKS[bonus].meaning);
}

TEST(test_a_timed_bonus_shows_its_time_left_and_ends_on_time)
{
    static const struct {
        char symbol;
        int seconds;
    } CASES[] = {{'g', 20}, {'s', 20}, {'m', 5},  {'w', 10}, {'f', 1},
                 {'p', 5},  {'>', 20}, {'<', 20}, {'d', 20}, {'c', 10},
                 {'~', 20}, {'*', 10}, {'W', 10}, {'}', 20}, {'{', 20}};

    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Bonus bonus = (Bonus)breakout_bonus_from_symbol(CASES[i].symbol, BONUS_COUNT);
        const BreakoutRig rig = open_and_catch(FAR_BRICK, bonus);
        char shown[16];

        snprintf(shown, sizeof shown, " %ds\n", CASES[i].seconds);
        assert_contains(report_of(rig.play), shown);
        breakout_rig_run(rig, CASES[i].seconds * TICKS_PER_SECOND - 1);
        assert_contains(report_of(rig.play), " 1s\n");
        breakout_rig_run(rig, 1);
        assert_false(breakout_bonus_is_active(rig.state, bonus));
    }
}

TEST(test_a_broken_brick_drops_its_bonus_and_only_a_caught_one_counts)
{
    const char *text = "bricks:\nd.....d....d..\nend\nbonuses:\n......5....4..\n";
    const BreakoutRig rig = breakout_rig_open(text);

    breakout_rig_place_ball(rig, 47, 1.5f, 0);
    breakout_rig_run_to_bounce(rig);
    breakout_rig_place_ball(rig, 27, 1.5f, 0);
    breakout_rig_run_to_bounce(rig);
    rig.state->phase = BREAKOUT_PHASE_SERVE;
    rig.state->balls[0].on_paddle = true;
    breakout_rig_run(rig, 4 * TICKS_PER_SECOND);
    assert_int_equal(rig.state->carry.score, 10200);
    assert_int_equal(rig.state->drop_count, 0);
}

TEST(test_point_bonuses_add_score_and_a_life_bonus_adds_a_life)
{
    const int points[] = {200, 500, 1000, 2000, 5000, 10000};

    for (int i = 0; i < 6; i++) {
        const Bonus bonus = (Bonus)breakout_bonus_from_symbol((char)('0' + i), BONUS_COUNT);
        assert_int_equal(open_and_catch(FAR_BRICK, bonus).state->carry.score, points[i]);
    }
    assert_int_equal(open_and_catch("lives = 2\n" FAR_BRICK, BONUS_LIFE).state->carry.lives, 3);
    assert_int_equal(open_and_catch("lives = 99\n" FAR_BRICK, BONUS_LIFE).state->carry.lives, 99);
}

TEST(test_in_a_gold_shower_a_brick_without_a_drop_releases_1000)
{
    const BreakoutRig rig = open_and_catch(PILLAR, BONUS_GOLD);
    breakout_rig_place_ball(rig, 23, 4, 0);
    breakout_rig_run_to_bounce(rig);
    assert_contains(breakout_rig_picture(rig), "($1K)");
}

TEST(test_the_paddle_grows_and_shrinks_within_limits_and_the_field)
{
    const BreakoutRig rig = open_and_catch(FAR_BRICK, BONUS_LONGER);

    assert_contains(breakout_rig_picture(rig), " [===========] ");
    breakout_rig_point(rig, 0);
    for (int i = 0; i < 10; i++)
        breakout_rig_catch(rig, BONUS_LONGER);
    assert_contains(breakout_rig_picture(rig), "\n[===================] ");
    for (int i = 0; i < 10; i++)
        breakout_rig_catch(rig, BONUS_SHORTER);
    assert_contains(breakout_rig_picture(rig), "\n[=====] ");
}

TEST(test_extra_balls_stop_at_sixteen_and_only_the_last_costs_a_life)
{
    const BreakoutRig rig = breakout_rig_open(FAR_BRICK);
    const int counts[] = {6, 16, 16};

    breakout_rig_place_ball(rig, 50, 10, 30);
    breakout_rig_catch(rig, BONUS_BALL);
    assert_int_equal(rig.state->ball_count, 2);
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        breakout_rig_catch(rig, BONUS_SPLIT);
        assert_int_equal(rig.state->ball_count, counts[i]);
    }
    breakout_rig_catch(rig, BONUS_BALL);
    rig.state->balls[3] = (Ball){.position = {2, 21.5f}, .heading = vec_heading(180, 1)};
    breakout_rig_run(rig, 5);
    assert_int_equal(rig.state->ball_count, 15);
    assert_int_equal(rig.play->status.hits_taken, 0);
}

TEST(test_a_sticky_paddle_holds_the_ball_where_it_fell_until_launched)
{
    const BreakoutRig rig = open_and_catch(FAR_BRICK, BONUS_STICKY);
    const Ball *ball = breakout_rig_place_ball(rig, 26.5f, 20, 180);

    breakout_rig_run(rig, 30);
    breakout_rig_point(rig, 39);
    assert_true(ball->on_paddle);
    assert_near(ball->position.x, 36.5, 1e-3);
    breakout_rig_press(rig, BUTTON_ACTION);
    assert_true(!ball->on_paddle && ball->heading.x < 0);
}

TEST(test_the_energy_ball_goes_through_bricks)
{
    const BreakoutRig rig = open_and_catch(PILLAR, BONUS_ENERGY);
    const Ball *ball = breakout_rig_place_ball(rig, 27, 5, 0);

    breakout_rig_run_to_bounce(rig);
    assert_true(ball->position.y < 1);
    assert_int_equal(rig.state->wall.remaining.bricks, 3);
}

TEST(test_the_explosive_ball_takes_the_neighbours_too)
{
    const BreakoutRig rig = open_and_catch(PILLAR, BONUS_EXPLOSIVE);
    breakout_rig_place_ball(rig, 27, 3.5f, 0);
    breakout_rig_run(rig, 20);
    assert_int_equal(rig.state->wall.remaining.bricks, 2);
}

TEST(test_a_weak_ball_does_nothing_four_times_in_ten)
{
    const BreakoutRig rig = breakout_rig_open("help = no\n" PILLAR);
    int duds = 0;

    for (int i = 0; i < 1000; i++) {
        breakout_rig_catch(rig, BONUS_WEAK);
        breakout_rig_brick(rig, 6, 2)->hits_left = 3;
        breakout_rig_place_ball(rig, 27, 3.5f, 0);
        breakout_rig_run_to_bounce(rig);
        duds += breakout_rig_brick(rig, 6, 2)->hits_left == 3;
    }
    assert_in_range(duds, 350, 450);
}

TEST(test_chaos_turns_a_bounce_off_a_brick)
{
    const BreakoutRig rig = open_and_catch(PILLAR, BONUS_CHAOS);
    const Ball *ball = breakout_rig_place_ball(rig, 27, 3.5f, 0);

    breakout_rig_run_to_bounce(rig);
    assert_true(fabsf(ball->heading.x) > 0.01f && ball->heading.y > 0);
}

TEST(test_the_floor_returns_a_missed_ball)
{
    const BreakoutRig rig = open_and_catch(FAR_BRICK, BONUS_FLOOR);
    const Ball *ball = breakout_rig_place_ball(rig, 5, 20, 170);

    breakout_rig_run_to_bounce(rig);
    assert_true(ball->heading.y < 0);
    assert_contains(breakout_rig_picture(rig), "___[=========]___");
}

TEST(test_the_gun_fires_by_itself_from_both_ends)
{
    const BreakoutRig rig = open_and_catch("bricks:\nd....ddEd.....\n", BONUS_GUN);
    breakout_rig_run(rig, TICKS_PER_SECOND);
    assert_int_equal(rig.state->wall.remaining.bricks, 2);
}

TEST(test_fast_and_slow_replace_each_other)
{
    const BreakoutRig rig = breakout_rig_open(FAR_BRICK);
    const float usual = breakout_rig_speed(rig);

    breakout_rig_catch(rig, BONUS_FAST);
    assert_near(breakout_rig_speed(rig), usual * BALL_FAST_FACTOR, 1e-3);
    breakout_rig_catch(rig, BONUS_SLOW);
    assert_near(breakout_rig_speed(rig), usual * BALL_SLOW_FACTOR, 1e-3);
}

TEST(test_a_frozen_paddle_does_not_move)
{
    const BreakoutRig rig = open_and_catch(FAR_BRICK, BONUS_FROZEN);

    breakout_rig_point(rig, 10);
    assert_int_equal(rig.state->paddle.column, 29);
    breakout_rig_run(rig, TICKS_PER_SECOND);
    assert_int_equal(rig.state->paddle.column, 10);
}

TEST(test_a_ghost_paddle_vanishes_when_still_for_200_ms)
{
    const BreakoutRig rig = open_and_catch(FAR_BRICK, BONUS_GHOST);

    breakout_rig_point(rig, 30);
    breakout_rig_run(rig, 11);
    assert_contains(breakout_rig_picture(rig), "[===");
    breakout_rig_run(rig, 1);
    assert_null(strstr(breakout_rig_picture(rig), "[==="));
    breakout_rig_place_ball(rig, 30, 20, 180);
    breakout_rig_run(rig, 20);
    assert_int_equal(rig.play->status.hits_taken, 1);
}

TEST(test_darkness_hides_the_bricks_that_are_far_from_a_ball)
{
    const BreakoutRig rig = open_and_catch(PILLAR, BONUS_DARKNESS);

    assert_null(strstr(breakout_rig_picture(rig), "[##]"));
    breakout_rig_place_ball(rig, 27, 4, 0);
    assert_contains(breakout_rig_picture(rig), "[##]");
}

TEST(test_the_joker_collects_the_good_drops_and_destroys_the_rest)
{
    const BreakoutRig rig = breakout_rig_open(FAR_BRICK);

    breakout_drops_spawn(rig.state, BONUS_500, (Vec2){5, 5});
    breakout_drops_spawn(rig.state, BONUS_FAST, (Vec2){15, 5});
    breakout_drops_spawn(rig.state, BONUS_JOKER, (Vec2){25, 5});
    breakout_rig_catch(rig, BONUS_JOKER);
    assert_int_equal(rig.state->carry.score, 500);
    assert_int_equal(rig.state->drop_count, 0);
    assert_false(breakout_bonus_is_active(rig.state, BONUS_FAST));
}

TEST(test_time_adds_seven_seconds_to_what_is_active_and_cancel_ends_it)
{
    const BreakoutRig rig = open_and_catch(FAR_BRICK, BONUS_FLOOR);

    breakout_rig_catch(rig, BONUS_TIME);
    assert_string_equal(report_of(rig.play), "FLOOR 17s\nCOMBO x1\nBRICKS 1\n");
    breakout_rig_catch(rig, BONUS_CANCEL);
    assert_false(breakout_bonus_is_active(rig.state, BONUS_FLOOR));
}

TEST(test_each_magnet_attracts_only_its_own_kind_of_drop)
{
    for (int bad = 0; bad < 2; bad++) {
        const BreakoutRig rig = open_and_catch(FAR_BRICK, bad ? BONUS_BAD_MAGNET : BONUS_MAGNET);

        breakout_drops_spawn(rig.state, BONUS_500, (Vec2){5, 8});
        breakout_drops_spawn(rig.state, BONUS_FAST, (Vec2){55, 8});
        breakout_rig_run(rig, 3 * TICKS_PER_SECOND);
        assert_int_equal(rig.state->carry.score, bad ? 0 : 500);
        assert_int_equal(breakout_bonus_is_active(rig.state, BONUS_FAST), bad);
    }
}

static int count_unfair_draws(bool imported)
{
    Level *level = level_from_text(&BREAKOUT, FAR_BRICK);
    int draws = 0;

    ((BreakoutLevel *)level)->imported = imported;
    const BreakoutRig rig = breakout_rig_start(level, usual_start(1));
    for (int i = 0; i < 300; i++) {
        breakout_bonus_apply(rig.state, rig.level, BONUS_RANDOM);
        draws += breakout_bonus_is_active(rig.state, BONUS_FROZEN) ||
                 breakout_bonus_is_active(rig.state, BONUS_GHOST) ||
                 breakout_bonus_is_active(rig.state, BONUS_DARKNESS);
        breakout_bonus_end_all(rig.state);
    }
    return draws;
}

TEST(test_a_random_bonus_is_unfair_only_in_an_imported_wall)
{
    assert_int_equal(count_unfair_draws(false), 0);
    assert_in_range(count_unfair_draws(true), 15, 55);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_bonus_has_its_own_look_which_tells_good_from_bad),
        cmocka_unit_test(test_a_caught_bonus_is_named_on_screen),
        cmocka_unit_test(test_a_timed_bonus_shows_its_time_left_and_ends_on_time),
        cmocka_unit_test(test_a_broken_brick_drops_its_bonus_and_only_a_caught_one_counts),
        cmocka_unit_test(test_point_bonuses_add_score_and_a_life_bonus_adds_a_life),
        cmocka_unit_test(test_in_a_gold_shower_a_brick_without_a_drop_releases_1000),
        cmocka_unit_test(test_the_paddle_grows_and_shrinks_within_limits_and_the_field),
        cmocka_unit_test(test_extra_balls_stop_at_sixteen_and_only_the_last_costs_a_life),
        cmocka_unit_test(test_a_sticky_paddle_holds_the_ball_where_it_fell_until_launched),
        cmocka_unit_test(test_the_energy_ball_goes_through_bricks),
        cmocka_unit_test(test_the_explosive_ball_takes_the_neighbours_too),
        cmocka_unit_test(test_a_weak_ball_does_nothing_four_times_in_ten),
        cmocka_unit_test(test_chaos_turns_a_bounce_off_a_brick),
        cmocka_unit_test(test_the_floor_returns_a_missed_ball),
        cmocka_unit_test(test_the_gun_fires_by_itself_from_both_ends),
        cmocka_unit_test(test_fast_and_slow_replace_each_other),
        cmocka_unit_test(test_a_frozen_paddle_does_not_move),
        cmocka_unit_test(test_a_ghost_paddle_vanishes_when_still_for_200_ms),
        cmocka_unit_test(test_darkness_hides_the_bricks_that_are_far_from_a_ball),
        cmocka_unit_test(test_the_joker_collects_the_good_drops_and_destroys_the_rest),
        cmocka_unit_test(test_time_adds_seven_seconds_to_what_is_active_and_cancel_ends_it),
        cmocka_unit_test(test_each_magnet_attracts_only_its_own_kind_of_drop),
        cmocka_unit_test(test_a_random_bonus_is_unfair_only_in_an_imported_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

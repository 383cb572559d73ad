#include <stdio.h>

#include "breakout_rig.h"
#include "games/breakout/rules/bonus.h"
#include "games/breakout/rules/paddle.h"

#define PILLAR "bricks:\nd.....c.......\n......c.......\n.....dcd......\n"

static Court open_and_catch(const char *text, Bonus bonus)
{
    const Court court = court_open(text);
    court_catch(court, bonus);
    return court;
}

TEST(test_every_bonus_has_its_own_look_which_tells_good_from_bad)
{
    for (int bonus = 1; bonus < BONUS_COUNT; bonus++) {
        const BonusKind *kind = &BREAKOUT_BONUSES[bonus];
        const Court court = court_open(FAR_BRICK);

        breakout_bonus_drop(court.game, (Bonus)bonus, (Vec2){0, 5});
        assert_contains(court_picture(court), kind->look);
        assert_int_equal(strlen(kind->look), DROP_WIDTH);
        assert_int_equal(kind->look[0], "(?!!"[kind->worth]);
        assert_int_equal(breakout_bonus_of(kind->symbol, BONUS_COUNT), bonus);
        for (int other = 1; other < bonus; other++)
            assert_string_not_equal(kind->look, BREAKOUT_BONUSES[other].look);
    }
}

TEST(test_a_caught_bonus_is_named_on_screen)
{
    for (int bonus = 1; bonus < BONUS_COUNT; bonus++)
        if (bonus != BONUS_RANDOM)
            assert_contains(court_picture(open_and_catch(FAR_BRICK, (Bonus)bonus)),
                            BREAKOUT_BONUSES[bonus].meaning);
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
        const Bonus bonus = (Bonus)breakout_bonus_of(CASES[i].symbol, BONUS_COUNT);
        const Court court = open_and_catch(FAR_BRICK, bonus);
        char shown[16];

        snprintf(shown, sizeof shown, " %ds\n", CASES[i].seconds);
        assert_contains(report_of(court.play), shown);
        court_run(court, CASES[i].seconds * TICKS_PER_SECOND - 1);
        assert_contains(report_of(court.play), " 1s\n");
        court_run(court, 1);
        assert_false(breakout_has(court.game, bonus));
    }
}

TEST(test_a_broken_brick_drops_its_bonus_and_only_a_caught_one_counts)
{
    const char *text = "bricks:\nd.....d....d..\nend\nbonuses:\n......5....4..\n";
    const Court court = court_open(text);

    court_throw(court, 47, 1.5f, 0);
    court_run_to_bounce(court);
    court_throw(court, 27, 1.5f, 0);
    court_run_to_bounce(court);
    court.game->phase = PHASE_SERVE;
    court.game->balls[0].riding = true;
    court_run(court, 4 * TICKS_PER_SECOND);
    assert_int_equal(court.game->carry.score, 10200);
    assert_int_equal(court.game->drop_count, 0);
}

TEST(test_points_and_lives)
{
    const int points[] = {200, 500, 1000, 2000, 5000, 10000};

    for (int i = 0; i < 6; i++) {
        const Bonus bonus = (Bonus)breakout_bonus_of((char)('0' + i), BONUS_COUNT);
        assert_int_equal(open_and_catch(FAR_BRICK, bonus).game->carry.score, points[i]);
    }
    assert_int_equal(open_and_catch("lives = 2\n" FAR_BRICK, BONUS_LIFE).game->carry.lives, 3);
    assert_int_equal(open_and_catch("lives = 99\n" FAR_BRICK, BONUS_LIFE).game->carry.lives, 99);
}

TEST(test_in_a_gold_shower_a_brick_without_a_drop_releases_1000)
{
    const Court court = open_and_catch(PILLAR, BONUS_GOLD);
    court_throw(court, 23, 4, 0);
    court_run_to_bounce(court);
    assert_contains(court_picture(court), "($1K)");
}

TEST(test_the_paddle_grows_and_shrinks_within_limits_and_the_field)
{
    const Court court = open_and_catch(FAR_BRICK, BONUS_LONGER);

    assert_contains(court_picture(court), " [===========] ");
    court_point(court, 0);
    for (int i = 0; i < 10; i++)
        court_catch(court, BONUS_LONGER);
    assert_contains(court_picture(court), "\n[===================] ");
    for (int i = 0; i < 10; i++)
        court_catch(court, BONUS_SHORTER);
    assert_contains(court_picture(court), "\n[=====] ");
}

TEST(test_extra_balls_stop_at_sixteen_and_only_the_last_costs_a_life)
{
    const Court court = court_open(FAR_BRICK);
    const int counts[] = {6, 16, 16};

    court_throw(court, 50, 10, 30);
    court_catch(court, BONUS_BALL);
    assert_int_equal(court.game->ball_count, 2);
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        court_catch(court, BONUS_SPLIT);
        assert_int_equal(court.game->ball_count, counts[i]);
    }
    court_catch(court, BONUS_BALL);
    court.game->balls[3] = (Ball){.position = {2, 21.5f}, .heading = vec_heading(180, 1)};
    court_run(court, 5);
    assert_int_equal(court.game->ball_count, 15);
    assert_int_equal(court.play->status.hits_taken, 0);
}

TEST(test_a_sticky_paddle_holds_the_ball_where_it_fell_until_launched)
{
    const Court court = open_and_catch(FAR_BRICK, BONUS_STICKY);
    const Ball *ball = court_throw(court, 26.5f, 20, 180);

    court_run(court, 30);
    court_point(court, 39);
    assert_true(ball->riding);
    assert_near(ball->position.x, 36.5, 1e-3);
    court_press(court, BUTTON_ACTION);
    assert_true(!ball->riding && ball->heading.x < 0);
}

TEST(test_the_energy_ball_goes_through_bricks)
{
    const Court court = open_and_catch(PILLAR, BONUS_ENERGY);
    const Ball *ball = court_throw(court, 27, 5, 0);

    court_run_to_bounce(court);
    assert_true(ball->position.y < 1);
    assert_int_equal(court.game->wall.left.bricks, 3);
}

TEST(test_the_explosive_ball_takes_the_neighbours_too)
{
    const Court court = open_and_catch(PILLAR, BONUS_EXPLOSIVE);
    court_throw(court, 27, 3.5f, 0);
    court_run(court, 20);
    assert_int_equal(court.game->wall.left.bricks, 2);
}

TEST(test_a_weak_ball_does_nothing_four_times_in_ten)
{
    const Court court = court_open("help = no\n" PILLAR);
    int duds = 0;

    for (int i = 0; i < 1000; i++) {
        court_catch(court, BONUS_WEAK);
        court_brick(court, 6, 2)->hits_left = 3;
        court_throw(court, 27, 3.5f, 0);
        court_run_to_bounce(court);
        duds += court_brick(court, 6, 2)->hits_left == 3;
    }
    assert_in_range(duds, 350, 450);
}

TEST(test_chaos_turns_a_bounce_off_a_brick)
{
    const Court court = open_and_catch(PILLAR, BONUS_CHAOS);
    const Ball *ball = court_throw(court, 27, 3.5f, 0);

    court_run_to_bounce(court);
    assert_true(fabsf(ball->heading.x) > 0.01f && ball->heading.y > 0);
}

TEST(test_the_floor_returns_a_missed_ball)
{
    const Court court = open_and_catch(FAR_BRICK, BONUS_FLOOR);
    const Ball *ball = court_throw(court, 5, 20, 170);

    court_run_to_bounce(court);
    assert_true(ball->heading.y < 0);
    assert_contains(court_picture(court), "___[=========]___");
}

TEST(test_the_gun_fires_by_itself_from_both_ends)
{
    const Court court = open_and_catch("bricks:\nd....ddEd.....\n", BONUS_GUN);
    court_run(court, TICKS_PER_SECOND);
    assert_int_equal(court.game->wall.left.bricks, 2);
}

TEST(test_fast_and_slow_replace_each_other)
{
    const Court court = court_open(FAR_BRICK);
    const float usual = court_speed(court);

    court_catch(court, BONUS_FAST);
    assert_near(court_speed(court), usual * FAST_FACTOR, 1e-3);
    court_catch(court, BONUS_SLOW);
    assert_near(court_speed(court), usual * SLOW_FACTOR, 1e-3);
}

TEST(test_a_frozen_paddle_does_not_move)
{
    const Court court = open_and_catch(FAR_BRICK, BONUS_FROZEN);

    court_point(court, 10);
    assert_int_equal(court.game->paddle.column, 29);
    court_run(court, TICKS_PER_SECOND);
    assert_int_equal(court.game->paddle.column, 10);
}

TEST(test_a_ghost_paddle_vanishes_when_still_for_200_ms)
{
    const Court court = open_and_catch(FAR_BRICK, BONUS_GHOST);

    court_point(court, 30);
    court_run(court, 11);
    assert_contains(court_picture(court), "[===");
    court_run(court, 1);
    assert_null(strstr(court_picture(court), "[==="));
    court_throw(court, 30, 20, 180);
    court_run(court, 20);
    assert_int_equal(court.play->status.hits_taken, 1);
}

TEST(test_darkness_hides_the_bricks_that_are_far_from_a_ball)
{
    const Court court = open_and_catch(PILLAR, BONUS_DARKNESS);

    assert_null(strstr(court_picture(court), "[##]"));
    court_throw(court, 27, 4, 0);
    assert_contains(court_picture(court), "[##]");
}

TEST(test_the_joker_collects_the_good_drops_and_destroys_the_rest)
{
    const Court court = court_open(FAR_BRICK);

    breakout_bonus_drop(court.game, BONUS_500, (Vec2){5, 5});
    breakout_bonus_drop(court.game, BONUS_FAST, (Vec2){15, 5});
    breakout_bonus_drop(court.game, BONUS_JOKER, (Vec2){25, 5});
    court_catch(court, BONUS_JOKER);
    assert_int_equal(court.game->carry.score, 500);
    assert_int_equal(court.game->drop_count, 0);
    assert_false(breakout_has(court.game, BONUS_FAST));
}

TEST(test_time_adds_seven_seconds_to_what_is_active_and_cancel_ends_it)
{
    const Court court = open_and_catch(FAR_BRICK, BONUS_FLOOR);

    court_catch(court, BONUS_TIME);
    assert_string_equal(report_of(court.play), "FLOOR 17s\nCOMBO x1\nBRICKS 1\n");
    court_catch(court, BONUS_CANCEL);
    assert_false(breakout_has(court.game, BONUS_FLOOR));
}

TEST(test_each_magnet_draws_its_own_kind)
{
    for (int bad = 0; bad < 2; bad++) {
        const Court court = open_and_catch(FAR_BRICK, bad ? BONUS_BAD_MAGNET : BONUS_MAGNET);

        breakout_bonus_drop(court.game, BONUS_500, (Vec2){5, 8});
        breakout_bonus_drop(court.game, BONUS_FAST, (Vec2){55, 8});
        court_run(court, 3 * TICKS_PER_SECOND);
        assert_int_equal(court.game->carry.score, bad ? 0 : 500);
        assert_int_equal(breakout_has(court.game, BONUS_FAST), bad);
    }
}

static int cruel_draws(bool imported)
{
    Level *level = level_from_text(&BREAKOUT, FAR_BRICK);
    int draws = 0;

    ((Layout *)level)->imported = imported;
    const Court court = court_start(level, usual_start(1));
    for (int i = 0; i < 300; i++) {
        breakout_bonus_apply(court.game, court.layout, BONUS_RANDOM);
        draws += breakout_has(court.game, BONUS_FROZEN) || breakout_has(court.game, BONUS_GHOST) ||
                 breakout_has(court.game, BONUS_DARKNESS);
        breakout_bonus_end_all(court.game);
    }
    return draws;
}

TEST(test_a_random_bonus_is_cruel_only_in_an_imported_wall)
{
    assert_int_equal(cruel_draws(false), 0);
    assert_in_range(cruel_draws(true), 15, 55);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_bonus_has_its_own_look_which_tells_good_from_bad),
        cmocka_unit_test(test_a_caught_bonus_is_named_on_screen),
        cmocka_unit_test(test_a_timed_bonus_shows_its_time_left_and_ends_on_time),
        cmocka_unit_test(test_a_broken_brick_drops_its_bonus_and_only_a_caught_one_counts),
        cmocka_unit_test(test_points_and_lives),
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
        cmocka_unit_test(test_each_magnet_draws_its_own_kind),
        cmocka_unit_test(test_a_random_bonus_is_cruel_only_in_an_imported_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

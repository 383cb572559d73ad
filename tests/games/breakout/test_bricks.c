#include <stdio.h>

#include "breakout_rig.h"
#include "games/breakout/rules/bricks.h"

/* A wall of two rows whose second is `row`. Its bricks 6 and 7 meet in the middle of the field. */
static Court open_with_row(const char *row)
{
    char text[128];
    snprintf(text, sizeof text, "bricks:\nd.............\n%s\n", row);
    return court_open(text);
}

/* Throws the ball at a brick from just below, and parks it on the paddle after the bounce. */
static void hit(Court court, int column, int row)
{
    court_throw(court, 3 + 4 * (float)column, (float)row + 1.4f, 0);
    court_run_to_bounce(court);
    court.game->phase = PHASE_SERVE;
    court.game->balls[0].riding = true;
}

static bool stands(Court court, int column, int row)
{
    return court_brick(court, column, row)->kind != BRICK_NONE;
}

TEST(test_each_brick_takes_its_hits_and_pays_its_points)
{
    static const struct {
        char symbol;
        int hits, points;
    } CASES[] = {{'a', 1, 100}, {'b', 2, 200}, {'c', 3, 300}, {'v', 4, 400}, {'x', 1, 200},
                 {'y', 2, 400}, {'z', 3, 600}, {'d', 1, 100}, {'e', 1, 100}, {'f', 1, 100},
                 {'g', 1, 100}, {'h', 1, 100}, {'i', 1, 100}, {'j', 1, 100}, {'k', 1, 100},
                 {'*', 1, 200}, {'!', 1, 200}, {'K', 1, 500}, {'T', 2, 800}, {'O', 5, 5000}};

    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char row[] = "..............";
        row[6] = CASES[i].symbol;
        const Court court = open_with_row(row);

        for (int hits = 0; hits < CASES[i].hits; hits++) {
            require(stands(court, 6, 1), "'%c' broke after %d hits", CASES[i].symbol, hits);
            hit(court, 6, 1);
        }
        assert_false(stands(court, 6, 1));
        assert_int_equal(court.game->carry.score, CASES[i].points);
    }
}

TEST(test_bricks_that_behave_differently_look_different_without_colour)
{
    for (int a = 1; a < BRICK_KIND_COUNT; a++) {
        for (int b = 1; b < a; b++) {
            const BrickKind *one = &BREAKOUT_BRICKS[a];
            const BrickKind *other = &BREAKOUT_BRICKS[b];
            const bool alike = one->traits == other->traits && one->hits == other->hits;
            if (!alike && !((one->traits | other->traits) & TRAIT_HIDDEN))
                assert_string_not_equal(breakout_brick_look(one, one->hits),
                                        breakout_brick_look(other, other->hits));
        }
    }
}

TEST(test_a_hidden_brick_shows_after_the_first_hit_and_then_wears_down)
{
    const Court court = open_with_row("......v.......");
    const char *looks[] = {" [##] ", " [::] ", " [..] "};

    assert_int_equal(strspn(court_picture(court) + FIELD_COLUMNS + 1, " "), FIELD_COLUMNS);
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        hit(court, 6, 1);
        assert_contains(court_picture(court), looks[i]);
    }
}

TEST(test_only_the_energy_ball_breaks_rock_and_nothing_breaks_steel)
{
    const Court court = open_with_row(".....E#@......");

    for (int column = 5; column <= 7; column++) {
        hit(court, column, 1);
        assert_false(
            breakout_bricks_strike(court.game, court.layout, GRID_COLUMNS + column, BLOW_BLAST));
    }
    court_catch(court, BONUS_ENERGY);
    for (int column = 5; column <= 7; column++)
        hit(court, column, 1);
    assert_true(stands(court, 5, 1) && !stands(court, 6, 1) && !stands(court, 7, 1));
    assert_int_equal(court.game->carry.score, 2000);
}

TEST(test_wild_rock_bounces_at_random_and_plain_rock_does_not)
{
    const Court court = open_with_row("......#@......");
    float widest[2] = {0};

    for (int i = 0; i < 20; i++) {
        hit(court, 6 + i % 2, 1);
        widest[i % 2] = fmaxf(widest[i % 2], fabsf(court.game->balls[0].heading.x));
    }
    assert_near(widest[0], 0, 1e-4);
    assert_true(widest[1] > 0.3f);
}

TEST(test_a_healing_brick_regains_a_hit_every_four_seconds_up_to_what_it_had)
{
    const Court court = open_with_row("......z.......");
    const Brick *brick = court_brick(court, 6, 1);

    hit(court, 6, 1);
    hit(court, 6, 1);
    court_run(court, 4 * TICKS_PER_SECOND - 1);
    assert_int_equal(brick->hits_left, 1);
    court_run(court, 1);
    assert_int_equal(brick->hits_left, 2);
    court_run(court, 20 * TICKS_PER_SECOND);
    assert_int_equal(brick->hits_left, 3);
}

TEST(test_an_explosion_takes_its_neighbours_but_walls_150_ms_later_and_runs_on)
{
    const Court court = court_open("bricks:\n"
                                   "d....cE#c.....\n"
                                   ".....c**c.....\n");
    hit(court, 6, 1);
    court_run(court, 8);
    assert_int_equal(court.game->wall.left.bricks, 6);
    court_run(court, 1);
    assert_true(!stands(court, 5, 0) && !stands(court, 5, 1) && stands(court, 8, 1));
    court_run(court, 9);
    assert_int_equal(court.game->wall.left.bricks, 1);
    assert_true(stands(court, 6, 0) && stands(court, 7, 0));
}

TEST(test_a_seed_grows_bricks_in_the_empty_neighbours_that_hold_no_ball)
{
    const Court court = court_open("bricks:\n"
                                   ".....c........\n"
                                   "......!.......\n");
    hit(court, 6, 1);
    assert_int_equal(court.game->wall.left.bricks, 7);
    assert_true(!stands(court, 6, 2) && stands(court, 5, 2) && stands(court, 7, 0));
    assert_int_equal(court_brick(court, 5, 0)->hits_left, 3);
}

TEST(test_a_ball_on_the_seam_breaks_two_bricks_and_bounces_once)
{
    const Court court = open_with_row("......dd......");
    const Ball *ball = court_throw(court, 29, 3, 0);

    court_run_to_bounce(court);
    assert_int_equal(court.game->wall.left.bricks, 1);
    assert_true(ball->heading.y > 0);
}

TEST(test_a_ball_between_two_cells_of_one_brick_hits_it_once)
{
    const Court court = open_with_row("......c.......");
    hit(court, 6, 1);
    assert_int_equal(court_brick(court, 6, 1)->hits_left, 2);
}

TEST(test_no_ball_slips_between_a_full_row_and_the_side)
{
    const Court court = open_with_row("c............c");

    court_throw(court, 0.5f, 4, 0);
    court_run_to_bounce(court);
    assert_int_equal(court_brick(court, 0, 1)->hits_left, 2);
}

TEST(test_the_last_key_opens_the_gates)
{
    const Court court = open_with_row("...K..G..K....");

    hit(court, 3, 1);
    hit(court, 6, 1);
    assert_true(stands(court, 6, 1));
    hit(court, 9, 1);
    assert_false(stands(court, 6, 1));
}

TEST(test_a_core_loses_one_hit_to_any_blow_and_the_last_brings_the_wall_down)
{
    const Court court = open_with_row("c.....O.....!z");

    court_catch(court, BONUS_ENERGY);
    for (int left = 5; left > 0; left--) {
        assert_int_equal(court.game->wall.left.core_hits, left);
        hit(court, 6, 1);
    }
    court_run(court, 4 * TICKS_PER_SECOND);
    assert_int_equal(court.play->status.outcome, OUTCOME_WON);
}

TEST(test_a_core_rebuilds_plain_bricks_only_and_not_for_ever)
{
    const Court court = court_open("rebuild = 1\nbricks:\nO.....d.a.....\n");

    hit(court, 6, 0);
    hit(court, 8, 0);
    court_throw(court, 50, 20, 0);
    court_rally(court, TICKS_PER_SECOND + 5);
    assert_true(stands(court, 6, 0));
    court_rally(court, TICKS_PER_SECOND + 5);
    assert_false(stands(court, 8, 0));

    hit(court, 6, 0);
    court.game->wall.rebuilds = REBUILDS_MAX;
    court_throw(court, 50, 20, 0);
    court_rally(court, TICKS_PER_SECOND + 5);
    assert_false(stands(court, 6, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_brick_takes_its_hits_and_pays_its_points),
        cmocka_unit_test(test_bricks_that_behave_differently_look_different_without_colour),
        cmocka_unit_test(test_a_hidden_brick_shows_after_the_first_hit_and_then_wears_down),
        cmocka_unit_test(test_only_the_energy_ball_breaks_rock_and_nothing_breaks_steel),
        cmocka_unit_test(test_wild_rock_bounces_at_random_and_plain_rock_does_not),
        cmocka_unit_test(test_a_healing_brick_regains_a_hit_every_four_seconds_up_to_what_it_had),
        cmocka_unit_test(test_an_explosion_takes_its_neighbours_but_walls_150_ms_later_and_runs_on),
        cmocka_unit_test(test_a_seed_grows_bricks_in_the_empty_neighbours_that_hold_no_ball),
        cmocka_unit_test(test_a_ball_on_the_seam_breaks_two_bricks_and_bounces_once),
        cmocka_unit_test(test_a_ball_between_two_cells_of_one_brick_hits_it_once),
        cmocka_unit_test(test_no_ball_slips_between_a_full_row_and_the_side),
        cmocka_unit_test(test_the_last_key_opens_the_gates),
        cmocka_unit_test(test_a_core_loses_one_hit_to_any_blow_and_the_last_brings_the_wall_down),
        cmocka_unit_test(test_a_core_rebuilds_plain_bricks_only_and_not_for_ever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

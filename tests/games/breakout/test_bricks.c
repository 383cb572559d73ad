#include <stdio.h>

#include "breakout_rig.h"
#include "games/breakout/draw/looks.h"
#include "games/breakout/rules/bricks.h"

/* A wall of two rows whose second is `row`. Its bricks 6 and 7 meet in the middle of the field. */
static BreakoutRig open_with_row(const char *row)
{
    char text[128];
    snprintf(text, sizeof text, "bricks:\nd.............\n%s\n", row);
    return breakout_rig_open(text);
}

/* Throws the ball at a brick from just below, and parks it on the paddle after the bounce. */
static void hit(BreakoutRig rig, int column, int row)
{
    breakout_rig_place_ball(rig, 3 + 4 * (float)column, (float)row + 1.4f, 0);
    breakout_rig_run_to_bounce(rig);
    rig.state->phase = BREAKOUT_PHASE_SERVE;
    rig.state->balls[0].on_paddle = true;
}

static bool stands(BreakoutRig rig, int column, int row)
{
    return breakout_rig_brick(rig, column, row)->kind != BRICK_NONE;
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
        const BreakoutRig rig = open_with_row(row);

        for (int hits = 0; hits < CASES[i].hits; hits++) {
            require(stands(rig, 6, 1), "'%c' broke after %d hits", CASES[i].symbol, hits);
            hit(rig, 6, 1);
        }
        assert_false(stands(rig, 6, 1));
        assert_int_equal(rig.state->carry.score, CASES[i].points);
    }
}

TEST(test_bricks_that_behave_differently_look_different_without_colour)
{
    for (int a = 1; a < BRICK_KIND_COUNT; a++) {
        for (int b = 1; b < a; b++) {
            const BrickKind *one = &BREAKOUT_BRICKS[a];
            const BrickKind *other = &BREAKOUT_BRICKS[b];
            const bool alike = one->flags == other->flags && one->hits == other->hits;
            if (!alike && !((one->flags | other->flags) & BRICK_FLAG_HIDDEN))
                assert_string_not_equal(breakout_brick_glyphs(a, one->hits)->small,
                                        breakout_brick_glyphs(b, other->hits)->small);
        }
    }
}

TEST(test_a_hidden_brick_shows_after_the_first_hit_and_then_wears_down)
{
    const BreakoutRig rig = open_with_row("......v.......");
    const char *looks[] = {" [##] ", " [::] ", " [..] "};

    assert_int_equal(strspn(breakout_rig_picture(rig) + FIELD_COLUMNS + 1, " "), FIELD_COLUMNS);
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        hit(rig, 6, 1);
        assert_contains(breakout_rig_picture(rig), looks[i]);
    }
}

TEST(test_only_the_energy_ball_breaks_rock_and_nothing_breaks_steel)
{
    const BreakoutRig rig = open_with_row(".....E#@......");

    for (int column = 5; column <= 7; column++) {
        hit(rig, column, 1);
        assert_false(
            breakout_bricks_hit(rig.state, rig.level, WALL_COLUMNS + column, BRICK_HIT_BLAST));
    }
    breakout_rig_catch(rig, BONUS_ENERGY);
    for (int column = 5; column <= 7; column++)
        hit(rig, column, 1);
    assert_true(stands(rig, 5, 1) && !stands(rig, 6, 1) && !stands(rig, 7, 1));
    assert_int_equal(rig.state->carry.score, 2000);
}

TEST(test_wild_rock_bounces_at_random_and_plain_rock_does_not)
{
    const BreakoutRig rig = open_with_row("......#@......");
    float widest[2] = {0};

    for (int i = 0; i < 20; i++) {
        hit(rig, 6 + i % 2, 1);
        widest[i % 2] = fmaxf(widest[i % 2], fabsf(rig.state->balls[0].heading.x));
    }
    assert_near(widest[0], 0, 1e-4);
    assert_true(widest[1] > 0.3f);
}

TEST(test_a_healing_brick_regains_a_hit_every_four_seconds_up_to_what_it_had)
{
    const BreakoutRig rig = open_with_row("......z.......");
    const Brick *brick = breakout_rig_brick(rig, 6, 1);

    hit(rig, 6, 1);
    hit(rig, 6, 1);
    breakout_rig_run(rig, 4 * TICKS_PER_SECOND - 1);
    assert_int_equal(brick->hits_left, 1);
    breakout_rig_run(rig, 1);
    assert_int_equal(brick->hits_left, 2);
    breakout_rig_run(rig, 20 * TICKS_PER_SECOND);
    assert_int_equal(brick->hits_left, 3);
}

TEST(test_an_explosion_takes_its_neighbours_150_ms_later_spares_obstacles_and_chains)
{
    const BreakoutRig rig = breakout_rig_open("bricks:\n"
                                              "d....cE#c.....\n"
                                              ".....c**c.....\n");
    hit(rig, 6, 1);
    breakout_rig_run(rig, 8);
    assert_int_equal(rig.state->wall.remaining.bricks, 6);
    breakout_rig_run(rig, 1);
    assert_true(!stands(rig, 5, 0) && !stands(rig, 5, 1) && stands(rig, 8, 1));
    breakout_rig_run(rig, 9);
    assert_int_equal(rig.state->wall.remaining.bricks, 1);
    assert_true(stands(rig, 6, 0) && stands(rig, 7, 0));
}

TEST(test_a_seed_grows_bricks_in_the_empty_neighbours_that_hold_no_ball)
{
    const BreakoutRig rig = breakout_rig_open("bricks:\n"
                                              ".....c........\n"
                                              "......!.......\n");
    hit(rig, 6, 1);
    assert_int_equal(rig.state->wall.remaining.bricks, 7);
    assert_true(!stands(rig, 6, 2) && stands(rig, 5, 2) && stands(rig, 7, 0));
    assert_int_equal(breakout_rig_brick(rig, 5, 0)->hits_left, 3);
}

TEST(test_a_ball_on_the_seam_breaks_two_bricks_and_bounces_once)
{
    const BreakoutRig rig = open_with_row("......dd......");
    const Ball *ball = breakout_rig_place_ball(rig, 29, 3, 0);

    breakout_rig_run_to_bounce(rig);
    assert_int_equal(rig.state->wall.remaining.bricks, 1);
    assert_true(ball->heading.y > 0);
}

TEST(test_a_ball_between_two_cells_of_one_brick_hits_it_once)
{
    const BreakoutRig rig = open_with_row("......c.......");
    hit(rig, 6, 1);
    assert_int_equal(breakout_rig_brick(rig, 6, 1)->hits_left, 2);
}

TEST(test_no_ball_slips_between_a_full_row_and_the_side)
{
    const BreakoutRig rig = open_with_row("c............c");

    breakout_rig_place_ball(rig, 0.5f, 4, 0);
    breakout_rig_run_to_bounce(rig);
    assert_int_equal(breakout_rig_brick(rig, 0, 1)->hits_left, 2);
}

TEST(test_the_last_key_opens_the_gates)
{
    const BreakoutRig rig = open_with_row("...K..G..K....");

    hit(rig, 3, 1);
    hit(rig, 6, 1);
    assert_true(stands(rig, 6, 1));
    hit(rig, 9, 1);
    assert_false(stands(rig, 6, 1));
}

TEST(test_a_core_loses_one_hit_to_any_attack_and_the_last_brings_the_wall_down)
{
    const BreakoutRig rig = open_with_row("c.....O.....!z");

    breakout_rig_catch(rig, BONUS_ENERGY);
    for (int left = 5; left > 0; left--) {
        assert_int_equal(rig.state->wall.remaining.core_hits, left);
        hit(rig, 6, 1);
    }
    breakout_rig_run(rig, 4 * TICKS_PER_SECOND);
    assert_int_equal(rig.play->status.outcome, OUTCOME_WON);
}

TEST(test_a_core_rebuilds_plain_bricks_only_and_not_for_ever)
{
    const BreakoutRig rig = breakout_rig_open("rebuild = 1\nbricks:\nO.....d.a.....\n");

    hit(rig, 6, 0);
    hit(rig, 8, 0);
    breakout_rig_place_ball(rig, 50, 20, 0);
    breakout_rig_rally(rig, TICKS_PER_SECOND + 5);
    assert_true(stands(rig, 6, 0));
    breakout_rig_rally(rig, TICKS_PER_SECOND + 5);
    assert_false(stands(rig, 8, 0));

    hit(rig, 6, 0);
    rig.state->wall.rebuilds = BRICK_REBUILDS_MAX;
    breakout_rig_place_ball(rig, 50, 20, 0);
    breakout_rig_rally(rig, TICKS_PER_SECOND + 5);
    assert_false(stands(rig, 6, 0));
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
        cmocka_unit_test(
            test_an_explosion_takes_its_neighbours_150_ms_later_spares_obstacles_and_chains),
        cmocka_unit_test(test_a_seed_grows_bricks_in_the_empty_neighbours_that_hold_no_ball),
        cmocka_unit_test(test_a_ball_on_the_seam_breaks_two_bricks_and_bounces_once),
        cmocka_unit_test(test_a_ball_between_two_cells_of_one_brick_hits_it_once),
        cmocka_unit_test(test_no_ball_slips_between_a_full_row_and_the_side),
        cmocka_unit_test(test_the_last_key_opens_the_gates),
        cmocka_unit_test(test_a_core_loses_one_hit_to_any_attack_and_the_last_brings_the_wall_down),
        cmocka_unit_test(test_a_core_rebuilds_plain_bricks_only_and_not_for_ever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

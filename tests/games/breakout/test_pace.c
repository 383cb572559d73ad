/* The rules that keep a wall moving: loose pieces, the finale and arcs. */
#include "breakout_rig.h"

#include "games/breakout/rules/bricks.h"

static void hit(BreakoutRig rig, int column, int row)
{
    assert_true(
        breakout_bricks_hit(rig.state, rig.level, row * WALL_COLUMNS + column, BRICK_HIT_NORMAL));
}

static int bricks_left_after_hit(const char *text, int column, int row)
{
    const BreakoutRig rig = breakout_rig_open(text);

    hit(rig, column, row);
    breakout_rig_run(rig, TICKS_PER_SECOND);
    return rig.state->wall.remaining.bricks;
}

/* Keeps the ball at one place, where it harms nothing. */
static void hover(BreakoutRig rig, float x, float y, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        breakout_rig_place_ball(rig, x, y, 0);
        breakout_rig_run(rig, 1);
    }
}

TEST(test_a_piece_that_is_cut_loose_falls_if_it_is_small_enough)
{
    assert_int_equal(bricks_left_after_hit("crumble = 3\nbricks:\ndcddddddd\n", 3, 0), 5);
    assert_int_equal(bricks_left_after_hit("crumble = 2\nbricks:\ndcddddddd\n", 3, 0), 8);
    assert_int_equal(bricks_left_after_hit("bricks:\ndcddddddd\n", 7, 0), 8);
}

TEST(test_only_sides_join_a_piece_and_only_pieces_next_to_the_cut_fall)
{
    assert_int_equal(bricks_left_after_hit("crumble = 1\nbricks:\ndd...d\n..dd..\n", 0, 0), 3);
}

TEST(test_a_key_a_cannon_or_a_core_holds_its_piece_up)
{
    assert_int_equal(bricks_left_after_hit("crumble = 9\nbricks:\nddK.G\n", 0, 0), 2);
    assert_int_equal(bricks_left_after_hit("crumble = 9\nbricks:\nddT\n", 0, 0), 2);
    assert_int_equal(bricks_left_after_hit("crumble = 9\nbricks:\nddO\n", 0, 0), 2);
}

TEST(test_loose_bricks_pay_double_and_say_so)
{
    const BreakoutRig rig = breakout_rig_open("crumble = 3\nbricks:\ndddd.d\n");

    hit(rig, 0, 0);
    breakout_rig_run(rig, TICKS_PER_SECOND);
    assert_int_equal(rig.state->carry.score, 700);
    assert_contains(breakout_rig_picture(rig), "3 cut loose");
}

TEST(test_the_last_bricks_bring_a_gun_that_fires_only_in_a_rally)
{
    const BreakoutRig rig = breakout_rig_open("finale = 2\nbricks:\nddd...........\n");

    hover(rig, 40, 10, 5);
    assert_int_equal(rig.state->shots.count, 0);
    hit(rig, 0, 0);
    hover(rig, 40, 10, 10 * TICKS_PER_SECOND);
    assert_true(rig.state->shots.count > 0);

    play_apply_input(rig.play, (Input){.give_up = true});
    breakout_rig_run(rig, 2 * TICKS_PER_SECOND);
    assert_int_equal(rig.state->shots.count, 0);
    hover(rig, 40, 10, 5);
    assert_true(rig.state->shots.count > 0);
}

TEST(test_a_charged_ball_strikes_a_near_brick_and_earns_nothing)
{
    const BreakoutRig rig = breakout_rig_open("arcs = yes\ncrumble = 5\nbricks:\ncd............\n");

    hover(rig, 2, 3, ARC_CHARGED_TICKS - 1);
    assert_int_equal(rig.state->wall.remaining.bricks, 2);
    hover(rig, 2, 3, TICKS_PER_SECOND);
    assert_int_equal(breakout_rig_brick(rig, 0, 0)->kind, BRICK_NONE);
    assert_int_equal(rig.state->wall.remaining.bricks, 1);
    assert_int_equal(rig.state->carry.score, 0);
}

TEST(test_a_far_brick_is_struck_later_and_never_before_the_serve)
{
    const BreakoutRig rig = breakout_rig_open("arcs = yes\nbricks:\ndd............\n");

    breakout_rig_run(rig, 60 * TICKS_PER_SECOND);
    hover(rig, 50, 15, ARC_OVERDUE_TICKS - 1);
    assert_int_equal(rig.state->wall.remaining.bricks, 2);
    hover(rig, 50, 15, 1);
    assert_int_equal(rig.state->wall.remaining.bricks, 1);
}

TEST(test_arcs_take_open_bricks_first_then_sheltered_ones_and_a_core_last)
{
    const BreakoutRig rig =
        breakout_rig_open("arcs = yes\nbricks:\n..d..........d\n..#...........\nO.............\n");

    hover(rig, 11, 4, ARC_OVERDUE_TICKS);
    assert_int_equal(breakout_rig_brick(rig, 13, 0)->kind, BRICK_NONE);
    hover(rig, 11, 4, ARC_OVERDUE_TICKS);
    assert_int_equal(rig.state->wall.remaining.hits, 5);
    assert_int_equal(rig.state->wall.remaining.core_hits, 5);
    hover(rig, 11, 4, ARC_OVERDUE_TICKS);
    assert_int_equal(rig.state->wall.remaining.core_hits, 4);
}

TEST(test_a_rebuilt_brick_earns_no_points_no_combo_and_no_drop)
{
    const BreakoutRig rig =
        breakout_rig_open("rebuild = 0.5\ndrop_percent = 100\ndrops = 1000\nbricks:\nd.O\n");

    hit(rig, 0, 0);
    hover(rig, 50, 15, TICKS_PER_SECOND);
    hit(rig, 0, 0);
    assert_int_equal(rig.state->carry.score, 100);
    assert_int_equal(rig.state->streak, 1);
    assert_int_equal(rig.state->drop_count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_piece_that_is_cut_loose_falls_if_it_is_small_enough),
        cmocka_unit_test(test_only_sides_join_a_piece_and_only_pieces_next_to_the_cut_fall),
        cmocka_unit_test(test_a_key_a_cannon_or_a_core_holds_its_piece_up),
        cmocka_unit_test(test_loose_bricks_pay_double_and_say_so),
        cmocka_unit_test(test_the_last_bricks_bring_a_gun_that_fires_only_in_a_rally),
        cmocka_unit_test(test_a_charged_ball_strikes_a_near_brick_and_earns_nothing),
        cmocka_unit_test(test_a_far_brick_is_struck_later_and_never_before_the_serve),
        cmocka_unit_test(test_arcs_take_open_bricks_first_then_sheltered_ones_and_a_core_last),
        cmocka_unit_test(test_a_rebuilt_brick_earns_no_points_no_combo_and_no_drop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include <stdio.h>

#include "breakout_rig.h"
#include "os/locale.h"

static void assert_error(const char *text, int line, int column, const char *cause)
{
    const Error error = error_from_text(&BREAKOUT, text);
    assert_contains(error.cause, cause);
    require(error.line == line && error.column == column, "'%s' is at %d:%d", error.cause,
            error.line, error.column);
}

TEST(test_a_level_as_people_save_it_loads_like_a_clean_one)
{
    Level *clean = level_from_text(&BREAKOUT, "title = Café\nspeed = 20\nbricks:\n.d\nc*\nend\n");
    Level *saved = level_from_text(&BREAKOUT, "\xef\xbb\xbfTITLE = Caf\xc3\xa9 \r\n\r\n"
                                              "Speed=20\r\nBricks:\r\n  .d  \r\n\r\nc*");
    assert_memory_equal(clean, saved, sizeof(BreakoutLevel));
    free(clean);
    free(saved);
}

TEST(test_a_bad_picture_is_named_with_its_place)
{
    assert_error("", 0, 0, "'bricks:' is missing");
    assert_error("bricks:\n.E#\n", 1, 1, "no brick to break");
    assert_error("brics:\nd\n", 1, 1, "did you mean 'bricks'");
    assert_error("bricks:\ndd\ndq\n", 3, 2, "unknown brick 'q'");
    assert_error("bricks:\nd d\n", 2, 2, "an empty cell is '.'");
    assert_error("bricks:\nddd\ndd\n", 3, 1, "2 long, and the first is 3");
    assert_error("bricks:\nd\nend\nbricks:\nd\n", 4, 1, "twice");
}

TEST(test_a_wall_past_the_limits_is_refused)
{
    assert_error("bricks:\nddddddddddddddd\n", 2, 15, "more than 14");
    assert_error("bricks:\nd\nd\nd\nd\nd\nd\nd\nd\nd\nd\nd\nd\nd\nd\nd\nd\nd\nd\nd\n", 20, 1,
                 "more than 18 rows");
    assert_error("brick_width = 30\nbricks:\ndd\n", 2, 1, "60 columns wide");
    assert_error("drops = gun gun gun gun gun gun gun gun gun gun gun\n"
                 "drops = gun gun gun gun gun gun gun gun gun gun gun\n"
                 "drops = gun gun gun gun gun gun gun gun gun gun gun\n",
                 3, 49, "more than 32 drops");
}

TEST(test_numbers_that_would_spoil_play_are_refused)
{
    assert_error("speed = nan\n", 1, 9, "from 4 to 80");
    assert_error("reload = 0\n", 1, 10, "from 0.5 to 60");
    assert_error("paddle = 8\n", 1, 10, "odd");
    assert_error("drop_percent = 5\n" FAR_BRICK, 1, 1, "needs a list");
    assert_error("rebuild = 5\n" FAR_BRICK, 1, 1, "needs a core");
}

TEST(test_a_bad_bonus_is_named_with_its_place)
{
    assert_error("drops = ball stiky\n", 1, 14, "did you mean 'sticky'");
    assert_error("bricks:\ndd\nend\nbonuses:\n.Z\n", 5, 2, "unknown bonus 'Z'");
    assert_error("bricks:\nd.\nend\nbonuses:\n.+\n", 5, 2, "no brick here");
    assert_error("bricks:\nd.\nend\nbonuses:\n..\n+.\n", 6, 1, "no brick here");
}

TEST(test_the_unfair_bonuses_are_for_imported_sets_only)
{
    assert_error("drops = darkness\n", 1, 9, "LBreakout sets only");
    assert_error("bricks:\ndd\nend\nbonuses:\n.f\n", 5, 2, "'frozen' is for LBreakout sets only");
    assert_error("bricks:\ndd\nend\nbonuses:\n~.\n", 5, 1, "'ghost' is for LBreakout sets only");
}

TEST(test_a_brick_that_no_ball_can_reach_is_refused)
{
    assert_error("bricks:\n.E.\nEdE\n.E.\n", 3, 2, "steel shuts this brick in");
    assert_error("bricks:\n.....d........\nEEEEEEEEEEEEEE\n", 2, 6, "steel shuts");
    assert_error("bricks:\ndG\n", 2, 2, "a gate, but no key");
    assert_error("bricks:\ndGKG\n.GGG\n", 2, 3, "behind the gate that it opens");
    free(level_from_text(&BREAKOUT, "bricks:\n.d.\nEEE\n"));
    free(level_from_text(&BREAKOUT, "bricks:\nEdE\nEGE\n.K.\n"));
}

TEST(test_a_bad_motion_is_named_with_its_place)
{
    assert_error(FAR_BRICK "[move swing]\n", 4, 7, "unknown motion 'swing'");
    assert_error(FAR_BRICK "[move sway]\n", 4, 2, "needs a speed");
    assert_error(FAR_BRICK "[move sway]\nspeed = 1\nlast_row = 2\n", 4, 2, "no rows 1 to 2");
    assert_error(FAR_BRICK "[move sway]\nspeed = 1\n[move belt]\nspeed = 1\n", 6, 2,
                 "row 1 has a motion already");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_level_as_people_save_it_loads_like_a_clean_one),
        cmocka_unit_test(test_a_bad_picture_is_named_with_its_place),
        cmocka_unit_test(test_a_wall_past_the_limits_is_refused),
        cmocka_unit_test(test_numbers_that_would_spoil_play_are_refused),
        cmocka_unit_test(test_a_bad_bonus_is_named_with_its_place),
        cmocka_unit_test(test_the_unfair_bonuses_are_for_imported_sets_only),
        cmocka_unit_test(test_a_brick_that_no_ball_can_reach_is_refused),
        cmocka_unit_test(test_a_bad_motion_is_named_with_its_place),
    };

    locale_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}

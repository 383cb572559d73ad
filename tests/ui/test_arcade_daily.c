/* A visitor's one ranked try at the daily. */
#include "ui/arcade_rig.h"

static void begin_daily(int who)
{
    choose(who, "Daily");
    choose(who, "Shooter");
    choose(who, "Play");
    assert_true(play_of(who)->saved.recorder.ranked);
}

static void expect_practice(int who, const Path *run, bool is_open)
{
    viewer_open_file(as(who), run);
    ui_rig_expect("REPLAY");

    Scene *viewer = ui_of(who)->top;
    ui_rig_tap("c");
    ui_rig_expect(is_open ? "This is practice" : "Finish your own ranked try");
    assert_int_equal(ui_of(who)->top != viewer, is_open);
    scene_pop(viewer);
}

HOME_TEST(test_a_daily_cannot_be_played_on_from_a_replay_until_ones_own_try_is_spent)
{
    arrive(home, ADA);
    arrive(home, BEA);
    begin_daily(ADA);

    const Path others = play_of(ADA)->saved.file.path;
    leave(ADA);
    expect_practice(BEA, &others, false);

    begin_daily(BEA);
    SavedRun *own = &play_of(BEA)->saved;
    expect_practice(BEA, &others, false);
    expect_practice(BEA, &own->file.path, false);

    saved_run_end(own);
    expect_practice(BEA, &others, true);
    all_leave();
}

HOME_TEST(test_a_daily_that_was_cut_off_is_on_the_menu_and_still_ranked)
{
    arrive(home, ADA);
    begin_daily(ADA);
    ui_of(ADA)->is_cut_off = true;
    leave(ADA);
    arrive(home, ADA);
    ui_rig_seek("Resume");
    ui_rig_expect("Your shooter daily is saved");
    ui_rig_expect_no("1 of 3");
    ui_rig_tap(" ");
    assert_true(play_of(ADA)->saved.recorder.ranked);

    ui_rig_send("p");
    choose(ADA, "Menu");
    ui_rig_expect("> Daily");
    ui_rig_expect_no("Resume");
    all_leave();
}

HOME_TEST(test_a_daily_that_was_cut_off_is_offered_before_another_terminals_later_run)
{
    arrive(home, ADA);
    arrive_with_key_of(home, BEA, ADA);
    begin_daily(ADA);
    start_playing(BEA, "Breakout");
    ui_of(ADA)->is_cut_off = true;
    leave(ADA);
    arrive(home, ADA);
    ui_rig_seek("Resume");
    ui_rig_expect("Your shooter daily is saved");
    all_leave();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_a_daily_cannot_be_played_on_from_a_replay_until_ones_own_try_is_spent),
        IN_A_HOME(test_a_daily_that_was_cut_off_is_on_the_menu_and_still_ranked),
        IN_A_HOME(test_a_daily_that_was_cut_off_is_offered_before_another_terminals_later_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

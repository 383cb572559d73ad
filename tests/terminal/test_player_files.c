/* Settings, own levels, progress and trouble with the disk, as the player sees them. */
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "support/scratch.h"
#include "terminal/scenario.h"

static const char ONE_BRICK[] = "game = breakout\ntitle = First\nbricks:\nd\n";
static const char AT_THE_EXIT[] = "game = platformer\nmap:\n.....\n.....\n.....\n.@E..\n#####\n";

static Terminal *open_in(const Home *home, const char *first, const char *second)
{
    return terminal_open(&(TerminalSetup){.arguments = {first, second}, .home = home->state.text});
}

HOME_TEST(test_q_can_be_bound_on_the_settings_screen_and_stays)
{
    Terminal *terminal = open_in(home, NULL, NULL);

    await(terminal, "Settings");
    choose_row(terminal, "Settings");
    await(terminal, "Frames a second");
    press_and_await(terminal, DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN " ",
                    "press the new key");
    press_and_await(terminal, "q", "q Right d l");
    finish(terminal);
    assert_contains(scratch_read(home->state.text, "config/cellcade/settings.txt"), "quit = none");

    terminal = play_calm(SUBJECTS, (TerminalSetup){.home = home->state.text});
    move_right_by(terminal, SUBJECTS, "q");
    finish(terminal);
}

HOME_TEST(test_flags_beat_the_file_and_stay_out_of_it)
{
    scratch_write(home->state.text, "config/cellcade/settings.txt", "keys = steer\n");
    Terminal *terminal = open_in(home, "shooter", "--keys=hold");

    await(terminal, "< hold >");
    press_and_await(terminal, DOWN DOWN DOWN DOWN RIGHT, "< hard >");
    finish(terminal);

    terminal = open_in(home, "shooter", NULL);
    await(terminal, "< steer >");
    await(terminal, "< hard >");
    finish(terminal);
}

HOME_TEST(test_a_damaged_setting_is_named_and_play_goes_on)
{
    scratch_write(home->state.text, "config/cellcade/settings.txt", "\nfps = fast\nkeys = steer\n");
    Terminal *terminal = open_in(home, "shooter", NULL);

    await(terminal, "settings.txt:2:7");
    await(terminal, "< steer >");
    begin_play(terminal);
    finish(terminal);
}

HOME_TEST(test_one_key_reloads_a_level_and_a_error_does_not_end_the_game)
{
    const Path path = scratch_write(home->state.text, "mine.txt", ONE_BRICK);
    Terminal *terminal = open_in(home, "--levels", path.text);

    await(terminal, "First");
    scratch_write(home->state.text, "mine.txt", "game = breakout\ntitle = Draft\nbricks:\nd\n");
    press_and_await(terminal, "r", "Reloaded");
    begin_play(terminal);
    await(terminal, "Draft");
    scratch_write(home->state.text, "mine.txt", "game = breakout\nbricks:\ndd\nd~\n");
    press_and_await(terminal, "r", "mine.txt:4:2");
    await(terminal, "PAUSED");
    scratch_write(home->state.text, "mine.txt", "game = breakout\ntitle = Second\nbricks:\ndd\n");
    press_and_await(terminal, "r", "Second");
    await_gone(terminal, "READY");
    move_right_by(terminal, &SUBJECTS[1], RIGHT);
    finish(terminal);
}

HOME_TEST(test_an_own_set_is_in_the_menu_and_has_no_locked_level)
{
    scratch_write(home->state.text, "data/cellcade/levels/zigzag/1.txt", AT_THE_EXIT);
    scratch_write(home->state.text, "data/cellcade/levels/zigzag/2.txt", AT_THE_EXIT);
    scratch_write(home->state.text, "data/cellcade/levels/zigzag/3.txt", AT_THE_EXIT);
    scratch_write(home->state.text, "data/cellcade/levels/bricks.txt", ONE_BRICK);
    Terminal *terminal = open_in(home, "platformer", NULL);

    await(terminal, "Level set");
    press_and_await(terminal, DOWN " ", "zigzag");
    insist(terminal, !terminal_shows(terminal, "bricks"), "no other game's set");
    press_and_await(terminal, "\033[F ", "zigzag ...");
    begin_play(terminal);
    press_and_await(terminal, RIGHT, "Play the next");
    terminal_signal(terminal, SIGKILL);
    terminal_wait_for_exit(terminal);
    terminal_close(terminal);

    const Path set = path_join(&home->state, "data/cellcade/levels/zigzag");
    terminal = open_in(home, "--levels", set.text);
    await(terminal, "Resume      level 2");
    press_and_await(terminal, DOWN DOWN DOWN " ", "no death");
    insist(terminal, !terminal_shows(terminal, "locked"), "no locked level");
    press_and_await(terminal, DOWN " ", "SCORE");
    await(terminal, "Level 3");
    finish(terminal);
}

HOME_TEST(test_a_score_can_be_signed_and_is_printed)
{
    Terminal *terminal = open_in(home, "--levels", SUBJECTS[2].brief);

    begin_play(terminal);
    play_to_the_end(terminal);
    press_and_await(terminal, "n", "Your name");
    press_and_await(terminal, "Ada qx\177\r", "1. Ada q ");
    press_and_await(terminal, "m", "Scores");
    choose_row(terminal, "Scores");
    await(terminal, "1. Ada q ");
    finish(terminal);

    terminal = run_to_exit((TerminalSetup){.arguments = {"--scores"}, .home = home->state.text}, 0);
    await(terminal, "platformer, platformer, normal");
    await(terminal, "coins");
    await(terminal, "1. Ada q ");
    terminal_close(terminal);
}

HOME_TEST(test_playing_again_keeps_the_runs_difficulty)
{
    Terminal *terminal = terminal_open(
        &(TerminalSetup){.arguments = {"--levels", SUBJECTS[1].brief, "--difficulty", "hard"},
                         .home = home->state.text});

    begin_play(terminal);
    finish(terminal);
    terminal = open_in(home, "--levels", SUBJECTS[1].brief);
    await(terminal, "Resume");
    press_and_await(terminal, " ", "READY");
    await_gone(terminal, "READY");
    play_to_the_end(terminal);
    terminal_send(terminal, " ");
    await_gone(terminal, "GAME OVER");
    finish(terminal);

    terminal = open_in(home, "--levels", SUBJECTS[1].brief);
    await(terminal, "score 0, hard");
    finish(terminal);
}

HOME_TEST(test_a_save_that_failed_is_told_of_and_tried_again)
{
    const Path obstacle = scratch_write(home->state.text, "state/cellcade/runs", "");
    scratch_write(home->state.text, "config/cellcade/settings.txt", "bel = yes\n");
    Terminal *terminal = open_in(home, "shooter", NULL);

    begin_play(terminal);
    await(terminal, "Could not save your run");
    press_and_await(terminal, "p", "Not saved");
    assert_int_equal(unlink(obstacle.text), 0);
    press_and_await(terminal, "q", "Saved for next time");
    await_exit(terminal, 0);
    terminal_close(terminal);
}

static void check_plays_though_told(TerminalSetup setup, const char *cause)
{
    Terminal *terminal = terminal_open(&setup);

    begin_play(terminal);
    await(terminal, "Could not save your run");
    await_gone(terminal, "READY");
    move_right_by(terminal, SUBJECTS, RIGHT);
    press_and_await(terminal, "p", "Not saved");
    terminal_send(terminal, "q");
    await_exit(terminal, 0);
    assert_contains(terminal_output(terminal), cause);
    terminal_close(terminal);
}

TEST(test_without_a_home_the_player_is_told_and_plays)
{
    check_plays_though_told(
        (TerminalSetup){.arguments = {"shooter"},
                        .environment = {"HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME"}},
        "HOME: not set");
}

HOME_TEST(test_a_full_disk_damages_nothing)
{
    Terminal *terminal = open_in(home, "shooter", NULL);

    begin_play(terminal);
    finish(terminal);
    Listing runs = folder_list(path_join(&home->state, "state/cellcade/runs").text);
    assert_int_equal(runs.count, 1);
    char name[128];
    snprintf(name, sizeof name, "state/cellcade/runs/%s", listing_name(&runs, 0));
    listing_free(&runs);
    char *before = strdup(scratch_read(home->state.text, name));
    check_plays_though_told(
        (TerminalSetup){.program = "sh",
                        .arguments = {"-c", "ulimit -f 0; exec \"$CELLCADE\" shooter"},
                        .home = home->state.text},
        "File too large");
    assert_string_equal(scratch_read(home->state.text, name), before);
    free(before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_q_can_be_bound_on_the_settings_screen_and_stays),
        IN_A_HOME(test_flags_beat_the_file_and_stay_out_of_it),
        IN_A_HOME(test_a_damaged_setting_is_named_and_play_goes_on),
        IN_A_HOME(test_one_key_reloads_a_level_and_a_error_does_not_end_the_game),
        IN_A_HOME(test_an_own_set_is_in_the_menu_and_has_no_locked_level),
        IN_A_HOME(test_a_score_can_be_signed_and_is_printed),
        IN_A_HOME(test_playing_again_keeps_the_runs_difficulty),
        IN_A_HOME(test_a_save_that_failed_is_told_of_and_tried_again),
        cmocka_unit_test(test_without_a_home_the_player_is_told_and_plays),
        IN_A_HOME(test_a_full_disk_damages_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

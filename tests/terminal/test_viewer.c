/* The replay viewer, on a committed run and from the scores. */
#include <stdio.h>

#include "support/scratch.h"
#include "terminal/scenario.h"

#define UP "\033[A"

static Terminal *open_paused(TerminalSetup setup)
{
    setup.arguments[0] = "--replay";
    setup.arguments[1] = "tests/replays/breakout.txt";

    Terminal *terminal = terminal_open(&setup);
    await(terminal, "REPLAY");
    press_and_await(terminal, " 0", "PAUSED  1x  0:00");
    return terminal;
}

TEST(test_keys_seek_step_and_change_the_level)
{
    Terminal *terminal = open_paused((TerminalSetup){0});

    press_and_await(terminal, RIGHT RIGHT, " 0:10 [");
    assert_true(shown_score(terminal) > 0);
    press_and_await(terminal, ",", " 0:09 [");
    press_and_await(terminal, ".", " 0:10 [");
    press_and_await(terminal, LEFT LEFT, " 0:00 [");
    assert_int_equal(shown_score(terminal), 0);
    press_and_await(terminal, "n", "Wall 2");
    press_and_await(terminal, "b", "Wall 1");
    press_and_await(terminal, "?", "play on from here");
    finish(terminal);
}

TEST(test_it_plays_from_a_quarter_to_16_times_the_speed_and_stops_at_the_end)
{
    Terminal *terminal = open_paused((TerminalSetup){.columns = 60, .rows = 23});

    press_and_await(terminal, DOWN DOWN DOWN, "1/4");
    press_and_await(terminal, UP UP UP UP UP UP UP, "16x");
    press_and_await(terminal, " ", "END");
    await(terminal, " 0:10 [");
    finish(terminal);
}

TEST(test_the_mouse_seeks_on_the_bar)
{
    Terminal *terminal = open_paused((TerminalSetup){0});
    const TerminalPlace bar = terminal_find(terminal, "[#-");
    char keys[64];

    snprintf(keys, sizeof keys, "\033[<0;%d;%dM", bar.column + 20, bar.row + 1);
    press_and_await(terminal, keys, "[###############");
    assert_true(shown_score(terminal) > 0);
    press_and_await(terminal, "\033[<32;1;1M", " 0:00 [");
    finish(terminal);
}

HOME_TEST(test_playing_on_is_a_new_practice_run)
{
    Terminal *terminal = open_paused((TerminalSetup){.home = home->state.text});

    press_and_await(terminal, RIGHT RIGHT, " 0:10 [");
    const int score = shown_score(terminal);
    press_and_await(terminal, "c", "READY");
    assert_int_equal(shown_score(terminal), score);
    finish(terminal);

    terminal = run_to_exit(
        (TerminalSetup){.arguments = {"--runs", "--json"}, .home = home->state.text}, 0);
    assert_contains(terminal_output(terminal), "\"ranked\": false, \"finished\": false");
    terminal_close(terminal);
}

HOME_TEST(test_a_row_of_the_scores_shows_its_run_though_the_level_is_gone)
{
    const Path level =
        scratch_write(home->state.text, "mine.txt", scratch_read(".", SUBJECTS[0].brief));
    Terminal *terminal = terminal_open(
        &(TerminalSetup){.arguments = {"--levels", level.text}, .home = home->state.text});

    begin_play(terminal);
    play_to_the_end(terminal);
    const int score = shown_score(terminal);
    assert_int_equal(remove(level.text), 0);
    terminal_send(terminal, "m");
    choose_row(terminal, "Scores");
    await(terminal, "Space watch");
    press_and_await(terminal, " ", "REPLAY");
    press_and_await(terminal, "\033[F", "END");
    assert_int_equal(shown_score(terminal), score);
    press_and_await(terminal, "q", "Space watch");
    finish(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_keys_seek_step_and_change_the_level),
        cmocka_unit_test(test_it_plays_from_a_quarter_to_16_times_the_speed_and_stops_at_the_end),
        cmocka_unit_test(test_the_mouse_seeks_on_the_bar),
        IN_A_HOME(test_playing_on_is_a_new_practice_run),
        IN_A_HOME(test_a_row_of_the_scores_shows_its_run_though_the_level_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

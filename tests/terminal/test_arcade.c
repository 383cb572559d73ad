/* --arcade, with the variables that sshd would set. tests/ssh does the same through a real one. */
#include <signal.h>

#include "terminal/visit.h"

static void play_and_drop(const Home *home, const char *key)
{
    Terminal *terminal = visit(home, key, "breakout");
    begin_play(terminal);
    terminal_hang_up(terminal);
    terminal_wait_for_exit(terminal);
    terminal_close(terminal);
}

static void check_start_card(const Home *home, const char *key, const char *text)
{
    Terminal *terminal = visit(home, key, "breakout");
    await(terminal, text);
    finish(terminal);
}

HOME_TEST(test_each_key_has_its_own_saved_run)
{
    play_and_drop(home, "AAAA");
    check_start_card(home, "BBBB", "press Space");
    check_start_card(home, "AAAA", "Resume");
}

HOME_TEST(test_a_visitor_without_a_key_is_a_guest)
{
    play_and_drop(home, NULL);
    check_start_card(home, NULL, "You are a guest");
    check_start_card(home, NULL, "press Space");
}

HOME_TEST(test_past_the_visitors_remembered_a_newcomer_is_a_guest)
{
    scratch_write(home->state.text, "limits.txt", "remembered = 1\n");
    play_and_drop(home, "AAAA");
    check_start_card(home, "BBBB", "You are a guest");
    check_start_card(home, "AAAA", "Resume");
}

HOME_TEST(test_a_full_arcade_refuses_politely_until_a_seat_is_free)
{
    scratch_write(home->state.text, "limits.txt", "seats = 1\n");
    Terminal *seated = visit(home, "AAAA", NULL);
    await(seated, "Settings");

    Terminal *late = visit(home, "BBBB", NULL);
    await_exit(late, 1);
    await(late, "the arcade is full");
    terminal_close(late);
    finish(seated);
    check_start_card(home, "BBBB", "press Space");
}

HOME_TEST(test_the_seat_of_a_killed_process_is_taken_again)
{
    scratch_write(home->state.text, "limits.txt", "seats = 1\n");
    Terminal *killed = visit(home, "AAAA", "breakout");

    begin_play(killed);
    terminal_signal(killed, SIGKILL);
    terminal_wait_for_exit(killed);
    terminal_close(killed);
    check_start_card(home, "BBBB", "press Space");
}

HOME_TEST(test_an_idle_visitor_is_saved_and_sent_off)
{
    scratch_write(home->state.text, "limits.txt", "idle_seconds = 3\n");
    Terminal *terminal = visit(home, "AAAA", "breakout");

    begin_play(terminal);
    await_exit(terminal, 0);
    await(terminal, "Nobody has played");
    await(terminal, "Saved");
    terminal_close(terminal);
}

HOME_TEST(test_any_other_command_gets_the_usage)
{
    static const char *const COMMANDS[] = {"sh", "breakout --levels x", "--help", "scores; id"};

    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        Terminal *terminal = visit(home, "AAAA", COMMANDS[i]);
        await_exit(terminal, 2);
        await(terminal, "ssh -t play@");
        terminal_close(terminal);
    }
}

HOME_TEST(test_a_visitor_cannot_suspend)
{
    Terminal *terminal = visit(home, "AAAA", "shooter");

    begin_play(terminal);
    move_right_by(terminal, SUBJECTS, "\032" RIGHT);
    finish(terminal);
}

HOME_TEST(test_a_name_stays_text_on_other_screens)
{
    scratch_write(home->state.text, "scores/shooter.campaign.normal.txt",
                  "title = t\nrow = 1 50 1 0 9 2027-01-01 \033[2Jeve\a\n");
    Terminal *terminal = visit(home, "BBBB", "scores");

    await_exit(terminal, 0);
    assert_contains(terminal_output(terminal), "?[2Jeve?");
    terminal_close(terminal);
}

HOME_TEST(test_a_visitor_can_watch_anothers_row)
{
    Terminal *terminal = visit(home, "AAAA", "breakout");

    begin_play(terminal);
    terminal_send(terminal, " ");
    await_gone(terminal, "SCORE           0");
    finish(terminal);

    terminal = visit(home, "BBBB", NULL);
    choose_row(terminal, "Scores");
    await(terminal, "Space watch");
    press_and_await(terminal, " ", "REPLAY");
    finish(terminal);
}

HOME_TEST(test_the_menu_opens_on_a_run_that_was_cut_off_but_not_on_one_that_was_quit)
{
    play_and_drop(home, "AAAA");

    Terminal *terminal = visit(home, "AAAA", NULL);
    await(terminal, "> Resume");
    await(terminal, "Your breakout run is saved");
    press_and_await(terminal, " ", "READY");
    terminal_send(terminal, CTRL_C);
    await_exit(terminal, 0);
    terminal_close(terminal);

    terminal = visit(home, "AAAA", NULL);
    await(terminal, "> Daily");
    assert_false(terminal_shows(terminal, "Resume"));
    finish(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_each_key_has_its_own_saved_run),
        IN_A_HOME(test_a_visitor_without_a_key_is_a_guest),
        IN_A_HOME(test_past_the_visitors_remembered_a_newcomer_is_a_guest),
        IN_A_HOME(test_a_full_arcade_refuses_politely_until_a_seat_is_free),
        IN_A_HOME(test_the_seat_of_a_killed_process_is_taken_again),
        IN_A_HOME(test_an_idle_visitor_is_saved_and_sent_off),
        IN_A_HOME(test_any_other_command_gets_the_usage),
        IN_A_HOME(test_a_visitor_cannot_suspend),
        IN_A_HOME(test_a_name_stays_text_on_other_screens),
        IN_A_HOME(test_a_visitor_can_watch_anothers_row),
        IN_A_HOME(test_the_menu_opens_on_a_run_that_was_cut_off_but_not_on_one_that_was_quit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

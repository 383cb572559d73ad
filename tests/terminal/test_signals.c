/* However the program stops, the terminal is as it was and the run is not lost. */
#include <signal.h>

#include "terminal/scenario.h"

static const TerminalSetup WITH_KEY_UP = {.traits.has_key_up = true};

static void check_resumes_at(const Subject *game, const char *home, int column)
{
    Terminal *terminal =
        terminal_open(&(TerminalSetup){.arguments = {"--levels", game->calm}, .home = home});

    await(terminal, "Resume");
    press_and_await(terminal, " ", "READY");
    assert_int_equal(player_column(terminal, game), column);
    finish(terminal);
}

/* Plays a little, stops the program in the given way, and finds the run again. */
static void check_survives(const Subject *game, TerminalSetup setup, void (*stop)(Terminal *))
{
    char *home = terminal_make_home();
    setup.home = home;
    Terminal *terminal = play_calm(game, setup);

    move_right_by(terminal, game, "\033[1;2C");
    const int column = player_column(terminal, game);
    stop(terminal);
    terminal_close(terminal);
    check_resumes_at(game, home, column);
    terminal_remove_home(home);
}

static void terminate(Terminal *terminal)
{
    terminal_signal(terminal, SIGTERM);
    await_exit(terminal, 0);
}

static void press_ctrl_c(Terminal *terminal)
{
    terminal_send(terminal, CTRL_C);
    await_exit(terminal, 0);
}

static void press_russian_ctrl_c(Terminal *terminal)
{
    terminal_send(terminal, "\033[1089::99;5u");
    await_exit(terminal, 0);
}

static void hang_up(Terminal *terminal)
{
    terminal_hang_up(terminal);
    assert_int_equal(terminal_wait_for_exit(terminal), 0);
}

static void pause_and_kill(Terminal *terminal)
{
    press_and_await(terminal, "p", "PAUSED");
    terminal_signal(terminal, SIGKILL);
    assert_int_equal(terminal_wait_for_exit(terminal), 128 + SIGKILL);
}

GAME_TEST(test_sigterm)
{
    check_survives(game, WITH_KEY_UP, terminate);
}

GAME_TEST(test_ctrl_c)
{
    check_survives(game, (TerminalSetup){0}, press_ctrl_c);
}

GAME_TEST(test_ctrl_c_as_a_kitty_event)
{
    check_survives(game, WITH_KEY_UP, press_russian_ctrl_c);
}

GAME_TEST(test_hangup)
{
    check_survives(game, (TerminalSetup){0}, hang_up);
}

GAME_TEST(test_hangup_with_sighup_ignored)
{
    check_survives(game, (TerminalSetup){.ignores_hangup = true}, hang_up);
}

GAME_TEST(test_sigkill_while_paused)
{
    check_survives(game, (TerminalSetup){0}, pause_and_kill);
}

GAME_TEST(test_ctrl_z_gives_the_terminal_back_and_fg_comes_back_paused)
{
    Terminal *terminal = play_calm(game, WITH_KEY_UP);

    terminal_send(terminal, game == SUBJECTS ? "\033[122;5u" : "\032");
    insist(terminal, terminal_wait_until_stopped(terminal), "a stop");
    require(!terminal_unrestored(terminal), "not restored: %s", terminal_unrestored(terminal));
    terminal_continue(terminal);
    await(terminal, "PAUSED");
    assert_int_equal(terminal_keyboard_flags(terminal), 0);
    continue_play(terminal);
    move_right_by(terminal, game, RIGHT);
    finish(terminal);
}

TEST(test_a_suspended_game_can_be_killed)
{
    Terminal *terminal = play_calm(SUBJECTS, WITH_KEY_UP);

    terminal_send(terminal, "\032");
    insist(terminal, terminal_wait_until_stopped(terminal), "a stop");
    terminal_signal(terminal, SIGTERM);
    terminal_signal(terminal, SIGCONT);
    await_exit(terminal, 0);
    terminal_close(terminal);
}

TEST(test_after_sigstop_it_comes_back_paused_with_its_modes_set_once)
{
    Terminal *terminal = play_calm(SUBJECTS, WITH_KEY_UP);

    terminal_signal(terminal, SIGSTOP);
    insist(terminal, terminal_wait_until_stopped(terminal), "a stop");
    terminal_continue(terminal);
    await(terminal, "PAUSED");
    continue_play(terminal);
    finish(terminal);
}

static bool has_exited(Terminal *terminal, const void *context)
{
    (void)context;
    return !terminal_is_running(terminal);
}

TEST(test_sigterm_gets_through_to_a_game_whose_output_is_blocked)
{
    Terminal *terminal = play_calm(SUBJECTS, (TerminalSetup){.traits.mute = true});

    terminal_stall(terminal, true);
    for (int i = 0; i < 200; i++) {
        terminal_signal(terminal, SIGWINCH);
        terminal_pump(terminal, 5);
    }
    terminal_signal(terminal, SIGTERM);
    insist(terminal, terminal_wait(terminal, has_exited, NULL), "an exit");
    terminal_stall(terminal, false);
    await_gone(terminal, "SCORE");
    await_exit(terminal, 0);
    terminal_close(terminal);
}

GAME_TEST(test_a_crash_restores_the_terminal)
{
    Terminal *terminal = play_calm(game, WITH_KEY_UP);

    terminal_signal(terminal, SIGSEGV);
    assert_int_equal(terminal_wait_for_exit(terminal), 128 + SIGSEGV);
    require(!terminal_unrestored(terminal), "not restored: %s", terminal_unrestored(terminal));
    terminal_close(terminal);
}

GAME_TEST(test_no_key_or_reply_in_flight_reaches_the_shell)
{
    Terminal *terminal =
        play_calm(game, (TerminalSetup){.traits.has_key_up = true, .round_trip_ms = 200});

    terminal_send(terminal, "\033[99;5u");
    terminal_pump(terminal, 50);
    terminal_send(terminal, "\033[99;5:3u\033[<35;9;9M");
    await_exit(terminal, 0);
    terminal_close(terminal);
}

TEST(test_every_signal_that_would_end_the_program_restores_the_terminal)
{
    static const int SIGNALS[] = {SIGPIPE, SIGXCPU,   SIGUSR1, SIGUSR2,
                                  SIGALRM, SIGVTALRM, SIGPROF, SIGSYS};

    for (size_t i = 0; i < sizeof SIGNALS / sizeof *SIGNALS; i++) {
        Terminal *terminal = play_calm(SUBJECTS, WITH_KEY_UP);
        terminal_signal(terminal, SIGNALS[i]);
        assert_int_not_equal(terminal_wait_for_exit(terminal), -1);
        require(!terminal_unrestored(terminal), "signal %d: %s", SIGNALS[i],
                terminal_unrestored(terminal));
        terminal_close(terminal);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOR_EACH_GAME(test_sigterm),
        FOR_EACH_GAME(test_ctrl_c),
        FOR_EACH_GAME(test_ctrl_c_as_a_kitty_event),
        FOR_EACH_GAME(test_hangup),
        FOR_EACH_GAME(test_hangup_with_sighup_ignored),
        FOR_EACH_GAME(test_sigkill_while_paused),
        FOR_EACH_GAME(test_ctrl_z_gives_the_terminal_back_and_fg_comes_back_paused),
        cmocka_unit_test(test_a_suspended_game_can_be_killed),
        cmocka_unit_test(test_after_sigstop_it_comes_back_paused_with_its_modes_set_once),
        cmocka_unit_test(test_sigterm_gets_through_to_a_game_whose_output_is_blocked),
        FOR_EACH_GAME(test_a_crash_restores_the_terminal),
        FOR_EACH_GAME(test_no_key_or_reply_in_flight_reaches_the_shell),
        cmocka_unit_test(test_every_signal_that_would_end_the_program_restores_the_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

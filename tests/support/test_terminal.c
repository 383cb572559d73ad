/* The harness itself: the end-to-end tests mean nothing unless it notices what they ask about. */
#include <signal.h>

#include "base/basics.h"
#include "support/check.h"
#include "support/terminal.h"

static Terminal *run_with(TerminalSetup setup, const char *script)
{
    setup.program = "sh";
    setup.arguments[0] = "-c";
    setup.arguments[1] = script;
    return terminal_open(&setup);
}

static Terminal *run(const char *script)
{
    return run_with((TerminalSetup){0}, script);
}

static void expect_exit(Terminal *terminal, int status)
{
    assert_int_equal(terminal_wait_for_exit(terminal), status);
    terminal_close(terminal);
}

TEST(test_text_has_a_place_and_a_colour)
{
    Terminal *terminal = run("printf 'ab\\033[3;5H\\033[1;32mab\\033[2b'; exit 3");
    assert_true(terminal_wait_for(terminal, "abbb"));
    const TerminalPlace place = terminal_find_last(terminal, "ab");
    assert_true(place.column == 4 && place.row == 2);
    assert_true(terminal_cell(terminal, 4, 2).colour == 2 && terminal_cell(terminal, 4, 2).bold);
    assert_int_equal(terminal_cell(terminal, 0, 0).colour, TERMINAL_DEFAULT_COLOUR);
    expect_exit(terminal, 3);
}

TEST(test_each_mode_left_behind_is_noticed)
{
    const char *const scripts[] = {"stty -echo", "printf '\\033[?1049h'", "printf '\\033[?25l'",
                                   "printf '\\033[?1003;1006h\\033[?1003l'",
                                   "printf '\\033[?1049h\\033[>15u\\033[?1049l\\033[<u'"};
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        Terminal *terminal = run(scripts[i]);
        assert_int_equal(terminal_wait_for_exit(terminal), 0);
        require(terminal_unrestored(terminal), "not noticed: %s", scripts[i]);
        terminal_close(terminal);
    }
    Terminal *terminal = run("printf '\\033[?1049h\\033[>15u\\033[<u\\033[?1049l'");
    assert_int_equal(terminal_wait_for_exit(terminal), 0);
    assert_null(terminal_unrestored(terminal));
    terminal_close(terminal);
}

TEST(test_a_sequence_that_is_cut_short_does_not_swallow_the_next)
{
    Terminal *terminal = run("printf '\\033[12;\\033[?2004h\\033\\033[?1004h'");
    assert_int_equal(terminal_wait_for_exit(terminal), 0);
    assert_true(terminal_has_mode(terminal, 2004) && terminal_has_mode(terminal, 1004));
    terminal_close(terminal);
}

static void expect_replies(TerminalTraits traits, const char *replies)
{
    Terminal *terminal = run_with((TerminalSetup){.traits = traits, .round_trip_ms = 20},
                                  "printf '\\033[>15u\\033[?u\\033[5n\\033]11;?\\007'");
    assert_int_equal(terminal_wait_for_exit(terminal), 0);
    assert_string_equal(terminal_unread_input(terminal), replies);
    terminal_close(terminal);
}

TEST(test_replies_that_nobody_read_are_left_for_the_shell)
{
    expect_replies((TerminalTraits){0}, "\033[0n\033]11;rgb:0000/0000/0000\033\\");
    expect_replies((TerminalTraits){.has_key_up = true, .is_light = true},
                   "\033[?15u\033[0n\033]11;rgb:ffff/ffff/ffff\033\\");
    expect_replies((TerminalTraits){.mute = true}, "");
}

TEST(test_control_z_stops_the_program_until_it_is_continued)
{
    Terminal *terminal = run("echo ready; read -r status; exit $status");
    assert_true(terminal_wait_for(terminal, "ready"));
    terminal_send(terminal, "\032");
    assert_true(terminal_wait_until_stopped(terminal));
    terminal_continue(terminal);
    terminal_send(terminal, "7\n");
    expect_exit(terminal, 7);
}

TEST(test_a_hangup_kills_unless_it_is_ignored)
{
    Terminal *plain = run("echo ready; exec sleep 60");
    Terminal *deaf = run_with((TerminalSetup){.ignores_hangup = true}, "read -r line; exit 5");
    assert_true(terminal_wait_for(plain, "ready"));
    terminal_hang_up(plain);
    assert_int_equal(terminal_wait_for_exit(plain), 128 + SIGHUP);
    terminal_hang_up(deaf);
    expect_exit(deaf, 5);
    terminal_close(plain);
}

TEST(test_a_megabyte_passes_in_both_directions_at_once)
{
    static char paste[1000000];
    memset(paste, '\r', sizeof paste);
    Terminal *terminal = run("stty raw -echo; echo ready; head -c 1000000");
    assert_true(terminal_wait_for(terminal, "ready"));
    terminal_send_bytes(terminal, paste, sizeof paste);
    assert_int_equal(terminal_wait_for_exit(terminal), 0);
    assert_int_equal(terminal_output_size(terminal), sizeof paste + strlen("ready\n"));
    terminal_close(terminal);
}

TEST(test_a_slow_link_takes_its_time)
{
    Terminal *terminal = run_with((TerminalSetup){.bits_per_second = 8000, .round_trip_ms = 100},
                                  "printf '%97send' ''");
    assert_true(terminal_wait_for(terminal, "end"));
    assert_true(terminal_now_ms() - terminal_started_ms(terminal) >= 150);
    expect_exit(terminal, 0);
}

TEST(test_a_stalled_terminal_reads_nothing)
{
    Terminal *terminal = run("echo late");
    terminal_stall(terminal, true);
    assert_int_equal(terminal_wait_for_exit(terminal), 0);
    assert_int_equal(terminal_output_size(terminal), 0);
    terminal_stall(terminal, false);
    assert_true(terminal_wait_for(terminal, "late"));
    terminal_close(terminal);
}

TEST(test_the_program_sees_its_size_and_environment)
{
    Terminal *terminal =
        run_with((TerminalSetup){.columns = 1, .rows = 1, .environment = {"LANG", "WORD=yes"}},
                 "echo hello; read -r line; echo; echo \"$(stty size) ${LANG-unset} $WORD\"");
    terminal_pump(terminal, 50);
    terminal_resize(terminal, 250, 70);
    terminal_send(terminal, "\n");
    assert_true(terminal_wait_for(terminal, "70 250 unset yes"));
    expect_exit(terminal, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_text_has_a_place_and_a_colour),
        cmocka_unit_test(test_each_mode_left_behind_is_noticed),
        cmocka_unit_test(test_a_sequence_that_is_cut_short_does_not_swallow_the_next),
        cmocka_unit_test(test_replies_that_nobody_read_are_left_for_the_shell),
        cmocka_unit_test(test_control_z_stops_the_program_until_it_is_continued),
        cmocka_unit_test(test_a_hangup_kills_unless_it_is_ignored),
        cmocka_unit_test(test_a_megabyte_passes_in_both_directions_at_once),
        cmocka_unit_test(test_a_slow_link_takes_its_time),
        cmocka_unit_test(test_a_stalled_terminal_reads_nothing),
        cmocka_unit_test(test_the_program_sees_its_size_and_environment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

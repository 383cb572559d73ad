/* Links that stall, and a cap on frames. */
#include "terminal/scenario.h"

static size_t output_before(const Terminal *terminal, size_t from, const char *text)
{
    const char *start = terminal_output(terminal) + from;
    const char *found = strstr(start, text);
    require(found, "'%s' was not sent", text);
    return (size_t)(found - start);
}

/* In 8 colours. A richer look asks less often for its size, and so sends more into the stall. */
GAME_TEST(test_a_stall_of_five_seconds_pauses_after_at_most_2_kb)
{
    Terminal *terminal =
        terminal_open(&(TerminalSetup){.arguments = {game->name}, .environment = {"TERM=xterm"}});

    begin_play(terminal);
    terminal_send(terminal, " ");
    terminal_pump(terminal, 700);
    const size_t before = terminal_output_size(terminal);
    terminal_stall(terminal, true);
    terminal_pump(terminal, 5000);
    terminal_stall(terminal, false);
    await(terminal, "PAUSED");
    assert_in_range(output_before(terminal, before, "PAUSED"), 0, 2048);
    continue_play(terminal);
    finish(terminal);
}

TEST(test_a_slow_link_still_plays)
{
    Terminal *terminal = terminal_open(
        &(TerminalSetup){.arguments = {"shooter"}, .bits_per_second = 19200, .round_trip_ms = 100});

    begin_play(terminal);
    terminal_pump(terminal, 2000);
    move_right_by(terminal, SUBJECTS, RIGHT);
    insist(terminal, !terminal_shows(terminal, "PAUSED"), "play");
    finish(terminal);
}

static bool has_changed(Terminal *terminal, const void *context)
{
    return terminal_output_size(terminal) > *(const size_t *)context;
}

TEST(test_the_frame_cap_holds_however_fast_keys_come)
{
    Terminal *terminal = play_calm(SUBJECTS, (TerminalSetup){.arguments = {"", "", "--fps", "2"}});
    const double start = terminal_now_ms();
    int frames = 0;

    for (int i = 0; i < 40; i++) {
        const size_t size = terminal_output_size(terminal);
        terminal_send(terminal, i % 2 ? LEFT : RIGHT);
        frames += terminal_wait_within(terminal, has_changed, &size, 30);
        terminal_pump(terminal, 20);
    }
    assert_true(frames <= 3 + 2 * (terminal_now_ms() - start) / 1000);
    finish(terminal);
}

TEST(test_the_doctor_says_what_the_terminal_offers)
{
    Terminal *terminal = run_to_exit(
        (TerminalSetup){.arguments = {"--doctor"}, .traits.has_key_up = true, .columns = 100}, 0);
    await(terminal, "100x24");
    await(terminal, "colours       256");
    await(terminal, "key-up        yes");
    terminal_close(terminal);

    terminal = run_to_exit((TerminalSetup){.arguments = {"--doctor"},
                                           .environment = {"TMUX=socket"},
                                           .traits.mute = true},
                           0);
    await(terminal, "key-up        no");
    await(terminal, "tmux hides the link");
    await(terminal, "multiplexer   tmux");
    await(terminal, "--fps");
    terminal_close(terminal);
}

TEST(test_the_doctor_does_not_take_a_multiplexer_s_answer_for_the_link_s)
{
    Terminal *terminal =
        run_to_exit((TerminalSetup){.arguments = {"--doctor"}, .environment = {"ZELLIJ=0"}}, 0);
    await(terminal, "round trip    unknown: zellij");
    terminal_close(terminal);
}

TEST(test_the_doctor_measures_st_and_tells_how_to_recover_from_a_drop)
{
    Terminal *terminal = run_to_exit((TerminalSetup){.arguments = {"--doctor"},
                                                     .environment = {"SSH_CONNECTION=here"},
                                                     .traits.like_st = true},
                                     0);
    await(terminal, "--connect");
    await(terminal, "Reset");
    assert_false(terminal_shows(terminal, "unknown"));
    terminal_close(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOR_EACH_GAME(test_a_stall_of_five_seconds_pauses_after_at_most_2_kb),
        cmocka_unit_test(test_a_slow_link_still_plays),
        cmocka_unit_test(test_the_frame_cap_holds_however_fast_keys_come),
        cmocka_unit_test(test_the_doctor_says_what_the_terminal_offers),
        cmocka_unit_test(test_the_doctor_does_not_take_a_multiplexer_s_answer_for_the_link_s),
        cmocka_unit_test(test_the_doctor_measures_st_and_tells_how_to_recover_from_a_drop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

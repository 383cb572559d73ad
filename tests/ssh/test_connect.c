/* --connect, to a shell account and to an arcade, across a line that drops. */
#include <signal.h>

#include "ssh/server.h"
#include "support/check.h"

#define DROPPED "has dropped"

static Server server;

static int start(const char *kind)
{
    server = server_start(kind, (Network){0});
    server.has_key_up = true;
    return 0;
}

static int start_plain(void **state)
{
    (void)state;
    return start("plain");
}

static int start_arcade(void **state)
{
    (void)state;
    return start("arcade");
}

static int stop(void **state)
{
    (void)state;
    server_stop(&server, true);
    return 0;
}

static void shell(const char *line)
{
    Terminal *terminal = server_run(&server, line);
    assert_int_equal(terminal_wait_for_exit(terminal), 0);
    terminal_close(terminal);
}

static void expect_end(Terminal *terminal, int status, const char *text)
{
    await_text(terminal, text);
    assert_int_equal(terminal_wait_for_exit(terminal), status);
    require(!terminal_unrestored(terminal), "%s", terminal_unrestored(terminal));
    assert_string_equal(terminal_unread_input(terminal), "");
    terminal_close(terminal);
}

/* From the menu, so that the game is not the one that the command line names. */
static Terminal *play_breakout(void)
{
    Terminal *terminal = server_run(&server, "exec cellcade --connect relayed");

    await_text(terminal, "Settings");
    terminal_send(terminal, "2");
    await_text(terminal, "> Play");
    terminal_send(terminal, " ");
    await_text(terminal, "launches");
    assert_int_not_equal(terminal_keyboard_flags(terminal), 0);
    return terminal;
}

static bool has_scored(Terminal *terminal, const void *unused)
{
    (void)unused;
    return terminal_shows(terminal, "SCORE") && !terminal_shows(terminal, "SCORE           0");
}

static void drop_and_return(RelayCommand drop)
{
    Terminal *terminal = play_breakout();

    terminal_send(terminal, " ");
    assert_true(terminal_wait(terminal, has_scored, NULL));
    /* The run's file is at most a second behind. */
    terminal_pump(terminal, 1200);
    relay_tell(&server.relay, drop);
    await_text(terminal, DROPPED);
    await_text(terminal, "PAUSED");
    await_text(terminal, "Wall 1");
    assert_true(has_scored(terminal, NULL));
    terminal_send(terminal, " ");
    await_text(terminal, "READY");
    terminal_send(terminal, "\003");
    expect_end(terminal, 0, "Saved for next time");
    shell("[ $(find $HOME -path '*/runs/*' -type f | wc -l) = 1 ]");
}

TEST(test_a_cut_line_comes_back_paused_in_the_same_run)
{
    drop_and_return(RELAY_CUT);
}

TEST(test_a_silent_line_does_too)
{
    drop_and_return(RELAY_SILENCE);
}

TEST(test_a_drop_in_the_menu_does_not_open_another_session_s_run)
{
    Terminal *other = server_run(&server, "exec cellcade --connect first shooter");
    Terminal *terminal = server_run(&server, "exec cellcade --connect relayed");

    await_text(other, "> Play");
    terminal_send(other, " p");
    await_text(other, "PAUSED");
    await_text(terminal, "Settings");
    relay_tell(&server.relay, RELAY_CUT);
    await_text(terminal, DROPPED);
    await_text(terminal, "Settings");
    terminal_close(other);
    terminal_close(terminal);
}

TEST(test_it_tries_until_the_network_is_back_and_ctrl_c_gives_up)
{
    Terminal *terminal = play_breakout();

    relay_tell(&server.relay, RELAY_DOWN);
    await_text(terminal, "Still trying");
    terminal_send(terminal, "zzzz");
    terminal_pump(terminal, 100);
    assert_false(terminal_shows(terminal, "zzzz"));
    relay_tell(&server.relay, RELAY_UP);
    await_text(terminal, "PAUSED");
    relay_tell(&server.relay, RELAY_DOWN);
    assert_true(terminal_wait_until_gone(terminal, "PAUSED"));
    terminal_signal(terminal, SIGINT);
    expect_end(terminal, 128 + SIGINT, "Gave up");
}

TEST(test_a_key_that_is_refused_after_a_drop_is_not_tried_again)
{
    Terminal *terminal = play_breakout();

    shell(": >$HOME/first.pub");
    relay_tell(&server.relay, RELAY_CUT);
    expect_end(terminal, 255, "Permission denied");
}

TEST(test_a_first_connection_that_fails_is_not_tried_again)
{
    expect_end(server_run(&server, "exec cellcade --connect second"), 255, "Permission denied");
    relay_tell(&server.relay, RELAY_DOWN);
    expect_end(server_run(&server, "exec cellcade --connect relayed"), 255, "");
    shell(": >$HOME/known_hosts");
    expect_end(server_run(&server, "exec cellcade --connect first"), 255, "verification failed");
}

TEST(test_a_host_without_cellcade_is_named)
{
    shell("cd $HOME/bin; rm cellcade; echo 'exit 127' >cellcade; chmod +x cellcade");
    expect_end(server_run(&server, "exec $CELLCADE --connect first"), 127, "has no cellcade");
}

TEST(test_the_terminal_is_restored_when_we_are_killed)
{
    Terminal *terminal = play_breakout();

    terminal_signal(terminal, SIGTERM);
    expect_end(terminal, 128 + SIGTERM, "");
}

TEST(test_the_terminal_is_restored_when_ssh_is_killed)
{
    shell("sed -i '1a echo $$ >$HOME/ssh.pid' $HOME/bin/ssh");
    Terminal *terminal = play_breakout();

    shell("kill -KILL $(cat $HOME/ssh.pid)");
    expect_end(terminal, 128 + SIGKILL, "");
}

TEST(test_a_destination_is_never_an_option)
{
    expect_end(server_run(&server, "exec cellcade --connect -V"), 2, "needs a destination");
}

#define ON(start, test)                                                                            \
    {                                                                                              \
#test " after " #start, test, start, stop, NULL                                            \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON(start_plain, test_a_cut_line_comes_back_paused_in_the_same_run),
        ON(start_arcade, test_a_cut_line_comes_back_paused_in_the_same_run),
        ON(start_arcade, test_a_silent_line_does_too),
        ON(start_plain, test_a_drop_in_the_menu_does_not_open_another_session_s_run),
        ON(start_plain, test_it_tries_until_the_network_is_back_and_ctrl_c_gives_up),
        ON(start_plain, test_a_key_that_is_refused_after_a_drop_is_not_tried_again),
        ON(start_plain, test_a_first_connection_that_fails_is_not_tried_again),
        ON(start_plain, test_a_host_without_cellcade_is_named),
        ON(start_plain, test_the_terminal_is_restored_when_we_are_killed),
        ON(start_plain, test_the_terminal_is_restored_when_ssh_is_killed),
        ON(start_plain, test_a_destination_is_never_an_option),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

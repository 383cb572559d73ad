/* An arcade's host: their files as a guest meets them, and their check. */
#include <sys/stat.h>
#include <unistd.h>

#include "support/scratch.h"
#include "terminal/scenario.h"

enum { OTHER_USER = 54321 };

static Terminal *visit_breakout(const char *arcade)
{
    return terminal_open(&(TerminalSetup){.arguments = {"--arcade", arcade},
                                          .environment = {"SSH_ORIGINAL_COMMAND=breakout"}});
}

static Terminal *check(const char *arcade, int status)
{
    return run_to_exit((TerminalSetup){.arguments = {"--arcade", arcade, "check"}}, status);
}

static void play_without_seeing(const char *arcade, const char *hidden)
{
    Terminal *terminal = visit_breakout(arcade);

    begin_play(terminal);
    terminal_send(terminal, " ");
    await_gone(terminal, "SCORE           0");
    terminal_send(terminal, CTRL_C);
    await_exit(terminal, 0);
    assert_null(strstr(terminal_output(terminal), hidden));
    terminal_close(terminal);
}

HOME_TEST(test_a_hosts_slips_reach_the_log_and_not_the_visitor)
{
    const Path arcade = path_join(&home->state, "hush");

    scratch_write(arcade.text, "limits.txt", "seats = lots\n");
    scratch_write(arcade.text, ".seats/a-folder-by-mistake", "");
    scratch_write(arcade.text, "scores", "a file by mistake");
    play_without_seeing(arcade.text, "hush");

    const char *log = scratch_read(arcade.text, "log.txt");
    assert_contains(log, "hush/limits.txt:1:9: seats must be");
    assert_contains(log, "hush/.seats: ");
    assert_contains(log, "Z arrive ");
    assert_contains(log, "Z leave ");
}

HOME_TEST(test_check_names_every_slip_and_fails)
{
    const char *arcade = home->state.text;
    Terminal *terminal = check(arcade, 0);

    assert_contains(terminal_output(terminal), "No problems");
    terminal_close(terminal);
    scratch_write(arcade, "limits.txt", "seats = lots\nfsp = 3\n");
    scratch_write(arcade, "Welcome.md", "Hello\n");
    scratch_write(arcade, "levels/bad.txt", "game = breakout\nfoo = 1\n");
    scratch_write(arcade, "levels/junk.txt", "junk\n");
    scratch_write(arcade, "levels/README", "Hello\n");
    terminal = check(arcade, 1);
    assert_contains(terminal_output(terminal), "limits.txt:1:9: seats must be");
    assert_contains(terminal_output(terminal), "limits.txt:2:1: unknown key");
    assert_contains(terminal_output(terminal), "Welcome.md: not read; name it welcome.txt");
    assert_contains(terminal_output(terminal), "levels/bad.txt:2:1: unknown key");
    assert_contains(terminal_output(terminal), "levels/junk.txt:1:1: not a level");
    assert_contains(terminal_output(terminal), "levels/README, which is named as notes");
    assert_contains(scratch_read(arcade, "log.txt"), "levels/junk.txt:1:1: not a level");
    terminal_close(terminal);
}

HOME_TEST(test_root_acts_as_the_folders_owner_and_is_told_of_its_own_old_files)
{
    const char *arcade = home->state.text;
    struct stat status;

    if (geteuid() != 0)
        skip();
    scratch_write(arcade, ".seats", "");
    scratch_write(arcade, "visitors/old", "");
    assert_int_equal(chown(arcade, OTHER_USER, OTHER_USER), 0);
    play_without_seeing(arcade, arcade);
    assert_int_equal(stat(path_join(&home->state, ".seats").text, &status), 0);
    assert_int_equal(status.st_uid, OTHER_USER);

    Terminal *terminal = check(arcade, 1);
    assert_contains(terminal_output(terminal), "visitors: the arcade cannot write here");
    assert_null(strstr(terminal_output(terminal), "scores"));
    terminal_close(terminal);
}

HOME_TEST(test_after_the_welcome_a_club_set_is_ranked_and_cannot_be_reloaded)
{
    const char *arcade = home->state.text;

    scratch_write(arcade, "welcome.txt", "Cup final on Friday\n");
    scratch_write(arcade, "levels/cup/1.txt", scratch_read(".", SUBJECTS[1].brief));
    Terminal *terminal = visit_breakout(arcade);
    await(terminal, "Cup final on Friday");
    press_and_await(terminal, " ", "Level set");
    choose_row(terminal, "Level set");
    choose_row(terminal, "cup");
    begin_play(terminal);
    play_to_the_end(terminal);
    assert_null(strstr(terminal_output(terminal), "reload"));
    finish(terminal);

    terminal = run_to_exit((TerminalSetup){.arguments = {"--arcade", arcade},
                                           .environment = {"SSH_ORIGINAL_COMMAND=scores"}},
                           0);
    assert_contains(terminal_output(terminal), "breakout, cup, normal");
    terminal_close(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_a_hosts_slips_reach_the_log_and_not_the_visitor),
        IN_A_HOME(test_check_names_every_slip_and_fails),
        IN_A_HOME(test_root_acts_as_the_folders_owner_and_is_told_of_its_own_old_files),
        IN_A_HOME(test_after_the_welcome_a_club_set_is_ranked_and_cannot_be_reloaded),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

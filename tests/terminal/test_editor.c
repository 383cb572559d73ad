/* The editor in the real program: its terminal, $EDITOR, its death, and an arcade. */
#include <signal.h>
#include <stdio.h>

#include "support/scratch.h"
#include "terminal/scenario.h"

#define CTRL_S "\023"
#define WALL(row) "game = breakout\nbricks:\n" row "\n"

/* The name needs quoting in a shell. */
#define NAME "it's $x.txt"

static Terminal *edit(const Home *home, const char *variable)
{
    const Path file = path_join(&home->state, NAME);
    Terminal *terminal = terminal_open(&(TerminalSetup){.arguments = {"--edit", file.text},
                                                        .environment = {"VISUAL", variable},
                                                        .home = home->state.text,
                                                        .columns = 60,
                                                        .rows = 23});
    await(terminal, "Ctrl-S save");
    return terminal;
}

HOME_TEST(test_ctrl_s_saves_and_does_not_stop_the_terminal)
{
    scratch_write(home->state.text, NAME, WALL("dd"));

    Terminal *terminal = edit(home, NULL);
    press_and_await(terminal, " " CTRL_S, "Saved");
    assert_string_equal(scratch_read(home->state.text, NAME), WALL("fd"));
    terminal_send(terminal, "q");
    await_exit(terminal, 0);
    terminal_close(terminal);
}

HOME_TEST(test_neither_a_hangup_nor_a_kill_loses_an_edit)
{
    scratch_write(home->state.text, NAME, WALL("dd"));

    Terminal *terminal = edit(home, NULL);
    press_and_await(terminal, " ", "unsaved");
    terminal_hang_up(terminal);
    terminal_wait_for_exit(terminal);
    terminal_close(terminal);

    terminal = edit(home, NULL);
    press_and_await(terminal, RIGHT "3 ", "2,1 yellow");
    terminal_signal(terminal, SIGKILL);
    terminal_wait_for_exit(terminal);
    terminal_close(terminal);
    assert_string_equal(scratch_read(home->state.text, NAME), WALL("dd"));

    terminal = edit(home, NULL);
    press_and_await(terminal, CTRL_S, "Saved");
    assert_string_equal(scratch_read(home->state.text, NAME), WALL("fe"));
    finish(terminal);
}

HOME_TEST(test_the_text_editor_gets_the_line_and_the_terminal_and_its_change_shows)
{
    const Path script = scratch_write(home->state.text, "editor.sh",
                                      "echo \"at $1\"; read -r row; echo \"$row\" >> \"$2\"\n");
    char variable[sizeof script + 16];

    snprintf(variable, sizeof variable, "EDITOR=sh %s", script.text);
    scratch_write(home->state.text, NAME, WALL("dd\ndd"));

    Terminal *terminal = edit(home, variable);
    press_and_await(terminal, DOWN " e", "at +4");
    press_and_await(terminal, "EE\r", "changed on disk");
    await(terminal, "XXXX");
    assert_string_equal(scratch_read(home->state.text, NAME), WALL("dd\nfd\nEE"));
    finish(terminal);
}

HOME_TEST(test_a_text_editor_that_is_missing_is_named)
{
    scratch_write(home->state.text, NAME, WALL("dd"));

    Terminal *terminal = edit(home, "EDITOR=/no/such/editor");
    press_and_await(terminal, "e", "'/no/such/editor' has failed");
    finish(terminal);
}

TEST(test_new_prints_a_built_in_level_or_says_how_many_there_are)
{
    Terminal *terminal =
        run_to_exit((TerminalSetup){.arguments = {"--new", "breakout", "--levels", "classic"}}, 0);

    assert_contains(terminal_output(terminal), "speedup = doubling");
    terminal_close(terminal);
    terminal = run_to_exit((TerminalSetup){.arguments = {"--new", "shooter", "--start", "99"}}, 2);
    assert_contains(terminal_output(terminal), "--start must be from 1 to");
    terminal_close(terminal);
}

HOME_TEST(test_a_visitor_reaches_no_file_and_no_text_editor)
{
    const Path file = scratch_write(home->state.text, "secret.txt", WALL("dd"));
    const Path mark = path_join(&home->state, "mark");
    char editor[sizeof mark + 32];
    char wish[sizeof file + 32];

    snprintf(editor, sizeof editor, "VISUAL=touch %s; :", mark.text);
    snprintf(wish, sizeof wish, "SSH_ORIGINAL_COMMAND=--edit %s", file.text);

    Terminal *terminal = terminal_open(&(TerminalSetup){.arguments = {"--arcade", home->state.text},
                                                        .environment = {editor, wish}});
    assert_int_not_equal(terminal_wait_for_exit(terminal), 0);
    assert_null(strstr(terminal_output(terminal), "brush"));
    terminal_close(terminal);

    terminal = terminal_open(&(TerminalSetup){.arguments = {"--arcade", home->state.text},
                                              .environment = {editor, "SSH_ORIGINAL_COMMAND"}});
    await(terminal, "Settings");
    assert_false(terminal_shows(terminal, "Editor"));
    press_and_await(terminal, "e2", "press Space");
    finish(terminal);
    assert_false(path_exists(mark.text));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_ctrl_s_saves_and_does_not_stop_the_terminal),
        IN_A_HOME(test_neither_a_hangup_nor_a_kill_loses_an_edit),
        IN_A_HOME(test_the_text_editor_gets_the_line_and_the_terminal_and_its_change_shows),
        IN_A_HOME(test_a_text_editor_that_is_missing_is_named),
        cmocka_unit_test(test_new_prints_a_built_in_level_or_says_how_many_there_are),
        IN_A_HOME(test_a_visitor_reaches_no_file_and_no_text_editor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

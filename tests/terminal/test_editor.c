/* The editor in the real program: its terminal, $EDITOR, its death, and an arcade. */
#include <signal.h>
#include <stdio.h>

#include "support/scratch.h"
#include "terminal/scenario.h"

#define CTRL_S "\023"
#define UP "\033[A"
#define WALL(row) "game = breakout\nbricks:\n" row "\n"

/* The name needs quoting in a shell. */
#define NAME "it's $x.txt"

/* The cursor is on the first brick. */
static Terminal *edit(const Home *home, const char *variable)
{
    const Path file = path_join(&home->state, NAME);
    Terminal *terminal = terminal_open(&(TerminalSetup){.arguments = {"--edit", file.text},
                                                        .environment = {"VISUAL", variable},
                                                        .home = home->state.text,
                                                        .columns = 60,
                                                        .rows = 23});
    await(terminal, "Ctrl-S save");
    press_and_await(terminal, UP UP "\033[H", "at 1,1");
    return terminal;
}

static void kill_editor(Terminal *terminal)
{
    terminal_signal(terminal, SIGKILL);
    terminal_wait_for_exit(terminal);
    terminal_close(terminal);
}

/* Each paints one brick of the wall "dd", "dd". The second goes there with `move`. */
static void kill_two_editors(const Home *home, const char *move)
{
    scratch_write(home->state.text, NAME, WALL("dd\ndd"));

    Terminal *first = edit(home, NULL);
    Terminal *second = edit(home, NULL);
    await(first, "open in another window");
    press_and_await(first, " ", "1,1 green");
    terminal_send(second, move);
    press_and_await(second, "3 ", "unsaved");
    kill_editor(first);
    kill_editor(second);
}

static void save_and_expect(const Home *home, Terminal *terminal, const char *text)
{
    press_and_await(terminal, CTRL_S, "Saved");
    assert_string_equal(scratch_read(home->state.text, NAME), text);
    finish(terminal);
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
    kill_editor(terminal);
    assert_string_equal(scratch_read(home->state.text, NAME), WALL("dd"));

    save_and_expect(home, edit(home, NULL), WALL("fe"));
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

HOME_TEST(test_the_edits_of_two_killed_windows_are_joined)
{
    kill_two_editors(home, DOWN);
    save_and_expect(home, edit(home, NULL), WALL("fd\ned"));
}

HOME_TEST(test_overlapping_edits_of_two_killed_windows_come_back_in_turn)
{
    const Path file = path_join(&home->state, NAME);

    kill_two_editors(home, RIGHT);
    save_and_expect(home, edit(home, NULL), WALL("fd\ndd"));

    Terminal *terminal = terminal_open(
        &(TerminalSetup){.arguments = {"--edit", file.text}, .home = home->state.text});
    await(terminal, "CHANGED ON DISK");
    press_and_await(terminal, UP "\r", "at 1,3");
    save_and_expect(home, terminal, WALL("de\ndd"));
}

HOME_TEST(test_edit_finds_an_installed_set_by_its_name)
{
    scratch_write(home->state.text, "data/cellcade/levels/hills.txt", WALL("dd"));

    Terminal *terminal =
        terminal_open(&(TerminalSetup){.arguments = {"--edit", "hills"}, .home = home->state.text});
    await(terminal, "This is the installed");
    await(terminal, "brush");
    finish(terminal);
}

HOME_TEST(test_edit_alone_opens_the_list)
{
    Terminal *terminal = terminal_open(
        &(TerminalSetup){.arguments = {"--edit", "--no-color"}, .home = home->state.text});

    await(terminal, "New breakout wall");
    finish(terminal);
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
        IN_A_HOME(test_the_edits_of_two_killed_windows_are_joined),
        IN_A_HOME(test_overlapping_edits_of_two_killed_windows_come_back_in_turn),
        IN_A_HOME(test_edit_finds_an_installed_set_by_its_name),
        IN_A_HOME(test_edit_alone_opens_the_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

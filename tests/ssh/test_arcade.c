/* The arcade, behind the sshd_config that ships. */
#include <signal.h>
#include <stdio.h>

#include "ssh/server.h"
#include "support/check.h"

enum { COMMAND_SIZE = 512 };

static Server server;

static Terminal *ssh(const char *arguments)
{
    char line[256];
    snprintf(line, sizeof line, "exec ssh %s", arguments);
    return server_run(&server, line);
}

static void expect_answer(const char *arguments, int status, const char *text)
{
    Terminal *terminal = ssh(arguments);
    await_text(terminal, text);
    assert_int_equal(terminal_wait_for_exit(terminal), status);
    terminal_close(terminal);
}

static Terminal *open_classic_breakout(const char *visitor)
{
    Terminal *terminal = ssh(visitor);
    await_text(terminal, "> Play");
    terminal_send(terminal, "j");
    await_text(terminal, "> Level set");
    terminal_send(terminal, " ");
    await_text(terminal, "classic");
    terminal_send(terminal, "j");
    await_text(terminal, "> classic");
    terminal_send(terminal, " ");
    await_text(terminal, "The Wall");
    return terminal;
}

static bool lists_a_score(Terminal *unused, const void *context)
{
    (void)unused, (void)context;
    Terminal *terminal = ssh("second scores");
    const bool listed =
        terminal_wait_for_exit(terminal) == 0 && terminal_shows(terminal, "classic");
    terminal_close(terminal);
    return listed;
}

static void score_and_lose_the_connection(void)
{
    Terminal *terminal = open_classic_breakout("-t first breakout");
    terminal_send(terminal, " ");
    await_text(terminal, "launches");
    terminal_send(terminal, " ");
    await_text(terminal, "SCORE           1");
    terminal_signal(terminal, SIGKILL);
    assert_true(terminal_wait(terminal, lists_a_score, NULL));
    terminal_close(terminal);
}

static void resume_and_finish(void)
{
    Terminal *terminal = open_classic_breakout("-t first breakout");
    await_text(terminal, "> Resume");
    terminal_send(terminal, " ");
    await_text(terminal, "READY");
    await_text(terminal, "BRICKS         29");
    await_text(terminal, "Play again");
    terminal_send(terminal, "q");
    assert_int_equal(terminal_wait_for_exit(terminal), 0);
    assert_null(terminal_unrestored(terminal));
    terminal_close(terminal);
}

TEST(test_a_cut_connection_resumes_for_its_key_alone_and_all_see_the_score)
{
    score_and_lose_the_connection();

    Terminal *stranger = open_classic_breakout("-t second breakout");
    await_text(stranger, "> Play");
    assert_false(terminal_shows(stranger, "Resume"));
    terminal_close(stranger);

    resume_and_finish();
    expect_answer("second scores", 0, "Ada");
}

TEST(test_without_a_command_the_menu_opens_and_cannot_be_suspended)
{
    Terminal *terminal = ssh("-t second");
    await_text(terminal, "Settings");
    terminal_send(terminal, "\032\033[F");
    await_text(terminal, "> Quit");
    terminal_send(terminal, "\003");
    assert_int_equal(terminal_wait_for_exit(terminal), 0);
    terminal_close(terminal);
}

TEST(test_a_command_or_flag_of_one_s_own_gets_the_usage)
{
    expect_answer("-t first 'echo hello'", 2, "This is a cellcade arcade");
    expect_answer("-t first 'breakout --levels mine.txt'", 2, "This is a cellcade arcade");
    expect_answer("-t first cellcade session-1 --demo", 2, "This is a cellcade arcade");
    expect_answer("-t first cellcade session-../1", 2, "This is a cellcade arcade");
    expect_answer("-T first breakout", 2, "This is a cellcade arcade");
    expect_answer("-s first sftp", 255, "subsystem request failed");
}

TEST(test_a_visitor_without_a_key_is_told_how_to_make_one)
{
    expect_answer("keyless", 255, "ssh-keygen -t ed25519");
}

TEST(test_the_banner_stays_out_of_what_a_script_reads)
{
    Terminal *terminal = ssh("first scores json 2>/dev/null");

    assert_int_equal(terminal_wait_for_exit(terminal), 0);
    assert_int_equal(terminal_output(terminal)[0], '[');
    terminal_close(terminal);
}

static void write_limits(const char *text)
{
    char path[COMMAND_SIZE];

    snprintf(path, sizeof path, "%s/arcade/limits.txt", server.folder);
    FILE *file = fopen(path, "w");
    assert_true(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

TEST(test_a_request_without_a_terminal_gets_what_it_can_and_the_command_to_type)
{
    char advice[64];
    Terminal *player = open_classic_breakout("-t second breakout");

    terminal_send(player, " ");
    await_text(player, "launches");
    /* Nothing reads this terminal from here on, so the game would soon pause by itself. */
    terminal_send(player, "p");
    await_text(player, "PAUSED");
    snprintf(advice, sizeof advice, "add -t: ssh -t -p %d ", server.port);
    expect_answer("first daily", 0, advice);

    write_limits("address = play@games.example\n");
    expect_answer("first daily", 0, "one ranked try");
    expect_answer("first daily", 0, "ssh -t play@games.example daily");
    expect_answer("first watch", 0, "paused: breakout classic");
    expect_answer("first watch tom", 0, "ssh -t play@games.example watch Tom");
    expect_answer("second watch Ada", 0, "They are not here");
    expect_answer("first race Tom", 2, "ssh -t play@games.example race Tom");
    expect_answer("first shooter", 2, "ssh -t play@games.example shooter");
    write_limits("");
    terminal_close(player);
}

/* What `make arcade` runs. */
static Terminal *start_private_arcade(const char *folder, char command[static COMMAND_SIZE])
{
    char line[128];

    snprintf(line, sizeof line, "exec packaging/arcade/try.sh \"$CELLCADE\" \"$HOME/%s\"", folder);
    Terminal *terminal = server_run(&server, line);
    await_text(terminal, "Ctrl-C");

    const char *printed = strstr(terminal_output(terminal), "ssh -t");
    assert_non_null(printed);
    snprintf(command, COMMAND_SIZE, "exec %.*s", (int)strcspn(printed, "\r\n"), printed);
    return terminal;
}

static void stop_private_arcade(Terminal *terminal)
{
    terminal_send(terminal, "\003");
    assert_int_equal(terminal_wait_for_exit(terminal), 0);
    terminal_close(terminal);
}

TEST(test_a_private_arcade_finds_a_free_port_and_ctrl_c_ends_its_visits)
{
    char command[COMMAND_SIZE];
    Terminal *first = start_private_arcade("one", command);
    Terminal *second = start_private_arcade("with space", command);

    stop_private_arcade(first);
    Terminal *visitor = server_run(&server, command);
    await_text(visitor, "Your name");
    stop_private_arcade(second);
    terminal_wait_for_exit(visitor);
    assert_null(terminal_unrestored(visitor));
    terminal_close(visitor);
}

TEST(test_another_user_name_is_refused)
{
    expect_answer("-l daemon first scores", 255, "Permission denied");
}

TEST(test_forwarding_is_refused_both_ways)
{
    char arguments[96];
    snprintf(arguments, sizeof arguments, "-W 127.0.0.1:%d first", server.port);
    expect_answer(arguments, 255, "administratively prohibited");
    snprintf(arguments, sizeof arguments, "-N -o ExitOnForwardFailure=yes -R 0:127.0.0.1:%d first",
             server.port);
    expect_answer(arguments, 255, "remote port forwarding failed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_cut_connection_resumes_for_its_key_alone_and_all_see_the_score),
        cmocka_unit_test(test_without_a_command_the_menu_opens_and_cannot_be_suspended),
        cmocka_unit_test(test_a_command_or_flag_of_one_s_own_gets_the_usage),
        cmocka_unit_test(test_a_visitor_without_a_key_is_told_how_to_make_one),
        cmocka_unit_test(test_the_banner_stays_out_of_what_a_script_reads),
        cmocka_unit_test(
            test_a_request_without_a_terminal_gets_what_it_can_and_the_command_to_type),
        cmocka_unit_test(test_a_private_arcade_finds_a_free_port_and_ctrl_c_ends_its_visits),
        cmocka_unit_test(test_another_user_name_is_refused),
        cmocka_unit_test(test_forwarding_is_refused_both_ways),
    };
    server = server_start("arcade", (Network){0});
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    server_stop(&server, true);
    return failures;
}

/* The command line, and the tasks that print and leave. */
#include <sys/stat.h>
#include <unistd.h>

#include "support/scratch.h"
#include "terminal/scenario.h"

/* Also that the screen was never touched. */
static void check_prints(TerminalSetup setup, int status, const char *text)
{
    Terminal *terminal = run_to_exit(setup, status);
    assert_contains(terminal_output(terminal), text);
    assert_null(strchr(terminal_output(terminal), '\033'));
    terminal_close(terminal);
}

#define CHECK_PRINTS(status, text, ...)                                                            \
    check_prints((TerminalSetup){.arguments = {__VA_ARGS__}}, status, text)

TEST(test_wrong_usage_names_the_choices)
{
    CHECK_PRINTS(2, "choose shooter, breakout", "--game", "tetris");
    CHECK_PRINTS(2, "--levels --start", "--colour");
    CHECK_PRINTS(2, "unknown option '-x'", "-x");
    CHECK_PRINTS(2, "easy, normal or hard", "shooter", "--difficulty", "nightmare");
    CHECK_PRINTS(2, "hold, steer or step", "--keys", "vi");
    CHECK_PRINTS(2, "from 1 to 60", "--fps", "0");
    CHECK_PRINTS(2, "--seed needs", "--seed");
    CHECK_PRINTS(2, "from 1 to 8", "shooter", "--start", "9");
    CHECK_PRINTS(2, "--trial must be from 1 to 8", "shooter", "--trial", "9");
    CHECK_PRINTS(2, "--trial needs a game", "--trial", "1");
    CHECK_PRINTS(2, "does not go with --start", "shooter", "--trial", "1", "--start", "2");
    CHECK_PRINTS(2, "has no trials", "platformer", "--levels", "grotto", "--trial", "1");
    CHECK_PRINTS(2, "--ghost bot needs --trial", "shooter", "--ghost", "bot");
    CHECK_PRINTS(1, "not of the shooter", "shooter", "--ghost", "tests/replays/breakout.txt");
    CHECK_PRINTS(1, "no try at wall 9", "breakout", "--trial", "9", "--ghost",
                 "tests/replays/breakout.txt");
    CHECK_PRINTS(2, "needs a game", "--levels", "classic");
    CHECK_PRINTS(2, "holds shooter levels", "breakout", "--levels", SUBJECTS[0].calm);
    CHECK_PRINTS(2, "name a level", "--check");
    CHECK_PRINTS(2, "use --replay", "README.md");
    CHECK_PRINTS(2, "name the file of a run", "--verify");
    CHECK_PRINTS(2, "--json goes with", "--list", "--json");
}

TEST(test_the_listings)
{
    CHECK_PRINTS(0, "cellcade " CELLCADE_VERSION, "--version");
    CHECK_PRINTS(0, "--no-color", "--help");
    CHECK_PRINTS(0, "gauntlet 7, level 2: proved", "breakout", "--levels", "gauntlet", "--seed",
                 "7", "--prove");
    CHECK_PRINTS(0, "40-mothership.txt: ok", "breakout", "--check");
    CHECK_PRINTS(0, "40 walls", "--list");
    CHECK_PRINTS(0, "No scores yet", "--scores");
}

HOME_TEST(test_a_bad_level_is_named_before_the_screen_is_touched)
{
    const Path path =
        scratch_write(home->state.text, "bad.txt", "game = breakout\r\n\r\n  titel = A\r\n");
    const char *message = "bad.txt:3:3: unknown key 'titel'; did you mean 'title'?";

    CHECK_PRINTS(1, message, "--levels", path.text);
    CHECK_PRINTS(1, message, "--check", path.text);
}

HOME_TEST(test_control_characters_never_reach_the_terminal)
{
    const Path path = scratch_write(home->state.text, "a\033[2J.txt",
                                    "game = breakout\ntitle = \033[31m\nbricks:\nd\n");
    CHECK_PRINTS(0, "a?[2J.txt: ok, breakout \"?[31m\"", "--check", path.text);
    CHECK_PRINTS(2, "'?]0;x?'", "\033]0;x\a");
}

HOME_TEST(test_what_is_no_level_file_is_refused_at_once)
{
    const Path fifo = path_join(&home->state, "fifo");
    const Path empty = scratch_write(home->state.text, "full/empty.txt", "");
    const Path folder = path_join(&home->state, "bare");

    assert_int_equal(mkfifo(fifo.text, 0600), 0);
    assert_int_equal(mkdir(folder.text, 0700), 0);
    CHECK_PRINTS(1, "not a regular file", "--check", fifo.text);
    CHECK_PRINTS(1, "not a regular file", "--levels", "/dev/zero");
    CHECK_PRINTS(1, "the file is empty", "--check", empty.text);
    CHECK_PRINTS(1, "no levels", "--check", folder.text);
    CHECK_PRINTS(1, "No such file", "--check", "missing.txt");
    assert_int_equal(truncate(empty.text, FILE_MAX_BYTES + 1), 0);
    CHECK_PRINTS(1, "limit of 8 MB", "--check", empty.text);
}

TEST(test_every_shipped_level_passes_the_check)
{
    CHECK_PRINTS(0, "levels/shooter/classic/", "--check", "levels");
}

GAME_TEST(test_a_new_level_passes_the_check_and_the_proof)
{
    check_prints((TerminalSetup){.program = "sh",
                                 .arguments = {"-c",
                                               "cd && \"$CELLCADE\" --new \"$0\" >new.txt && "
                                               "\"$CELLCADE\" --check new.txt && "
                                               "\"$CELLCADE\" --prove new.txt 2>/dev/null",
                                               game->name}},
                 0, "new.txt: proved");
}

/* The wall of fire ends the search, which would otherwise spend its whole budget. */
HOME_TEST(test_a_level_without_a_way_through_is_not_proved)
{
    const Path path = scratch_write(home->state.text, "sealed.txt",
                                    "game = platformer\nblaze = 15\nmap:\n"
                                    "#######\n#..#..#\n#..#..#\n#@.#.E#\n#######\n");
    Terminal *terminal = run_to_exit((TerminalSetup){.arguments = {"--prove", path.text}}, 1);
    assert_contains(terminal_output(terminal), "not proved");
    terminal_close(terminal);
}

/* Every word after `pattern` in what `command` prints, sorted and once each. */
static char *flags_in(const char *command, const char *pattern)
{
    Terminal *terminal =
        run_to_exit((TerminalSetup){.program = "sh",
                                    .arguments = {"-c",
                                                  "eval \"$0\" | grep -oE -e \"$1[a-z][a-z-]+\" | "
                                                  "sed -E \"s/^$1//\" | sort -u",
                                                  command, pattern}},
                    0);
    char *flags = strdup(terminal_output(terminal));
    terminal_close(terminal);
    return flags;
}

TEST(test_the_help_the_man_page_and_the_completions_have_the_same_options)
{
    static const char *const OTHERS[][2] = {
        {"sed -n '/^.Sh OPTIONS/,/^.Sh/p' man/cellcade.6 | grep '^.It'", "Fl -"},
        {"sed -n \"/words='--/,/'$/p\" packaging/completions/cellcade.bash", "--"},
        {"cat packaging/completions/_cellcade", "--"},
        {"grep ^complete packaging/completions/cellcade.fish", " -l "},
    };
    char *help = flags_in("\"$CELLCADE\" --help", "--");

    assert_contains(help, "no-color");
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++) {
        char *other = flags_in(OTHERS[i][0], OTHERS[i][1]);
        assert_string_equal(other, help);
        free(other);
    }
    free(help);
}

TEST(test_verify_gives_a_line_for_each_file_and_fails_if_one_is_false)
{
    const char *script = "sed 's/result won score /&1/' tests/replays/breakout.txt >~/false.txt; "
                         "\"$CELLCADE\" --verify tests/replays/shooter.txt ~/false.txt";
    Terminal *terminal =
        run_to_exit((TerminalSetup){.program = "sh", .arguments = {"-c", script}}, 1);

    assert_contains(terminal_output(terminal), "shooter.txt: true, score ");
    assert_contains(terminal_output(terminal), "built-in levels, built-in start");
    assert_contains(terminal_output(terminal), ": false: it claims 1");
    terminal_close(terminal);
    CHECK_PRINTS(0, ": true, score ", "--verify", "tests/replays/platformer.txt");
}

HOME_TEST(test_what_is_no_replay_is_refused_at_once)
{
    const Path huge = scratch_write(home->state.text, "huge.txt", "");

    CHECK_PRINTS(1, "README.md:1:1: not a replay", "--replay", "README.md");
    CHECK_PRINTS(1, "not a replay", "--cast", "README.md");
    CHECK_PRINTS(1, "not a regular file", "--verify", "/dev/zero");
    assert_int_equal(truncate(huge.text, (64 << 20) + 1), 0);
    CHECK_PRINTS(1, "limit of 64 MB", "--verify", huge.text);
}

TEST(test_a_cast_is_a_header_and_timed_output)
{
    Terminal *terminal = run_to_exit(
        (TerminalSetup){
            .program = "sh",
            .arguments = {"-c", "\"$CELLCADE\" --cast tests/replays/breakout.txt | head -n 3"}},
        0);

    assert_contains(terminal_output(terminal), "{\"version\": 2, \"width\": 80, \"height\": 24, ");
    assert_contains(terminal_output(terminal), "\n[0.017, \"o\", \"\\u001b[?25l");
    assert_contains(terminal_output(terminal), "SCORE");
    terminal_close(terminal);
}

TEST(test_an_empty_listing_is_still_json)
{
    CHECK_PRINTS(0, "[]", "--runs", "--json");
    CHECK_PRINTS(0, "[]", "--scores", "--json");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_wrong_usage_names_the_choices),
        cmocka_unit_test(test_the_listings),
        IN_A_HOME(test_a_bad_level_is_named_before_the_screen_is_touched),
        IN_A_HOME(test_control_characters_never_reach_the_terminal),
        IN_A_HOME(test_what_is_no_level_file_is_refused_at_once),
        cmocka_unit_test(test_every_shipped_level_passes_the_check),
        FOR_EACH_GAME(test_a_new_level_passes_the_check_and_the_proof),
        IN_A_HOME(test_a_level_without_a_way_through_is_not_proved),
        cmocka_unit_test(test_the_help_the_man_page_and_the_completions_have_the_same_options),
        cmocka_unit_test(test_verify_gives_a_line_for_each_file_and_fails_if_one_is_false),
        IN_A_HOME(test_what_is_no_replay_is_refused_at_once),
        cmocka_unit_test(test_a_cast_is_a_header_and_timed_output),
        cmocka_unit_test(test_an_empty_listing_is_still_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

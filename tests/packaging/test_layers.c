/* The check that holds the layers apart must itself be able to fail. */
#include "support/check.h"
#include "support/terminal.h"

static bool is_allowed(const char *path, const char *line)
{
    const char *script = "check=$PWD/tests/check-layers.sh; cd && mkdir -p \"${0%/*}\" && "
                         "echo \"$1\" >\"$0\" && \"$check\" \"$0\"";
    Terminal *terminal =
        terminal_open(&(TerminalSetup){.program = "sh", .arguments = {"-c", script, path, line}});
    const int status = terminal_wait_for_exit(terminal);
    require(status == 0 || terminal_shows(terminal, ":1: "), "%s", terminal_output(terminal));
    terminal_close(terminal);
    return status == 0;
}

TEST(test_no_game_knows_another_or_the_layers_above)
{
    assert_true(is_allowed("src/games/a/x.c", "#include \"games/a/x.h\""));
    assert_true(is_allowed("src/games/a/x.c", "#include \"world/game.h\""));
    assert_false(is_allowed("src/games/a/x.c", "#include \"games/b/x.h\""));
    assert_false(is_allowed("include/games/a/x.h", "#include \"store/x.h\""));
    assert_false(is_allowed("src/store/x.c", "#include \"term/x.h\""));
    assert_false(is_allowed("src/store/x.c", "#include \"../term/x.h\""));
}

TEST(test_only_the_sources_of_term_see_curses)
{
    assert_true(is_allowed("src/term/x.c", "#include <curses.h>"));
    assert_false(is_allowed("include/term/x.h", "#include <curses.h>"));
    assert_false(is_allowed("src/app/x.c", "#include <term.h>"));
}

TEST(test_the_rules_know_no_clock_file_or_inexact_function)
{
    assert_true(is_allowed("src/games/a/x.c", "snprintf(text, size, format, sqrtf(x));"));
    assert_false(is_allowed("src/games/a/x.c", "#include <time.h>"));
    assert_false(is_allowed("src/world/x.c", "file = fopen(path, mode);"));
    assert_false(is_allowed("src/games/a/x.c", "y = sinf(x);"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_no_game_knows_another_or_the_layers_above),
        cmocka_unit_test(test_only_the_sources_of_term_see_curses),
        cmocka_unit_test(test_the_rules_know_no_clock_file_or_inexact_function),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

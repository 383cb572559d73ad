/* The check that holds the layers apart must itself be able to fail. */
#include <stdio.h>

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

static bool may_include(const char *path, const char *header)
{
    char line[80];

    snprintf(line, sizeof line, "#include \"%s\"", header);
    return is_allowed(path, line);
}

TEST(test_no_game_knows_another_or_the_layers_above)
{
    assert_true(may_include("src/games/a/x.c", "games/a/rules/x.h"));
    assert_true(may_include("src/games/a/x.c", "engine/game.h"));
    assert_false(may_include("src/games/a/x.c", "games/b/x.h"));
    assert_false(may_include("src/games/a/rules/x.c", "games/b/rules/x.h"));
    assert_false(may_include("include/games/a/x.h", "store/x.h"));
    assert_false(may_include("src/games/a/x.c", "os/x.h"));
}

TEST(test_rules_know_nothing_of_drawing)
{
    assert_true(may_include("src/games/a/rules/x.c", "world/x.h"));
    assert_true(may_include("src/games/a/rules/x.c", "input/x.h"));
    assert_true(may_include("src/games/a/rules/x.c", "engine/rules.h"));
    assert_true(may_include("src/games/a/rules/x.c", "games/a/level/x.h"));
    assert_true(may_include("src/games/a/rules/x.c", "games/a/rules/y.h"));
    assert_false(may_include("src/games/a/rules/x.c", "render/x.h"));
    assert_false(may_include("src/games/a/rules/x.c", "engine/game.h"));
    assert_false(may_include("src/games/a/rules/x.c", "games/a/draw/x.h"));
    assert_false(may_include("src/games/a/rules/x.c", "games/a/bot/x.h"));
    assert_false(may_include("src/games/a/rules/x.c", "games/a/x.h"));
    assert_false(may_include("include/games/a/rules/x.h", "render/x.h"));
}

TEST(test_a_level_knows_neither_rules_nor_input)
{
    assert_true(may_include("src/games/a/level/x.c", "engine/level.h"));
    assert_false(may_include("src/games/a/level/x.c", "engine/rules.h"));
    assert_false(may_include("src/games/a/level/x.c", "games/a/rules/x.h"));
    assert_false(may_include("src/games/a/level/x.c", "input/x.h"));
    assert_false(may_include("src/games/a/level/x.c", "render/x.h"));
}

TEST(test_drawing_and_the_bot_see_the_rules_but_not_each_other)
{
    assert_true(may_include("src/games/a/draw/x.c", "games/a/rules/x.h"));
    assert_true(may_include("src/games/a/draw/x.c", "render/x.h"));
    assert_false(may_include("src/games/a/draw/x.c", "games/a/bot/x.h"));
    assert_false(may_include("src/games/a/draw/x.c", "engine/play.h"));
    assert_true(may_include("src/games/a/bot/x.c", "games/a/rules/x.h"));
    assert_true(may_include("src/games/a/bot/x.c", "engine/search.h"));
    assert_false(may_include("src/games/a/bot/x.c", "games/a/draw/x.h"));
    assert_false(may_include("src/games/a/bot/x.c", "render/x.h"));
}

TEST(test_the_engine_headers_that_rules_include_bring_in_no_drawing)
{
    assert_true(may_include("include/engine/game.h", "render/x.h"));
    assert_true(may_include("include/engine/rules.h", "engine/level.h"));
    assert_false(may_include("include/engine/rules.h", "render/x.h"));
    assert_false(may_include("include/engine/rules.h", "engine/game.h"));
    assert_false(may_include("include/engine/level.h", "render/x.h"));
}

TEST(test_shared_code_includes_only_lower_layers)
{
    assert_true(may_include("src/world/x.c", "base/x.h"));
    assert_false(may_include("src/base/x.c", "world/x.h"));
    assert_false(may_include("src/world/x.c", "render/x.h"));
    assert_false(may_include("src/input/x.c", "world/x.h"));
    assert_false(may_include("src/engine/x.c", "store/x.h"));
    assert_false(may_include("src/engine/x.c", "os/x.h"));
    assert_false(may_include("src/store/x.c", "term/x.h"));
    assert_true(may_include("src/ui/x.c", "store/x.h"));
    assert_false(may_include("src/ui/x.c", "term/x.h"));
    assert_false(may_include("src/cli/x.c", "app/x.h"));
    assert_false(may_include("src/store/x.c", "store/../term/x.h"));
}

TEST(test_only_the_app_names_a_game)
{
    assert_true(may_include("src/app/x.c", "games/a/x.h"));
    assert_false(may_include("src/engine/x.c", "games/a/x.h"));
    assert_false(may_include("src/store/x.c", "games/a/x.h"));
    assert_false(may_include("src/ui/x.c", "games/a/x.h"));
    assert_false(may_include("src/cli/x.c", "games/a/x.h"));
}

TEST(test_a_folder_that_is_no_layer_is_refused)
{
    assert_false(may_include("src/misc/x.c", "misc/x.h"));
    assert_false(may_include("src/games/a/misc/x.c", "games/a/misc/x.h"));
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
        cmocka_unit_test(test_rules_know_nothing_of_drawing),
        cmocka_unit_test(test_a_level_knows_neither_rules_nor_input),
        cmocka_unit_test(test_drawing_and_the_bot_see_the_rules_but_not_each_other),
        cmocka_unit_test(test_the_engine_headers_that_rules_include_bring_in_no_drawing),
        cmocka_unit_test(test_shared_code_includes_only_lower_layers),
        cmocka_unit_test(test_only_the_app_names_a_game),
        cmocka_unit_test(test_a_folder_that_is_no_layer_is_refused),
        cmocka_unit_test(test_only_the_sources_of_term_see_curses),
        cmocka_unit_test(test_the_rules_know_no_clock_file_or_inexact_function),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

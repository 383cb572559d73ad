#include "support/check.h"
#include "term/terminfo.h"

#include <curses.h>
#include <term.h>
#include <unistd.h>

static void use_lean(const char *type)
{
    Buffer description = {0};
    int status;

    assert_true(terminfo_describe(type, &description));
    setenv("TERMINFO", description.bytes, 1);
    assert_int_equal(setupterm(type, STDOUT_FILENO, &status), OK);
    unsetenv("TERMINFO");
    buffer_free(&description);
}

TEST(test_curses_reads_what_is_kept_and_finds_no_way_to_scroll)
{
    use_lean("xterm-256color");
    assert_string_equal(tiparm(tigetstr("cup"), 2, 7), "\033[3;8H");
    assert_int_equal(tigetnum("colors"), 256);
    assert_int_equal(tigetflag("bce"), 1);
    assert_int_equal(tigetflag("AX"), 1);
    assert_null(tigetstr("ind"));
    assert_null(tigetstr("il1"));
    assert_null(tigetstr("oc"));
    del_curterm(cur_term);
}

TEST(test_the_shorter_colour_strings_send_the_usual_sequences)
{
    use_lean("xterm-256color");
    assert_string_equal(tiparm(tigetstr("setaf"), 3), "\033[33m");
    assert_string_equal(tiparm(tigetstr("setaf"), 200), "\033[38;5;200m");
    assert_string_equal(tiparm(tigetstr("setaf"), COLOR_UNCHANGED), "");
    assert_string_equal(tiparm(tigetstr("setab"), 0), "\033[40m");
    assert_string_equal(tiparm(tigetstr("setab"), 16), "\033[48;5;16m");
    del_curterm(cur_term);
}

TEST(test_going_back_to_the_usual_colours_keeps_bold_and_reverse)
{
    use_lean("xterm-color");
    assert_string_equal(tigetstr("op"), "\033[39;49m");
    del_curterm(cur_term);
}

TEST(test_a_terminal_that_is_no_heir_of_the_vt100_keeps_its_own_strings)
{
    use_lean("vt52");
    assert_string_equal(tigetstr("cud1"), "\033B");
    assert_string_equal(tiparm(tigetstr("cup"), 0, 1), "\033Y !");
    assert_true(tigetnum("colors") < 0);
    del_curterm(cur_term);
}

TEST(test_an_unknown_terminal_has_no_description)
{
    Buffer description = {0};

    assert_false(terminfo_describe("no-such-terminal", &description));
    assert_int_equal(terminfo_colors("no-such-terminal"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_curses_reads_what_is_kept_and_finds_no_way_to_scroll),
        cmocka_unit_test(test_the_shorter_colour_strings_send_the_usual_sequences),
        cmocka_unit_test(test_going_back_to_the_usual_colours_keeps_bold_and_reverse),
        cmocka_unit_test(test_a_terminal_that_is_no_heir_of_the_vt100_keeps_its_own_strings),
        cmocka_unit_test(test_an_unknown_terminal_has_no_description),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

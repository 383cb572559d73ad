/* Names and titles keep their letters, through the whole program. */
#include "base/basics.h"
#include "terminal/scenario.h"

#define LEVEL "tests/terminal/levels/letters/platformer.txt"

static bool has_sent_many_frames(Terminal *terminal, const void *start)
{
    return terminal_output_size(terminal) > *(const size_t *)start + 5000;
}

static void expect_printed(const char *home, const char *flag, const char *word, const char *text)
{
    Terminal *terminal = run_to_exit(
        (TerminalSetup){.home = home, .arguments = {flag, word}, .environment = {"LC_ALL=C"}}, 0);

    insist(terminal, strstr(terminal_output(terminal), text), text);
    terminal_close(terminal);
}

static Terminal *open_name_card(TerminalSetup setup)
{
    Terminal *terminal = terminal_open(&setup);

    choose_row(terminal, "Settings");
    choose_row(terminal, "Name");
    await(terminal, "Your name");
    return terminal;
}

TEST(test_a_level_keeps_its_letters_in_any_locale)
{
    const char *const locales[] = {"LANG", "LC_ALL=C", "LC_ALL=xx_YY.UTF-8", "LANG=C.UTF-8"};

    for (size_t i = 0; i < COUNT_OF(locales); i++) {
        Terminal *terminal = terminal_open(&(TerminalSetup){
            .arguments = {"--levels", LEVEL, "--no-color"}, .environment = {locales[i]}});
        await_letters(terminal, "Прыжок 東京 by Zoë");
        await_letters(terminal, "Überall Stacheln.");
        const int row = terminal_find(terminal, " by Zo").row;
        assert_int_equal(terminal_cell(terminal, 73, row).glyph, '|');
        finish(terminal);
    }
}

TEST(test_a_typed_name_reaches_the_scores_and_the_listings)
{
    char *home = terminal_make_home();
    Terminal *terminal = open_name_card((TerminalSetup){.home = home});

    terminal_send(terminal, "Zoë Жж\177東\r");
    await_gone(terminal, "Your name");
    await_letters(terminal, "Zoë Ж東");
    finish(terminal);

    terminal = terminal_open(&(TerminalSetup){.home = home, .arguments = {"--levels", LEVEL}});
    begin_play(terminal);
    play_to_the_end(terminal);
    await_letters(terminal, " 1. Zoë Ж東      ");
    press_and_await(terminal, "v", "REPLAY");
    terminal_send(terminal, "?");
    await_letters(terminal, "Zoë Ж東, 2");
    finish(terminal);

    expect_printed(home, "--scores", NULL, " 1. Zoë Ж東      ");
    expect_printed(home, "--scores", "--json", "Zo\\u00eb \\u0416\\u6771");
    terminal_remove_home(home);
}

TEST(test_caps_lock_types_capitals_in_the_kitty_protocol)
{
    Terminal *terminal = open_name_card((TerminalSetup){.traits.has_key_up = true});

    terminal_send(terminal, "\033[122;65u\033[1078::59;65u\033[111:79;66u");
    await_letters(terminal, "ZЖo");
    finish(terminal);
}

TEST(test_the_players_palette_is_never_reset)
{
    Terminal *terminal = play_calm(SUBJECTS, (TerminalSetup){0});

    terminal_send(terminal, CTRL_C);
    await_exit(terminal, 0);
    assert_null(strstr(terminal_output(terminal), "\033]104"));
    terminal_close(terminal);
}

TEST(test_a_moving_backdrop_does_not_make_curses_scroll)
{
    Terminal *terminal = terminal_open(&(TerminalSetup){.arguments = {"shooter", "--demo"}});

    await(terminal, "DEMO");
    const size_t start = terminal_output_size(terminal);
    insist(terminal, terminal_wait(terminal, has_sent_many_frames, &start), "many frames");
    /* A scroll ends by making the whole screen the scrolling region again. */
    assert_null(strstr(terminal_output(terminal) + start, "\033[1;24r"));
    finish(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_level_keeps_its_letters_in_any_locale),
        cmocka_unit_test(test_a_typed_name_reaches_the_scores_and_the_listings),
        cmocka_unit_test(test_caps_lock_types_capitals_in_the_kitty_protocol),
        cmocka_unit_test(test_the_players_palette_is_never_reset),
        cmocka_unit_test(test_a_moving_backdrop_does_not_make_curses_scroll),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

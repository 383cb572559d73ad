/* The input modes that each scene leaves on, and single terminals' habits. */
#include <stdio.h>

#include "terminal/scenario.h"

enum { CLICKS = 1000, DRAGS = 1002, MOTION = 1003, FOCUS = 1004, BLACK = 0 };

static bool can_type(Terminal *terminal, const void *unused)
{
    (void)unused;
    return terminal_keyboard_flags(terminal) == 0 && terminal_has_mode(terminal, CLICKS) &&
           !terminal_has_mode(terminal, FOCUS);
}

static bool reports_releases(Terminal *terminal, const void *unused)
{
    (void)unused;
    return terminal_keyboard_flags(terminal) != 0;
}

static void await_typing(Terminal *terminal)
{
    insist(terminal, terminal_wait(terminal, can_type, NULL), "a terminal that can type");
}

static void await_releases(Terminal *terminal)
{
    insist(terminal, terminal_wait(terminal, reports_releases, NULL), "key-up");
}

TEST(test_key_up_and_motion_are_on_only_in_play)
{
    Terminal *terminal = terminal_open(
        &(TerminalSetup){.arguments = {"--levels", SUBJECTS[0].calm}, .traits.has_key_up = true});

    await(terminal, "Esc menu");
    await_typing(terminal);
    begin_play(terminal);
    await_releases(terminal);
    assert_true(terminal_has_mode(terminal, MOTION));
    press_and_await(terminal, "\033[112u\033[112;1:3u", "PAUSED");
    await_typing(terminal);
    continue_play(terminal);
    await_releases(terminal);
    finish(terminal);
}

TEST(test_a_pause_whose_key_is_never_released_still_ends_key_up)
{
    Terminal *terminal = play_calm(SUBJECTS, (TerminalSetup){.traits.has_key_up = true});

    await_releases(terminal);
    press_and_await(terminal, "\033[112u", "PAUSED");
    await_typing(terminal);
    finish(terminal);
}

TEST(test_an_arrow_sent_before_key_up_came_on_is_not_held_for_ever)
{
    Terminal *terminal = terminal_open(
        &(TerminalSetup){.arguments = {"--levels", SUBJECTS[0].calm}, .traits.has_key_up = true});

    await(terminal, "Esc menu");
    begin_play(terminal);
    const int start = player_column(terminal, SUBJECTS);
    press_and_await(terminal, "\033[112u\033[112;1:3u", "PAUSED");
    await_typing(terminal);
    terminal_send(terminal, " " RIGHT);
    await_gone(terminal, "PAUSED");
    await_gone(terminal, "READY");
    assert_in_range(resting_column(terminal, SUBJECTS), start, start + 8);
    finish(terminal);
}

TEST(test_a_new_binding_gets_key_up_but_the_settings_and_the_name_do_not)
{
    Terminal *terminal = terminal_open(&(TerminalSetup){.traits.has_key_up = true});
    char click[32];

    await(terminal, "Settings");
    const TerminalPlace place = terminal_find(terminal, "Settings");
    snprintf(click, sizeof click, "\033[<0;%d;%dM", place.column + 1, place.row + 1);
    press_and_await(terminal, click, "> Name");
    press_and_await(terminal, "\r", "Your name");
    await_typing(terminal);
    press_and_await(terminal, "\033", "> Name");
    press_and_await(terminal,
                    "\033[F\033[A\033[A"
                    "\r",
                    "press the new key");
    await_releases(terminal);
    terminal_send(terminal, "\033[27u\033[27;1:3u");
    await_typing(terminal);
    finish(terminal);
}

TEST(test_putty_reports_clicks_in_menus_and_drags_in_play)
{
    Terminal *terminal = play_calm(SUBJECTS, (TerminalSetup){.traits.like_putty = true});

    assert_true(terminal_has_mode(terminal, DRAGS));
    move_right_by(terminal, SUBJECTS, "\033[<0;50;20M\033[<32;52;20M");
    press_and_await(terminal, "p", "PAUSED");
    await_typing(terminal);
    finish(terminal);
}

static bool was_asked_for_its_cursor(Terminal *terminal, const void *unused)
{
    (void)unused;
    const char *first = strstr(terminal_output(terminal), "\033[6n");
    return first && strstr(first + 1, "\033[6n");
}

TEST(test_st_is_paced_by_cursor_reports)
{
    Terminal *terminal = play_calm(SUBJECTS, (TerminalSetup){.traits.like_st = true});

    insist(terminal, terminal_wait(terminal, was_asked_for_its_cursor, NULL), "cursor queries");
    terminal_pump(terminal, 500);
    terminal_stall(terminal, true);
    terminal_pump(terminal, 5000);
    terminal_stall(terminal, false);
    await(terminal, "PAUSED");
    finish(terminal);
}

static bool is_painted_black(Terminal *terminal, const void *unused)
{
    (void)unused;
    return terminal_cell(terminal, 0, 0).background == BLACK;
}

TEST(test_urxvt_s_reply_types_nothing)
{
    Terminal *terminal = terminal_open(&(TerminalSetup){
        .environment = {"TERM=xterm"}, .traits = {.like_urxvt = true, .is_light = true}});

    insist(terminal, terminal_wait(terminal, is_painted_black, NULL), "a black background");
    press_and_await(terminal, DOWN, "> Breakout");
    finish(terminal);
}

/* Only the 8-colour look keeps the terminal's own background. */
TEST(test_a_silent_terminal_s_background_is_guessed_from_the_environment)
{
    static const struct {
        const char *type, *colors;
        bool is_light;
    } CASES[] = {
        {"TERM=xterm", "COLORFGBG=0;default;15", true},
        {"TERM=rxvt", "COLORFGBG", true},
        {"TERM=rxvt", "COLORFGBG=15;0", false},
        {"TERM=xterm", "COLORFGBG", false},
    };

    for (size_t i = 0; i < sizeof CASES / sizeof CASES[0]; i++) {
        Terminal *terminal = terminal_open(
            &(TerminalSetup){.environment = {CASES[i].type, CASES[i].colors}, .traits.mute = true});
        await(terminal, "> Shooter");
        assert_int_equal(is_painted_black(terminal, NULL), CASES[i].is_light);
        terminal_close(terminal);
    }
}

static bool has_full_look(Terminal *terminal, const void *context)
{
    (void)context;
    return terminal_cell(terminal, 0, 0).background >= 16;
}

TEST(test_a_plain_xterm_gets_256_colours_only_if_it_says_that_it_has_them)
{
    for (int tells = 0; tells <= 1; tells++) {
        Terminal *terminal = terminal_open(
            &(TerminalSetup){.environment = {"TERM=xterm"}, .traits.tells_colors = tells});
        await(terminal, "> Shooter");
        if (tells)
            assert_true(terminal_wait(terminal, has_full_look, NULL));
        press_and_await(terminal, DOWN, "> Breakout");
        assert_int_equal(strstr(terminal_output(terminal), "8;5;") != NULL, tells);
        finish(terminal);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_plain_xterm_gets_256_colours_only_if_it_says_that_it_has_them),
        cmocka_unit_test(test_key_up_and_motion_are_on_only_in_play),
        cmocka_unit_test(test_a_pause_whose_key_is_never_released_still_ends_key_up),
        cmocka_unit_test(test_an_arrow_sent_before_key_up_came_on_is_not_held_for_ever),
        cmocka_unit_test(test_a_new_binding_gets_key_up_but_the_settings_and_the_name_do_not),
        cmocka_unit_test(test_putty_reports_clicks_in_menus_and_drags_in_play),
        cmocka_unit_test(test_st_is_paced_by_cursor_reports),
        cmocka_unit_test(test_urxvt_s_reply_types_nothing),
        cmocka_unit_test(test_a_silent_terminal_s_background_is_guessed_from_the_environment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

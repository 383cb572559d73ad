/* Keys, the mouse and pastes, through the whole program. */
#include <stdio.h>

#include "terminal/scenario.h"

enum { PASTE_BYTES = 1 << 20 };

static void paste(Terminal *terminal, const char *text)
{
    static char bytes[PASTE_BYTES];
    for (size_t i = 0; i < PASTE_BYTES; i++)
        bytes[i] = text[i % strlen(text)];
    terminal_send_bytes(terminal, bytes, PASTE_BYTES);
}

GAME_TEST(test_caps_lock_changes_nothing)
{
    Terminal *terminal = play_calm(game, (TerminalSetup){0});
    move_right_by(terminal, game, "D");
    press_and_await(terminal, "P", "PAUSED");
    finish(terminal);
}

GAME_TEST(test_a_bracketed_paste_is_ignored)
{
    Terminal *terminal = play_calm(game, (TerminalSetup){0});
    const int column = player_column(terminal, game);

    terminal_send(terminal, "\033[200~qq");
    paste(terminal, "ddd q p\003\r" RIGHT);
    terminal_send(terminal, "\033[201~");
    insist(terminal, terminal_wait_until_sent(terminal), "the paste to be read");
    assert_int_equal(resting_column(terminal, game), column);
    finish(terminal);
}

GAME_TEST(test_a_plain_paste_does_not_freeze_it)
{
    Terminal *terminal = play_calm(game, (TerminalSetup){0});

    paste(terminal, "some old text, mostly\n");
    insist(terminal, terminal_wait_until_sent(terminal), "the paste to be read");
    terminal_pump(terminal, 200);
    press_and_await(terminal, "?", "All keys");
    finish(terminal);
}

GAME_TEST(test_200_queued_arrows_move_no_farther_than_one)
{
    Terminal *terminal = play_calm(game, (TerminalSetup){0});
    const int start = player_column(terminal, game);
    char burst[200 * 3 + 1] = "";

    move_right_by(terminal, game, RIGHT);
    terminal_pump(terminal, 1000);
    const int after_one = resting_column(terminal, game);
    for (size_t i = 0; i < 200; i++)
        memcpy(burst + 3 * i, RIGHT, sizeof RIGHT);
    move_right_by(terminal, game, burst);
    assert_true(resting_column(terminal, game) - after_one <= after_one - start);
    finish(terminal);
}

GAME_TEST(test_shift_with_an_arrow_moves_one_cell)
{
    Terminal *terminal = play_calm(game, (TerminalSetup){0});
    const int start = player_column(terminal, game);

    move_right_by(terminal, game, "\033[1;2C");
    assert_int_equal(resting_column(terminal, game), start + 1);
    finish(terminal);
}

static bool has_run_12_columns(Terminal *terminal, const void *context)
{
    const int *start = context;
    return terminal_find_last(terminal, "=H=").column >= *start + 12;
}

TEST(test_with_key_up_a_key_is_held_without_repeats_until_focus_is_lost)
{
    Terminal *terminal = play_calm(SUBJECTS, (TerminalSetup){.traits.has_key_up = true});
    const int start = player_column(terminal, SUBJECTS);

    /* The D of WASD on a Russian keyboard, with Caps Lock. */
    terminal_send(terminal, "\033[1074::100;65u");
    insist(terminal, terminal_wait(terminal, has_run_12_columns, &start), "a long run");
    press_and_await(terminal, "\033[O", "PAUSED");
    continue_play(terminal);
    const int stopped = resting_column(terminal, SUBJECTS);
    move_right_by(terminal, SUBJECTS, "\033[1;2C");
    assert_int_equal(resting_column(terminal, SUBJECTS), stopped + 1);
    finish(terminal);
}

TEST(test_the_mouse_moves_the_ship_and_the_paddle)
{
    for (int i = 0; i < 2; i++) {
        Terminal *terminal = play_calm(&SUBJECTS[i], (TerminalSetup){.columns = 120, .rows = 40});
        move_right_by(terminal, &SUBJECTS[i], "\033[<35;71;28M");
        const int column = resting_column(terminal, &SUBJECTS[i]);
        assert_int_equal(
            terminal_cell(terminal, 70, terminal_find_last(terminal, SUBJECTS[i].marker).row).glyph,
            i == 0 ? 'H' : '=');
        assert_in_range(column, 63, 69);
        finish(terminal);
    }
}

TEST(test_the_mouse_works_the_menus)
{
    Terminal *terminal = terminal_open(&(TerminalSetup){0});
    char click[32];

    await(terminal, "Breakout");
    const TerminalPlace place = terminal_find(terminal, "Breakout");
    snprintf(click, sizeof click, "\033[<0;%d;%dM", place.column + 1, place.row + 1);
    press_and_await(terminal, click, "Wall 1");
    finish(terminal);
}

/* The same byte ends our query for the background, and the string that some curses libraries reset
 * the palette with. */
static int rings_in(const char *output)
{
    int rings = 0;
    for (const char *bell = strchr(output, '\a'); bell; bell = strchr(bell + 1, '\a'))
        rings += strncmp(bell - 4, "]104", 4) != 0 && strncmp(bell - 4, "11;?", 4) != 0;
    return rings;
}

TEST(test_the_bell_rings_only_when_asked_for)
{
    for (int bell = 0; bell < 2; bell++) {
        Terminal *terminal = terminal_open(
            &(TerminalSetup){.arguments = {"--levels", SUBJECTS[2].brief, bell ? "--bell" : NULL}});
        begin_play(terminal);
        await(terminal, "GAME OVER");
        assert_int_equal(rings_in(terminal_output(terminal)), bell);
        finish(terminal);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOR_EACH_GAME(test_caps_lock_changes_nothing),
        FOR_EACH_GAME(test_a_bracketed_paste_is_ignored),
        FOR_EACH_GAME(test_a_plain_paste_does_not_freeze_it),
        FOR_EACH_GAME(test_200_queued_arrows_move_no_farther_than_one),
        FOR_EACH_GAME(test_shift_with_an_arrow_moves_one_cell),
        cmocka_unit_test(test_with_key_up_a_key_is_held_without_repeats_until_focus_is_lost),
        cmocka_unit_test(test_the_mouse_moves_the_ship_and_the_paddle),
        cmocka_unit_test(test_the_mouse_works_the_menus),
        cmocka_unit_test(test_the_bell_rings_only_when_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

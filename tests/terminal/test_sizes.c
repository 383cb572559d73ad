/* Terminals of every size and type. */
#include "terminal/scenario.h"

static void check_plays(const Subject *game, TerminalSetup setup)
{
    Terminal *terminal = play_calm(game, setup);
    move_right_by(terminal, game, RIGHT);
    press_and_await(terminal, "p", "PAUSED");
    finish(terminal);
}

static bool has_colour(const Terminal *terminal)
{
    for (int row = 0; row < 24; row++)
        for (int column = 0; column < 80; column++)
            if (terminal_cell(terminal, column, row).colour != TERMINAL_DEFAULT_COLOUR)
                return true;
    return false;
}

GAME_TEST(test_shrinking_pauses_and_growing_redraws)
{
    Terminal *terminal = play_calm(game, (TerminalSetup){0});
    const int column = player_column(terminal, game);

    terminal_resize(terminal, 30, 10);
    await(terminal, "60x23");
    terminal_resize(terminal, 80, 24);
    await(terminal, "Continue");
    continue_play(terminal);
    assert_int_equal(player_column(terminal, game), column);
    finish(terminal);
}

GAME_TEST(test_a_small_start_says_the_size_and_plays_once_enlarged)
{
    for (int columns = 1; columns <= 40; columns += 39) {
        Terminal *terminal = terminal_open(&(TerminalSetup){
            .arguments = {game->name}, .columns = columns, .rows = columns == 1 ? 1 : 12});
        terminal_pump(terminal, 200);
        if (columns > 1)
            await(terminal, "60x23");
        terminal_resize(terminal, 80, 24);
        begin_play(terminal);
        move_right_by(terminal, game, RIGHT);
        finish(terminal);
    }
}

GAME_TEST(test_it_plays_at_250x70_80x23_and_60x23)
{
    check_plays(game, (TerminalSetup){.columns = 250, .rows = 70});
    check_plays(game, (TerminalSetup){.columns = 80, .rows = 23});
    check_plays(game, (TerminalSetup){.columns = 60, .rows = 23});
}

GAME_TEST(test_it_plays_on_a_vt100)
{
    check_plays(game, (TerminalSetup){.environment = {"TERM=vt100"}});
}

GAME_TEST(test_it_plays_without_a_terminfo_entry)
{
    check_plays(game, (TerminalSetup){.environment = {"TERM=xterm-not-yet-invented"}});
}

GAME_TEST(test_it_plays_in_the_c_locale)
{
    check_plays(game, (TerminalSetup){.environment = {"LC_ALL=C"}});
}

GAME_TEST(test_it_plays_on_a_terminal_that_never_answers)
{
    Terminal *terminal = play_calm(game, (TerminalSetup){.traits.mute = true});

    terminal_pump(terminal, 1500);
    move_right_by(terminal, game, RIGHT);
    finish(terminal);
}

GAME_TEST(test_a_dumb_or_unset_term_gets_one_line)
{
    static const char *const SETTINGS[] = {"TERM=dumb", "TERM"};

    for (size_t i = 0; i < 2; i++) {
        Terminal *terminal = run_to_exit(
            (TerminalSetup){.arguments = {game->name}, .environment = {SETTINGS[i]}}, 1);
        const char *output = terminal_output(terminal);
        assert_contains(output, "TERM");
        assert_null(strchr(output, '\033'));
        assert_string_equal(strchr(output, '\n'), "\n");
        terminal_close(terminal);
    }
}

GAME_TEST(test_input_that_is_no_terminal_gets_one_line)
{
    Terminal *terminal = run_to_exit(
        (TerminalSetup){.program = "sh",
                        .arguments = {"-c", "\"$CELLCADE\" \"$0\" </dev/null", game->name}},
        1);
    assert_string_equal(
        terminal_output(terminal),
        "cellcade: standard input: not a terminal, which playing needs (ssh -t)\r\n");
    terminal_close(terminal);
}

TEST(test_walls_have_no_holes_where_rep_is_ignored)
{
    Terminal *terminal =
        play_calm(&SUBJECTS[1], (TerminalSetup){.traits.ignores_repeat = true,
                                                .environment = {"LC_ALL=C", "NO_COLOR=1"}});
    await(terminal, "------------------------------+");
    await(terminal, "[=======");
    finish(terminal);
}

static bool has_cleared(Terminal *terminal, const void *since)
{
    return strstr(terminal_output(terminal) + *(const size_t *)since, "\033[2J");
}

TEST(test_after_scrolling_the_screen_is_what_a_redraw_gives)
{
    Terminal *terminal = terminal_open(&(TerminalSetup){.arguments = {"platformer", "--demo"}});

    await(terminal, "TIME 0:04");
    press_and_await(terminal, "p", "PAUSED");
    terminal_pump(terminal, 300);
    assert_contains(terminal_output(terminal), "\033[1P");
    char *before = strdup(terminal_text(terminal));
    const size_t size = terminal_output_size(terminal);

    terminal_send(terminal, "\014");
    insist(terminal, terminal_wait(terminal, has_cleared, &size), "a redraw");
    await(terminal, before);
    free(before);
    finish(terminal);
}

TEST(test_colour_is_off_by_flag_or_variable)
{
    const TerminalSetup setups[] = {
        {.arguments = {"shooter"}, .environment = {"NO_COLOR="}},
        {.arguments = {"shooter"}, .environment = {"NO_COLOR=1"}},
        {.arguments = {"shooter", "--no-color"}},
    };
    for (size_t i = 0; i < 3; i++) {
        Terminal *terminal = terminal_open(&setups[i]);
        begin_play(terminal);
        assert_int_equal(has_colour(terminal), i == 0);
        finish(terminal);
    }
}

static bool is_painted_black(Terminal *terminal, const void *context)
{
    (void)context;
    return terminal_cell(terminal, 30, 10).background == 0;
}

TEST(test_a_light_terminal_gets_a_black_background)
{
    Terminal *terminal = play_calm(
        &SUBJECTS[0], (TerminalSetup){.environment = {"TERM=xterm"}, .traits.is_light = true});
    insist(terminal, terminal_wait(terminal, is_painted_black, NULL), "black");
    finish(terminal);
}

static bool hides_own_background(Terminal *terminal, const void *context)
{
    (void)context;
    for (int cell = 0; cell < 80 * 24; cell++)
        if (terminal_cell(terminal, cell % 80, cell / 80).background == TERMINAL_DEFAULT_COLOUR)
            return false;
    return true;
}

GAME_TEST(test_the_full_look_covers_a_light_background)
{
    Terminal *terminal = play_calm(game, (TerminalSetup){.traits.is_light = true});
    insist(terminal, terminal_wait(terminal, hides_own_background, NULL), "every cell painted");
    finish(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOR_EACH_GAME(test_shrinking_pauses_and_growing_redraws),
        FOR_EACH_GAME(test_a_small_start_says_the_size_and_plays_once_enlarged),
        FOR_EACH_GAME(test_it_plays_at_250x70_80x23_and_60x23),
        FOR_EACH_GAME(test_it_plays_on_a_vt100),
        FOR_EACH_GAME(test_it_plays_without_a_terminfo_entry),
        FOR_EACH_GAME(test_it_plays_in_the_c_locale),
        FOR_EACH_GAME(test_it_plays_on_a_terminal_that_never_answers),
        FOR_EACH_GAME(test_a_dumb_or_unset_term_gets_one_line),
        FOR_EACH_GAME(test_input_that_is_no_terminal_gets_one_line),
        FOR_EACH_GAME(test_the_full_look_covers_a_light_background),
        cmocka_unit_test(test_walls_have_no_holes_where_rep_is_ignored),
        cmocka_unit_test(test_after_scrolling_the_screen_is_what_a_redraw_gives),
        cmocka_unit_test(test_colour_is_off_by_flag_or_variable),
        cmocka_unit_test(test_a_light_terminal_gets_a_black_background),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Each game from its start card to its end, as a player meets it. */
#include <stdio.h>

#include "terminal/scenario.h"

GAME_TEST(test_the_flag_leads_to_the_campaign)
{
    Terminal *terminal = terminal_open(&(TerminalSetup){.arguments = {"--game", game->name}});

    await(terminal, "campaign");
    begin_play(terminal);
    move_right_by(terminal, game, RIGHT);
    press_and_await(terminal, "q", "PAUSED");
    terminal_send(terminal, "q");
    await_exit(terminal, 0);
    await(terminal, "Saved for next time");
    assert_false(terminal_shows(terminal, "Final score"));
    terminal_close(terminal);
}

GAME_TEST(test_two_keys_lead_from_the_menu_to_play)
{
    Terminal *terminal = terminal_open(&(TerminalSetup){0});

    await(terminal, "Settings");
    terminal_send(terminal, (char[]){(char)('1' + (game - SUBJECTS)), '\0'});
    begin_play(terminal);
    await(terminal, game->marker);
    press_and_await(terminal, "p", "PAUSED");
    press_and_await(terminal, "m", "Settings");
    finish(terminal);
}

GAME_TEST(test_a_game_scores_ends_and_starts_again)
{
    Terminal *terminal = terminal_open(
        &(TerminalSetup){.arguments = {"--levels", game->brief}, .environment = {"USER=ada"}});
    char line[64];

    begin_play(terminal);
    play_to_the_end(terminal);
    assert_true(shown_score(terminal) > 0);
    await(terminal, "1. ada");

    terminal_send(terminal, " ");
    await_gone(terminal, "GAME OVER");
    play_to_the_end(terminal);
    await(terminal, "2. ada");
    snprintf(line, sizeof line, "Final score %d in %s", shown_score(terminal), game->name);
    terminal_send(terminal, "q");
    await_exit(terminal, 0);
    await(terminal, line);
    terminal_close(terminal);
}

static bool shows_game_over_while_mashing(Terminal *terminal, const void *context)
{
    (void)context;
    terminal_send(terminal, "\r");
    terminal_pump(terminal, 30);
    return terminal_shows(terminal, "GAME OVER");
}

GAME_TEST(test_keys_mashed_at_the_end_leave_the_card_up)
{
    Terminal *terminal = terminal_open(&(TerminalSetup){.arguments = {"--levels", game->brief}});

    begin_play(terminal);
    terminal_send(terminal, terminal_shows(terminal, "[==") ? " \033[<35;1;10M" : "");
    insist(terminal, terminal_wait(terminal, shows_game_over_while_mashing, NULL), "game over");
    terminal_send(terminal, "  \r m q \033" RIGHT " ");
    await(terminal, "Play again");
    insist(terminal, !terminal_shows(terminal, " 2. "), "one game only");
    finish(terminal);
}

GAME_TEST(test_a_pause_stops_all_output_and_ends_with_a_countdown)
{
    Terminal *terminal = play_calm(game, (TerminalSetup){0});

    press_and_await(terminal, "\033", "Your game is saved");
    terminal_pump(terminal, 300);
    const size_t size = terminal_output_size(terminal);
    terminal_pump(terminal, 500);
    assert_int_equal(terminal_output_size(terminal), size);

    press_and_await(terminal, "?", "All keys");
    press_and_await(terminal, " ", "what is what");
    press_and_await(terminal, "\033", "PAUSED");
    continue_play(terminal);
    move_right_by(terminal, game, "l");
    finish(terminal);
}

static bool has_scored(Terminal *terminal, const void *context)
{
    (void)context;
    return shown_score(terminal) > 0;
}

GAME_TEST(test_the_demo_plays_by_itself_and_stores_nothing)
{
    Terminal *terminal = terminal_open(&(TerminalSetup){.arguments = {game->name, "--demo"}});

    await(terminal, "DEMO");
    insist(terminal, terminal_wait(terminal, has_scored, NULL), "a score");
    press_and_await(terminal, " ", "press Space");
    finish(terminal);
}

/* The menu frees the level, which the search must not be using by then. */
TEST(test_a_demo_can_be_left_while_its_bot_searches)
{
    Terminal *terminal = terminal_open(&(TerminalSetup){
        .arguments = {"--demo", "--levels", "levels/platformer/campaign", "--start", "24"}});

    await(terminal, "The bot is thinking");
    await_gone(terminal, "thinking: 0%");
    press_and_await(terminal, " \177", "Settings");
    press_and_await(terminal, "2", "Wall 1");
    finish(terminal);
}

static bool explains_while_right_is_held(Terminal *terminal, const void *context)
{
    (void)context;
    terminal_send(terminal, RIGHT);
    terminal_pump(terminal, 30);
    return terminal_shows(terminal, "Let go of the key");
}

TEST(test_a_key_held_through_a_death_is_explained)
{
    Terminal *terminal =
        terminal_open(&(TerminalSetup){.arguments = {"--levels", "tests/terminal/levels/pit.txt"}});

    begin_play(terminal);
    insist(terminal, terminal_wait(terminal, explains_while_right_is_held, NULL), "the hint");
    finish(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOR_EACH_GAME(test_the_flag_leads_to_the_campaign),
        FOR_EACH_GAME(test_two_keys_lead_from_the_menu_to_play),
        FOR_EACH_GAME(test_a_game_scores_ends_and_starts_again),
        FOR_EACH_GAME(test_keys_mashed_at_the_end_leave_the_card_up),
        FOR_EACH_GAME(test_a_pause_stops_all_output_and_ends_with_a_countdown),
        FOR_EACH_GAME(test_the_demo_plays_by_itself_and_stores_nothing),
        cmocka_unit_test(test_a_key_held_through_a_death_is_explained),
        cmocka_unit_test(test_a_demo_can_be_left_while_its_bot_searches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

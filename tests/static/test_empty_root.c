#include "base/basics.h"
#include "terminal/scenario.h"

#define LETTERS_LEVEL "tests/terminal/levels/letters/platformer.txt"

enum { ALTERNATE_SCREEN = 1049 };

static const char *const TERMINALS[] = {"TERM=xterm-256color", "TERM=tmux-256color",
                                        "TERM=screen",         "TERM=xterm-kitty",
                                        "TERM=linux",          "TERM=nonesuch"};

/* Opens on the level's start card, or else on the menu. */
static Terminal *open_in_empty_root(const char *level, const char *type)
{
    return terminal_open(&(TerminalSetup){
        .program = "tests/static/in-empty-root.sh", .arguments = {level}, .environment = {type}});
}

GAME_TEST(test_a_key_moves_the_player_on_every_terminal)
{
    for (size_t i = 0; i < COUNT_OF(TERMINALS); i++) {
        Terminal *terminal = open_in_empty_root(game->calm, TERMINALS[i]);
        begin_play(terminal);
        await(terminal, game->marker);
        move_right_by(terminal, game, RIGHT);
        finish(terminal);
    }
}

TEST(test_a_known_terminal_gets_its_own_entry)
{
    Terminal *console = open_in_empty_root(LETTERS_LEVEL, "TERM=linux");
    Terminal *tmux = open_in_empty_root(LETTERS_LEVEL, "TERM=tmux-256color");

    await(console, "Stacheln");
    await(tmux, "Stacheln");
    assert_false(terminal_has_mode(console, ALTERNATE_SCREEN));
    assert_true(terminal_has_mode(tmux, ALTERNATE_SCREEN));
    finish(console);
    finish(tmux);
}

TEST(test_titles_and_names_keep_their_letters_on_every_terminal)
{
    for (size_t i = 0; i < COUNT_OF(TERMINALS); i++) {
        Terminal *terminal = open_in_empty_root(LETTERS_LEVEL, TERMINALS[i]);
        await_letters(terminal, "Прыжок 東京 by Zoë");
        finish(terminal);

        terminal = open_in_empty_root(NULL, TERMINALS[i]);
        choose_row(terminal, "Settings");
        choose_row(terminal, "Name");
        await(terminal, "Your name");
        terminal_send(terminal, "Zoë Ж東\r");
        await_gone(terminal, "Your name");
        await_letters(terminal, "Zoë Ж東");
        finish(terminal);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOR_EACH_GAME(test_a_key_moves_the_player_on_every_terminal),
        cmocka_unit_test(test_a_known_terminal_gets_its_own_entry),
        cmocka_unit_test(test_titles_and_names_keep_their_letters_on_every_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

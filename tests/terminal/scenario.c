#include "terminal/scenario.h"

#include <stdio.h>

#define SUBJECT(name, marker)                                                                      \
    {                                                                                              \
        name, marker, "tests/terminal/levels/calm/" name ".txt",                                   \
            "tests/terminal/levels/brief/" name ".txt"                                             \
    }

Subject SUBJECTS[3] = {SUBJECT("shooter", "=H="), SUBJECT("breakout", "[=="),
                       SUBJECT("platformer", "@")};

void insist(Terminal *terminal, bool holds, const char *what)
{
    if (!holds)
        fputs(terminal_text(terminal), stderr);
    require(holds, "expected: %s", what);
}

void await(Terminal *terminal, const char *text)
{
    insist(terminal, terminal_wait_for(terminal, text), text);
}

static bool has_letters(Terminal *terminal, const void *text)
{
    return terminal_shows_letters(terminal, text);
}

void await_letters(Terminal *terminal, const char *text)
{
    insist(terminal, terminal_wait(terminal, has_letters, text), text);
}

void await_gone(Terminal *terminal, const char *text)
{
    insist(terminal, terminal_wait_until_gone(terminal, text), text);
}

void press_and_await(Terminal *terminal, const char *keys, const char *text)
{
    terminal_send(terminal, keys);
    await(terminal, text);
}

static TerminalPlace find_menu_cursor(Terminal *terminal)
{
    for (int row = 0; row < 24; row++)
        for (int column = 0; column < 60; column++)
            if (terminal_cell(terminal, column, row).glyph == '>' &&
                terminal_cell(terminal, column, row).reverse)
                return (TerminalPlace){true, column, row};
    return (TerminalPlace){0};
}

static bool has_cursor_left(Terminal *terminal, const void *row)
{
    const TerminalPlace cursor = find_menu_cursor(terminal);
    return cursor.found && cursor.row != *(const int *)row;
}

void choose_row(Terminal *terminal, const char *text)
{
    char marked[64];

    snprintf(marked, sizeof marked, "> %s", text);
    await(terminal, text);
    for (int presses = 0; !terminal_shows(terminal, marked); presses++) {
        const int row = find_menu_cursor(terminal).row;
        terminal_send(terminal, DOWN);
        insist(terminal, presses < 50 && terminal_wait(terminal, has_cursor_left, &row), marked);
    }
    terminal_send(terminal, " ");
}

void begin_play(Terminal *terminal)
{
    await(terminal, "Esc menu");
    press_and_await(terminal, " ", "SCORE");
    await_gone(terminal, "Esc menu");
}

Terminal *play_calm(const Subject *game, TerminalSetup setup)
{
    setup.arguments[0] = "--levels";
    setup.arguments[1] = game->calm;

    Terminal *terminal = terminal_open(&setup);
    begin_play(terminal);
    await(terminal, game->marker);
    return terminal;
}

void continue_play(Terminal *terminal)
{
    press_and_await(terminal, "p", "READY");
    await_gone(terminal, "READY");
}

void play_to_the_end(Terminal *terminal)
{
    /* This launches the ball, and then takes the paddle out of its way. */
    terminal_send(terminal, terminal_shows(terminal, "[==") ? " \033[<35;1;10M" : "");
    await(terminal, "GAME OVER");
    await(terminal, "Play again");
}

int player_column(Terminal *terminal, const Subject *game)
{
    await(terminal, game->marker);
    return terminal_find_last(terminal, game->marker).column;
}

typedef struct {
    const Subject *game;
    int column;
} Start;

static bool is_right_of(Terminal *terminal, const void *context)
{
    const Start *start = context;
    const TerminalPlace place = terminal_find_last(terminal, start->game->marker);
    return place.found && place.column > start->column;
}

void move_right_by(Terminal *terminal, const Subject *game, const char *keys)
{
    const Start start = {game, player_column(terminal, game)};
    terminal_send(terminal, keys);
    insist(terminal, terminal_wait(terminal, is_right_of, &start), "a move to the right");
}

int resting_column(Terminal *terminal, const Subject *game)
{
    int column = -1;
    while (column != player_column(terminal, game)) {
        column = player_column(terminal, game);
        terminal_pump(terminal, 400);
    }
    return column;
}

int shown_score(Terminal *terminal)
{
    await(terminal, "SCORE");
    const char *label = strstr(terminal_text(terminal), "SCORE");
    require(label, "no score");
    return (int)strtol(label + strlen("SCORE"), NULL, 10);
}

void await_exit(Terminal *terminal, int status)
{
    const int found = terminal_wait_for_exit(terminal);
    if (found != status)
        fputs(terminal_text(terminal), stderr);
    assert_int_equal(found, status);
    require(!terminal_unrestored(terminal), "not restored: %s", terminal_unrestored(terminal));
    assert_string_equal(terminal_unread_input(terminal), "");
}

void finish(Terminal *terminal)
{
    terminal_send(terminal, CTRL_C);
    await_exit(terminal, 0);
    terminal_close(terminal);
}

Terminal *run_to_exit(TerminalSetup setup, int status)
{
    Terminal *terminal = terminal_open(&setup);
    await_exit(terminal, status);
    return terminal;
}

#include "bench/subject.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { APPLICATION_CURSOR_KEYS = 1 };

Subjects subjects_new(void)
{
    return (Subjects){.all = {{"floor", ROLE_FLOOR, "floor", .player = "/-^-\\"},
                              {"textbook loop", ROLE_TEXTBOOK, "textbook", .player = "=H="},
                              {"ninvaders", ROLE_NINVADERS, "ninvaders", .card = "Press SPACE",
                               .player = "/-^-\\"}},
                      .count = ROLE_OURS};
}

Subject subject_of_game(const char *game, const char *levels)
{
    const bool is_breakout = strcmp(game, "breakout") == 0;
    const bool is_platformer = strcmp(game, "platformer") == 0;
    Subject subject = {.role = ROLE_OURS,
                       .game = game,
                       .start = "1",
                       .card = "Space",
                       .player = is_breakout     ? "[="
                                 : is_platformer ? "@"
                                                 : "=H=",
                       .launches = is_breakout,
                       .scrolls = is_platformer && strcmp(levels, "classic") != 0};
    snprintf(subject.name, sizeof subject.name, "%s %s", game, levels);
    snprintf(subject.levels, sizeof subject.levels, "%s", levels);
    return subject;
}

TerminalSetup subject_command(const Subject *subject, TerminalSetup setup, const char *flag)
{
    const char *const arguments[] = {"--game",        subject->game, "--levels",
                                     subject->levels, "--start",     subject->start,
                                     "--seed",        "1",           flag};
    setup.program = subject->program;
    if (subject->role == ROLE_OURS)
        memcpy(setup.arguments, arguments, sizeof arguments);
    return setup;
}

Terminal *subject_play(const Subject *subject, TerminalSetup setup)
{
    setup = subject_command(subject, setup, NULL);
    Terminal *terminal = terminal_open(&setup);
    if (subject->card) {
        expect_text(terminal, subject->card);
        terminal_send(terminal, " ");
        expect_that(terminal, terminal_wait_until_gone(terminal, subject->card), "no play");
    }
    expect_text(terminal, subject->player);
    if (subject->launches)
        terminal_send(terminal, " ");
    return terminal;
}

void press_arrow(Terminal *terminal, int direction)
{
    const char introducer = terminal_has_mode(terminal, APPLICATION_CURSOR_KEYS) ? 'O' : '[';
    const char arrow[] = {'\033', introducer, direction == RIGHT ? 'C' : 'D', '\0'};
    terminal_send(terminal, arrow);
}

void expect_that(Terminal *terminal, bool holds, const char *what)
{
    if (holds)
        return;
    fprintf(stderr, "bench: %s, on this screen:\n%s", what, terminal_text(terminal));
    terminal_close(terminal);
    exit(EXIT_FAILURE);
}

void expect_text(Terminal *terminal, const char *text)
{
    char what[80];
    snprintf(what, sizeof what, "no '%s'", text);
    expect_that(terminal, terminal_wait_for(terminal, text), what);
}

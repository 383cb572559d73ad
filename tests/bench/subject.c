#include "bench/subject.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "games/breakout/breakout.h"
#include "games/platformer/platformer.h"

enum { APPLICATION_CURSOR_KEYS = 1, READING_MS = 1000 };

Subjects subjects_new(void)
{
    return (Subjects){.all = {{"floor", ROLE_FLOOR, "floor", .player = "/-^-\\"},
                              {"textbook loop", ROLE_TEXTBOOK, "textbook", .player = "=H="},
                              {"ninvaders", ROLE_NINVADERS, "ninvaders", .card = "Press SPACE",
                               .player = "/-^-\\"}},
                      .count = ROLE_OURS};
}

Subject subject_of(const Game *game, const char *levels)
{
    Subject subject = {.role = ROLE_OURS,
                       .game = game,
                       .start = "1",
                       .card = "Esc menu",
                       .player = game == &BREAKOUT     ? "[="
                                 : game == &PLATFORMER ? "@"
                                                       : "=H=",
                       .launches = game == &BREAKOUT,
                       .scrolls = game == &PLATFORMER && strcmp(levels, "campaign") == 0};
    snprintf(subject.name, sizeof subject.name, "%s %.32s", game->name, levels);
    snprintf(subject.levels, sizeof subject.levels, "%.255s", levels);
    return subject;
}

Subject *subjects_add(Subjects *subjects, const Game *game, const char *levels)
{
    terminal_insist(subjects->count < SUBJECTS_MAX, "too many subjects");
    subjects->all[subjects->count] = subject_of(game, levels);
    return &subjects->all[subjects->count++];
}

TerminalSetup subject_command(const Subject *subject, TerminalSetup setup, const char *flag)
{
    setup.program = subject->program;
    if (subject->display.home)
        setup.home = subject->display.home;
    if (subject->game) {
        const char *const arguments[] = {subject->game->name,
                                         "--levels",
                                         subject->levels,
                                         "--start",
                                         subject->start,
                                         "--seed",
                                         "1"};
        size_t count = COUNT_OF(arguments);

        memcpy(setup.arguments, arguments, sizeof arguments);
        if (subject->display.fps) {
            setup.arguments[count++] = "--fps";
            setup.arguments[count++] = subject->display.fps;
        }
        setup.arguments[count] = flag;
    }
    return setup;
}

void subject_begin(Terminal *terminal, const Subject *subject, bool is_remote)
{
    if (subject->card) {
        expect_text(terminal, subject->card);
        terminal_pump(terminal, is_remote ? READING_MS : 0);
        terminal_send(terminal, " ");
        expect_that(terminal, terminal_wait_until_gone(terminal, subject->card), "no play");
    }
    expect_text(terminal, subject->player);
    if (subject->jumps_on_the_run)
        press_arrow(terminal, RIGHT);
    if (subject->launches || subject->jumps_on_the_run)
        terminal_send(terminal, " ");
}

Terminal *subject_play(const Subject *subject, TerminalSetup setup)
{
    setup = subject_command(subject, setup, NULL);
    Terminal *terminal = terminal_open(&setup);
    subject_begin(terminal, subject, setup.bits_per_second > 0);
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

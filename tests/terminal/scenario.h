/* Steps that the end-to-end tests share. Each fails the test, and shows the screen, if what it
 * waits for does not come. */
#ifndef TERMINAL_SCENARIO_H
#define TERMINAL_SCENARIO_H

#include "support/check.h"
#include "support/terminal.h"

#define RIGHT "\033[C"
#define LEFT "\033[D"
#define DOWN "\033[B"
#define CTRL_C "\003"

typedef struct {
    const char *name;
    const char *marker; /* of the player */
    const char *calm;   /* a level where nothing happens */
    const char *brief;  /* one that scores and ends by itself */
} Subject;

extern Subject SUBJECTS[3];

/* A test that runs once for each game. */
#define GAME_TEST(name)                                                                            \
    static void name##_in(const Subject *game);                                                    \
    static void name(void **subject)                                                               \
    {                                                                                              \
        name##_in(*subject);                                                                       \
    }                                                                                              \
    static void name##_in(const Subject *game)

#define FOR_GAME(test, index, label)                                                               \
    {                                                                                              \
#test " in " label, test, NULL, NULL, &SUBJECTS[index]                                     \
    }
#define FOR_EACH_GAME(test)                                                                        \
    FOR_GAME(test, 0, "shooter"), FOR_GAME(test, 1, "breakout"), FOR_GAME(test, 2, "platformer")

void insist(Terminal *terminal, bool holds, const char *what);
void await(Terminal *terminal, const char *text);
void await_letters(Terminal *terminal, const char *text); /* in UTF-8 */
void await_gone(Terminal *terminal, const char *text);
void press_and_await(Terminal *terminal, const char *keys, const char *text);

/* Moves the cursor down to the row that begins with this text, and presses Space. */
void choose_row(Terminal *terminal, const char *text);

/* From the start card into play. */
void begin_play(Terminal *terminal);

/* The calm level, in play. `setup` gives all but the arguments. */
Terminal *play_calm(const Subject *game, TerminalSetup setup);

/* From the pause card, through the countdown. */
void continue_play(Terminal *terminal);

/* From play on the brief level to a game over that takes keys. */
void play_to_the_end(Terminal *terminal);

int player_column(Terminal *terminal, const Subject *game);

/* Waits until the player is right of where they were before these keys. */
void move_right_by(Terminal *terminal, const Subject *game, const char *keys);

/* Waits until the player has stood still for a while, and says where. */
int resting_column(Terminal *terminal, const Subject *game);

/* The number after SCORE. */
int shown_score(Terminal *terminal);

/* With this status, the terminal as it was found, and nothing left for the shell. */
void await_exit(Terminal *terminal, int status);

/* Ctrl-C, a clean exit, and the terminal closed. */
void finish(Terminal *terminal);

/* Runs to its end without play. All that it printed is in terminal_output(). */
Terminal *run_to_exit(TerminalSetup setup, int status);

#endif

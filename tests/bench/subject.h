/* A program to measure, and how to play it from outside. */
#ifndef BENCH_SUBJECT_H
#define BENCH_SUBJECT_H

#include "engine/game.h"
#include "support/terminal.h"

typedef enum { ROLE_FLOOR, ROLE_TEXTBOOK, ROLE_NINVADERS, ROLE_OURS } SubjectRole;

/* How a subject is shown while the bot plays it. All zeros is the defaults at 80x24. */
typedef struct {
    int columns, rows;
    const char *fps;  /* for --fps */
    const char *home; /* a home folder that holds its settings or a saved run */
} Display;

typedef struct {
    char name[64];
    SubjectRole role;
    const char *program; /* NULL for cellcade */
    const Game *game;    /* NULL for the menu */
    char levels[256], start[12];
    const char *card;   /* text that shows while it waits for Space; NULL if it plays at once */
    const char *player; /* text that is the player */
    bool launches;      /* nothing much happens before a second Space */
    bool scrolls;
    bool jumps_on_the_run; /* its key is Space, where the others' is an arrow */
    int play_ms;           /* how long to watch it; 0 for the usual time */
    Display display;
} Subject;

enum { LEFT = -1, RIGHT = 1, SUBJECTS_MAX = 128 };

typedef struct {
    Subject all[SUBJECTS_MAX]; /* the three references first, by role */
    int count;
} Subjects;

Subject subject_of(const Game *game, const char *levels);

Subjects subjects_new(void);
Subject *subjects_add(Subjects *subjects, const Game *game, const char *levels);

/* `setup` with the subject's command line; `flag`, if any, is added to cellcade's. */
TerminalSetup subject_command(const Subject *subject, TerminalSetup setup, const char *flag);

/* Gets past its card. A remote player reads the card for a moment first. */
void subject_begin(Terminal *terminal, const Subject *subject, bool is_remote);

/* Starts it and gets past its card. */
Terminal *subject_play(const Subject *subject, TerminalSetup setup);

void press_arrow(Terminal *terminal, int direction);

/* Both end the benchmark with a message, because a figure from a broken run would be false. */
void expect_text(Terminal *terminal, const char *text);
void expect_that(Terminal *terminal, bool holds, const char *what);

#endif

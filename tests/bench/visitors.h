/* Many players at once, each a program on a pty.
 *
 * A terminal emulator for each of thousands would cost more than the programs do. So only the first
 * few are watched through one. The others' output is collected every few milliseconds and searched
 * for queries, which are answered. */
#ifndef BENCH_VISITORS_H
#define BENCH_VISITORS_H

#include "base/random.h"
#include "bench/samples.h"
#include "bench/subject.h"
#include "support/terminal_emulator.h"

enum { VISITORS_MAX = 2000 };

/* What is measured of the visitors who run one program. */
typedef struct {
    Samples first_frame_ms, key_ms;
} Timings;

typedef struct {
    Subject subject;
    Timings *timings;
    pid_t pid;
    double began_ms, ended_ms; /* its first frame of play, and hanging up */
    int frames;                /* these two count during visitors_play() */
    size_t bytes;

    int master;
    Emulator *emulator; /* NULL unless watched */
    TerminalLink replies;
    char last_bytes[3]; /* a query may begin in them */
    double press_at_ms;
    bool awaits_play, awaits_move;
    int direction, column;
} Visitor;

typedef struct {
    Visitor all[VISITORS_MAX];
    int count;
    int most_watched;
    int watched, others; /* epoll sets */
    double next_round_ms;
    Random random;
} Visitors;

Visitors *visitors_new(int most_watched);
void visitors_free(Visitors *visitors);

/* Runs `command`, whose first word is a path, and waits for the game's start card. It accepts the
 * name that a first visit offers. Both lists end with NULL. */
void visitors_admit(Visitors *visitors, const Game *game, Timings *timings,
                    const char *const command[], const char *const environment[]);

/* All start their games, spread over `ms`. */
void visitors_begin(Visitors *visitors, double ms);

/* Each presses an arrow about once a second. */
void visitors_play(Visitors *visitors, double ms);

/* All hang up, spread over `ms`. Returns when the programs have ended. */
void visitors_leave(Visitors *visitors, double ms);

#endif

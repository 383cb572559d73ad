/* What one running copy of the program holds of a run, without a terminal. */
#ifndef STORE_PROCESS_H
#define STORE_PROCESS_H

#include "app/games.h"
#include "store/runs.h"
#include "store/saved_run.h"
#include "store/sets.h"
#include "support/scratch.h"

typedef struct {
    Player player;
    LevelSet set;
    SavedRun saved;
} Process;

/* With a game, `set` is a built-in set's name; without one, a path. */
void process_open(Process *process, const Home *home, const Game *game, const char *set);

/* Writes the level into the home's "level.txt", and opens it. */
void process_open_level(Process *process, const Home *home, const char *text);

/* Stops as SIGKILL would: nothing more is written. */
void process_kill(Process *process);

void process_begin(Process *process, bool ranked);

/* The set's latest unfinished run. False if there is none. */
bool process_resume(Process *process);

/* Each stops early at the level's end. */
void process_play_at_random(Process *process, int ticks);
void process_play_until_it_scores(Process *process);

/* Holds Right to the level's end, and then goes on to the next level or ends the run. */
void process_finish_level(Process *process);

const Play *process_play(const Process *process);
ScoreTable process_scores(const Process *process);

#endif

/* The run that a player has begun or resumed, and has not left by choice. After a dropped line the
 * menu offers it. */
#ifndef STORE_OPEN_RUN_H
#define STORE_OPEN_RUN_H

#include "store/runs.h"

/* It replaces the last one. A failure is ignored. */
void open_run_note(const Home *home, uint64_t id);

/* Does nothing if another run has been noted since. */
void open_run_forget(const Home *home, uint64_t id);

/* False if there is none, or it has ended. */
bool open_run_load(RunSummary *run, const Home *home, GameList games);

#endif

/* A short index of each set's latest runs, so that the start card need not list the whole folder.
 * Losing it loses no run. */
#ifndef STORE_RECENT_RUNS_H
#define STORE_RECENT_RUNS_H

#include "store/runs.h"

/* This many ranked campaigns, and as many other runs. */
enum { RECENT_RUNS_OF_A_KIND = 4, RECENT_RUNS_MAX = 2 * RECENT_RUNS_OF_A_KIND };

typedef struct {
    RunSummary runs[RECENT_RUNS_MAX]; /* unfinished; the last begun or resumed first */
    int count;
} RecentRuns;

RecentRuns recent_runs_load(const Home *home, const LevelSet *set);

/* Puts this run first. */
void recent_runs_note(const Home *home, const LevelSet *set, uint64_t id);

#endif

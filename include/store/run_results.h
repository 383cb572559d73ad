/* What a saved run leaves in the score tables and the player's progress. */
#ifndef STORE_RUN_RESULTS_H
#define STORE_RUN_RESULTS_H

#include "store/saved_run.h"

/* Fills `saved->scores` with the table that the run's score belongs in. */
void saved_run_load_scores(SavedRun *saved);

/* Call it again after the player's name has changed. */
void saved_run_enter_score(SavedRun *saved);

/* What the current level came to. Its `ticks` are 0 if that can be no record. */
LevelRecord saved_run_attempt(const SavedRun *saved);

/* Stores what is new in the current level, and returns the level's record. */
LevelRecord saved_run_note_progress(SavedRun *saved);

/* Adds the run's upgrades to those found. */
void saved_run_note_upgrades(SavedRun *saved);

/* Call it when a run begins and when it ends. A day's second ranked run becomes practice. */
void saved_run_note_daily(SavedRun *saved, bool finished);

#endif

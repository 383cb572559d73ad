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

/* Call it once the run's file exists. A day's second ranked daily becomes practice. */
void saved_run_note_beginning(SavedRun *saved);

/* Call it after the last score was entered. */
void saved_run_note_end(SavedRun *saved);

/* An arcade ranks only an unfinished run that it began itself, and not a file that was put there.
 */
bool saved_run_may_be_ranked(const SavedRun *saved);

/* Forgets the runs that were begun here and have since been deleted. */
void saved_runs_forget_deleted(const Home *home);

#endif

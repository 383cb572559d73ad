/* A run that is stored as it goes: its save, its score and the player's progress. */
#ifndef STORE_SAVED_RUN_H
#define STORE_SAVED_RUN_H

#include "engine/run.h"
#include "store/player.h"
#include "store/progress.h"
#include "store/saves.h"

/* All zeros is no run. */
typedef struct {
    Run run;
    Player *player;
    Save save;              /* its start and inputs are those of `run` */
    SaveResult save_result; /* of the last attempt to save */
    bool claimed, over;
    LevelRecord record; /* of the level last played, with this attempt */
    ScoreTable scores;  /* as of the last save */
} SavedRun;

/* Both replace what `saved` held, and take the set's save slot. If the saved inputs no longer lead
 * where they did, resuming tells the player and starts the level again. */
bool saved_run_begin(SavedRun *saved, Player *player, const LevelSet *set, const Start *start,
                     bool ranked, Error *error);
bool saved_run_resume(SavedRun *saved, Player *player, const LevelSet *set, Error *error);

/* After RUN_LEVEL_WON. */
bool saved_run_advance(SavedRun *saved, Error *error);

/* After the set was read again. The run is no longer ranked. */
bool saved_run_restart_level(SavedRun *saved, Error *error);

/* Stores the run and its score. A file that would stay the same is not written. */
void saved_run_save(SavedRun *saved);

/* After RUN_LOST or RUN_WON: stores the score and frees the slot. */
void saved_run_end(SavedRun *saved);

/* Call it again after the player's name has changed. */
void saved_run_enter_score(SavedRun *saved);

void saved_run_free(SavedRun *saved);

#endif

/* One run through a set: level order, saving, scores and progress. It knows nothing of screens. */
#ifndef STORE_SAVED_RUN_H
#define STORE_SAVED_RUN_H

#include "engine/play.h"
#include "os/clock.h"
#include "store/progress.h"
#include "store/saves.h"
#include "store/player.h"

/* All zeros is no run. */
typedef struct {
    Player *player;
    const LevelSet *set;
    Save save;
    Level *level;
    Play *play;
    SaveResult standing; /* of the last attempt to save */
    bool claimed, over;
    LevelRecord record; /* of the level last played, with this attempt */
    ScoreTable scores;  /* as of the last save */
} Run;

typedef enum { RUN_PLAYING, RUN_LEVEL_WON, RUN_LOST, RUN_WON } RunState;

/* Either replaces what `run` held, and takes the set's place for a saved run. */
bool run_begin(Run *run, Player *player, const LevelSet *set, const Start *start, bool ranked,
               Error *error);

/* If the saved inputs no longer lead where they
 * did, the player is told and the level starts again. */
bool run_resume(Run *run, Player *player, const LevelSet *set, Error *error);

Input run_tick(Run *run);
RunState run_state(const Run *run);

/* After RUN_LEVEL_WON. */
bool run_advance(Run *run, Error *error);

/* After the set was read again. The run then no longer counts for the scores. */
bool run_restart_level(Run *run, Error *error);

/* Stores the run and its score. A file that would stay the same is not written. */
void run_save(Run *run);

/* After RUN_LOST or RUN_WON: stores the score and frees the place. */
void run_end(Run *run);

/* Also after the player's name has changed. */
void run_enter_score(Run *run);

void run_free(Run *run);

#endif

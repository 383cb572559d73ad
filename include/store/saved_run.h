/* A run that is stored as it goes: its file, its score and the player's progress. */
#ifndef STORE_SAVED_RUN_H
#define STORE_SAVED_RUN_H

#include "store/disk_use.h"
#include "store/player.h"
#include "store/progress.h"
#include "store/run_file.h"
#include "store/scores.h"

/* All zeros is no run. */
typedef struct {
    Run run;
    Player *player;
    SetIndex index;
    ReplayHeader header;
    Recorder recorder;
    RunFile file;
    SaveResult save_result; /* of the last attempt to append */
    int unsynced_ticks;
    DiskUse disk_use; /* in an arcade, as the run began */
    bool is_recorded; /* false for a guest, and past an arcade's disk limits */
    bool has_result;  /* the current level's result is written */
    bool over;
    bool is_borrowed; /* the current level began with the inputs of another run */
    LevelKey first;   /* of the level that the run began at */
    LevelRecord attempt,
        record; /* this run's and the best, in the level that ended last, or else the first */
    ScoreTable scores; /* as of the last entry */
} SavedRun;

/* Where a new run begins: at a level's start, or after some ticks of these inputs. */
typedef struct {
    RunKind kind;
    GhostKind ghost;
    int day; /* of a daily */
    Start start;
    bool ranked;
    const InputLog *inputs; /* or NULL */
    int ticks;
    int position;    /* of the level in the set, if that is not start.number */
    uint64_t id;     /* 0 for a new one */
    int first_rules; /* the rules' version that the score so far was made under, if not today's */
} RunOrigin;

/* Both need `saved` to hold no run, and leave none after an error. A file that cannot be written is
 * no error: the player is told, and plays on. */
bool saved_run_begin(SavedRun *saved, Player *player, const LevelSet *set, const RunOrigin *origin,
                     Error *error);

/* Takes the run over from any other process. If the level's rules have changed, it starts again
 * with the score reached. */
bool saved_run_resume(SavedRun *saved, Player *player, const LevelSet *set, const Path *path,
                      Error *error);

/* One tick on the keyboard's input, which it returns. */
Input saved_run_tick(SavedRun *saved);

/* Appends the inputs so far. Call it after each frame while others follow the file. */
void saved_run_broadcast(SavedRun *saved);

/* Stores the run, its score and the progress. */
void saved_run_pause(SavedRun *saved, bool for_silence);
void saved_run_save(SavedRun *saved);

/* Finds out whether another process has taken the run over. Ticks do so once a second. */
bool saved_run_is_taken_over(SavedRun *saved);

/* After RUN_LEVEL_WON. */
bool saved_run_advance(SavedRun *saved, const Build *build, Error *error);

/* After RUN_LOST or RUN_WON, or in a gauntlet after its boss. */
void saved_run_end(SavedRun *saved);

/* After the set was read again. If the levels now play differently, the run becomes practice and
 * its level starts again. `restarted` says whether it did. */
bool saved_run_reload(SavedRun *saved, bool *restarted, Error *error);

/* Deletes an unfinished run's file. Free the run next. */
void saved_run_discard(SavedRun *saved);

/* Ends a run that has no outcome. Those who follow its file get the last inputs, and then the file
 * is deleted. */
void saved_run_abandon(SavedRun *saved);

void saved_run_free(SavedRun *saved);

#endif

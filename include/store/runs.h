/* A player's folder of runs: listing, reading, keeping and deleting them. */
#ifndef STORE_RUNS_H
#define STORE_RUNS_H

#include "store/disk_use.h"
#include "store/scores.h"

/* How many runs are kept besides those that runs_prune() must keep. */
enum { RUNS_KEPT = 100 };

/* What the first and last lines of a run's file say. */
typedef struct {
    ReplayHeader header;
    ReplayStatus status;
    Time played;           /* the wall time of its last change */
    bool is_copy;          /* its file is not named by its id, so it is practice */
    bool is_kept;          /* the player has marked it; set by runs_list() only */
    const char *file_name; /* likewise */
} RunSummary;

/* Whether it is the kind of run that Resume offers first. */
static inline bool run_is_ranked_campaign(const RunSummary *run)
{
    return run->status.ranked && run->header.kind == RUN_CAMPAIGN;
}

/* A gauntlet stays won once its boss is beaten, although play may go on until it is lost. */
static inline Outcome run_summary_outcome(const RunSummary *run)
{
    const bool is_past_boss =
        replay_is_gauntlet(&run->header) && run->status.level > run->header.set_length;

    return run->status.outcome == OUTCOME_LOST && is_past_boss ? OUTCOME_WON : run->status.outcome;
}

typedef struct {
    RunSummary *runs; /* the last played first */
    int count;
    int unreadable; /* files that are no runs; `error` has the first one's */
    Error error;
    Listing files;
} RunList;

Path runs_folder(const Home *home);

/* `state` is a Home's. */
Path runs_path(const Path *state, uint64_t id);

/* Of the run that made a row, which in an arcade may be another visitor's. */
Path runs_path_of_row(const Home *home, const Score *row);

bool runs_summarise(RunSummary *summary, GameList games, const char *path, Error *error);

RunList runs_list(const Home *home, GameList games);
void runs_list_free(RunList *list);

/* Reads a whole replay from anywhere. Free the replay whatever this returns. */
bool runs_read(Replay *replay, GameList games, const char *path, Error *error);

/* The same, but any damaged line is an error. */
bool runs_read_strictly(Replay *replay, GameList games, const char *path, Error *error);

bool runs_set_kept(const char *path, bool kept, Error *error);
bool runs_delete(const char *path, Error *error);

/* Deletes all but the latest RUNS_KEPT of the runs that nothing protects. These are protected: an
 * unfinished ranked run other than a trial, one that holds a record or a row, and one marked to
 * keep. Near an arcade's disk limits it deletes more finished runs, of other visitors too. */
void runs_prune(const Home *home, GameList games);

/* `known` is a visitor's disk use if that has just been counted, or NULL. */
void runs_prune_in_background(const Home *home, GameList games, const DiskUse *known);

#endif

/* The levels that a player has reached in a set, and their records. A level is known by its
 * LevelKey, not its number. The file is only ever appended to. */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include "engine/set_index.h"
#include "store/home.h"

/* The best attempt at a level. */
typedef struct {
    int score; /* won within the level */
    int ticks; /* 0 if there is no record */
    uint64_t run;
    bool is_old; /* made under other rules, or before records had a difficulty */
} LevelRecord;

/* What a player has done in a level, on any difficulty. Files hold these numbers. */
enum { MARK_CLEARED = 1, MARK_GEM = 2, MARK_NO_DEATH = 4, MARKS_ALL = 7 };

typedef struct {
    bool reached, boss_reached;
    uint8_t marks;
    LevelRecord best;
} LevelProgress;

/* As engine/medals.h has it. */
static inline int record_result(const LevelRecord *record, bool timed)
{
    return timed ? record->ticks : record->score;
}

static inline bool record_is_current(const LevelRecord *record)
{
    return record->ticks > 0 && !record->is_old;
}

/* By level number. */
typedef struct {
    LevelProgress levels[LEVEL_NUMBER_MAX + 1];
} SetProgress;

/* Says whose progress is meant. */
typedef struct {
    const Home *home;
    const LevelSet *set;
    const SetIndex *index;
    Difficulty difficulty;
} ProgressQuery;

/* `progress` arrives zeroed. */
bool progress_load(SetProgress *progress, const ProgressQuery *query, Error *error);

/* Stores whatever in `attempt` is new or better, and leaves the level's whole progress in it. */
bool progress_note(const ProgressQuery *query, int number, const Level *level,
                   LevelProgress *attempt, Error *error);

/* Calls `found` for each run that holds a record in any set. False if a file could not be read. */
bool progress_find_runs(const Home *home, void (*found)(void *context, uint64_t run),
                        void *context);

#endif

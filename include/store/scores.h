/* The top tens: a table for each game, set and difficulty, and for each of the set's
 * trials, chapters and boss rush.
 *
 * Each row is a file of its own, so any number of processes can enter scores without a lock. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "engine/replay.h"
#include "store/home.h"

/* A table keeps SCORES_KEPT rows of each edition, and shows SCORES_SHOWN in all. */
enum { SCORES_KEPT = 10, SCORES_SHOWN = 50 };

typedef struct {
    uint64_t run;     /* a run has one row, its best */
    uint64_t visitor; /* whose run it is, as in Home */
    Edition edition;
    Time time; /* when the score was reached; of equal scores the earlier is ahead */
    int score, level, seconds;
    int ticks; /* not 0 only in a timed trial, where the least is the best */
    int stat;  /* the first of its game's statistics */
    char date[11];
    char name[NAME_SIZE];
} Score;

typedef struct {
    const Game *game;
    char set_key[64];
    Difficulty difficulty;
    RunKind kind;
    uint64_t
        level; /* the LevelKey.name of a trial's level or a chapter's first, a daily's day, or 0 */
} ScoreTableId;

typedef struct {
    ScoreTableId id;
    char title[TEXT_SIZE(60)];
    char part[TEXT_SIZE(56)]; /* "trial: Treetops"; empty for the whole set */
    bool survival;
    Score rows[SCORES_SHOWN]; /* the current edition's, then the older ones; each the best first */
    int count, current_count;
} ScoreTable;

/* The table for a run of this kind that began at a level of this key. */
ScoreTableId scores_table_of(const LevelSet *set, Difficulty difficulty, RunKind kind,
                             LevelKey first);

ScoreTableId scores_table_of_daily(const Game *game, int day);

/* The edition that is current in a table: a trial's depends on its own level alone. */
Edition scores_edition_of(const ScoreTableId *id, const SetIndex *index);

/* The tables that exist, for free(). */
ScoreTableId *scores_list(const Home *home, GameList games, int *count);

/* Takes what can be read, even if it returns false. */
bool scores_load(ScoreTable *table, const Home *home, const ScoreTableId *id, Edition current,
                 Error *error);

/* `table` comes with its id, title and kind. It leaves with the rows, the new one among them even
 * if that could not be stored. */
bool scores_enter(ScoreTable *table, const Home *home, const Score *score, Edition current,
                  Error *error);

/* The row of a run, from 0, or -1. */
int scores_rank(const ScoreTable *table, uint64_t run);

/* Calls `found` for the run of each row in every table. False if a file could not be read. */
bool scores_find_runs(const Home *home, GameList games, void (*found)(void *context, uint64_t run),
                      void *context);

typedef struct {
    char text[TEXT_SIZE(56)];
} ScoreLine;

/* Row -1 is the heading. A row of an older edition has "old" for its place. */
ScoreLine scores_format_row(const ScoreTable *table, int row);

/* What "old" means, for under a table that has such rows. */
#define SCORES_OLD_NOTE "old: made under earlier rules or levels"

#endif

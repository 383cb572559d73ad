/* The score tables: one for each game, set and difficulty, for each of the set's trials, chapters
 * and boss rush, and for each daily.
 *
 * A player's own table is a top ten of runs. An arcade's is a board, with one row for each visitor.
 * Any number of processes can enter scores in either, and none waits. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "engine/replay.h"
#include "store/home.h"

/* A table shows the best SCORES_KEPT rows of each edition, SCORES_NEAR on either side of the
 * visitor's own, and SCORES_SHOWN in all. */
enum { SCORES_KEPT = 10, SCORES_NEAR = 2, SCORES_SHOWN = 50 };

typedef struct {
    uint64_t run;     /* a run has one row, its best */
    uint64_t visitor; /* whose run it is, as in Home */
    Edition edition;
    Time time; /* when the score was reached; of equal scores the earlier is ahead */
    int score, level, seconds;
    int ticks;     /* not 0 only in a timed trial, where the least is the best */
    int stat;      /* the first of its game's statistics */
    int character; /* from 1 in Game.characters, or 0 if there was no choice */
    int place;     /* in a loaded table: from 1, or 0 in an older edition */
    bool is_own;   /* in a loaded board: it is this visitor's */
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
    bool is_month; /* of the dailies from that day on; a row has points, and days as its level */
} ScoreTableId;

typedef struct {
    char title[TEXT_SIZE(60)];
    char part[TEXT_SIZE(56)]; /* "trial 3 Treetops"; empty for the whole set */
    bool survival;
} ScoreHeading;

/* What an entry changed on a board. */
typedef struct {
    bool is_new; /* the run has just become its visitor's row */
    int passed_count;
    uint64_t passed[SCORES_KEPT]; /* the visitor now next below, and others of the top ten */
} ScoreChange;

typedef struct {
    ScoreTableId id;
    ScoreHeading heading;
    Score rows[SCORES_SHOWN]; /* the current edition's, then the older ones; each the best first */
    int count, current_count;
    int total;          /* of the current edition's rows, shown or not */
    ScoreChange change; /* by scores_enter() */
} ScoreTable;

/* The table for a run of this kind that began at a level of this key. */
ScoreTableId scores_table_of(const LevelSet *set, Difficulty difficulty, RunKind kind,
                             LevelKey first);

ScoreTableId scores_table_of_daily(const Game *game, int day);

/* Of the month that has this day. Only an arcade fills it. */
ScoreTableId scores_table_of_month(const Game *game, int day);

/* "month", or its RunKind's name. */
const char *scores_table_kind(const ScoreTableId *id);

/* Whether it is that of a day or a month that is over. */
bool scores_table_is_past(const ScoreTableId *id);

/* The heading of a day or a month. */
ScoreHeading scores_heading_of_daily(const ScoreTableId *id);

typedef struct {
    char text[112];
} ScoreTableName;

/* For files: "GAME.SET.DIFFICULTY", and for a part of the set "+KIND+LEVEL". */
ScoreTableName scores_table_name(const ScoreTableId *id);

/* True only if `name` is exactly a table's name and then `suffix`. */
bool scores_parse_table_name(GameList games, const char *name, const char *suffix,
                             ScoreTableId *id);

/* The edition that is current in a table: a trial's depends on its own level alone. */
Edition scores_edition_of(const ScoreTableId *id, const SetIndex *index);

/* The tables that exist, for free(). */
ScoreTableId *scores_list(const Home *home, GameList games, int *count);

/* Much quicker than loading a board. */
ScoreHeading scores_load_heading(const Home *home, const ScoreTableId *id);

/* Takes what can be read, even if it returns false. */
bool scores_load(ScoreTable *table, const Home *home, const ScoreTableId *id, Edition current,
                 Error *error);

/* `table` comes with its id and heading. It leaves with the rows, the new one among them even if
 * that could not be stored. A month's row replaces the visitor's last, even a better one. */
bool scores_enter(ScoreTable *table, const Home *home, const Score *score, Edition current,
                  Error *error);

/* The row of a run, from 0, or -1. */
int scores_rank(const ScoreTable *table, uint64_t run);

/* The visitor's row in the current edition of a board, or -1. */
int scores_own_row(const ScoreTable *table);

/* Calls `found` for each of the player's runs that has a row. False if a file could not be read. */
bool scores_find_runs(const Home *home, GameList games, void (*found)(void *context, uint64_t run),
                      void *context);

typedef struct {
    char text[TEXT_SIZE(56)];
} ScoreLine;

/* Row -1 is the heading. A row of an older edition has "old" for its place. */
ScoreLine scores_format_row(const ScoreTable *table, int row);

/* The name of the character that a row was played with, or NULL. */
const char *scores_character_of(const ScoreTable *table, const Score *score);

/* What a row is ranked by: "1200" or "0:31.20". */
TimeText scores_format_result(const Score *score);

/* "1st", "12th" */
typedef struct {
    char text[16];
} PlaceText;
PlaceText scores_format_place(int place);

/* "You are 14th of 230." for a board; else empty. */
ScoreLine scores_format_standing(const ScoreTable *table, const Home *home);

/* What "old" means, for under a table that has such rows. */
#define SCORES_OLD_NOTE "old: made under earlier rules or levels"

#endif

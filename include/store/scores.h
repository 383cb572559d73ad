/* The top tens: one file for each game, set and difficulty. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "store/home.h"
#include "store/sets.h"

enum { SCORES_KEPT = 10, NAME_LENGTH = 12 };

typedef struct {
    uint64_t run; /* a run has one row, its best */
    int score, level, seconds;
    int stat; /* the first of its game's statistics */
    char date[11];
    char name[NAME_LENGTH + 1];
} Score;

typedef struct {
    char title[80];
    bool survival;
    Score rows[SCORES_KEPT]; /* the best first */
    int count;
} ScoreTable;

Path scores_path(const Home *home, const LevelSet *set, Difficulty difficulty);

bool scores_load(ScoreTable *table, const Path *path, Error *error);

/* `table` comes with its title and kind, and leaves with the rows, even if they cannot be saved. */
bool scores_enter(ScoreTable *table, const Path *path, const Score *score, Error *error);

/* The row of a run, from 0, or -1. */
int scores_rank(const ScoreTable *table, uint64_t run);

/* The game that a file in the scores' folder belongs to, or NULL. */
const Game *scores_game_of(GameList games, const char *file_name);

/* Row -1 is the heading. Each row is at most 54 columns. */
void scores_format_row(const ScoreTable *table, const Game *game, int row, char *out, size_t size);

#endif

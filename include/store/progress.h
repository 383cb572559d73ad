/* What outlasts a run: the levels reached in each set, and the keyboard's auto-repeat. */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include "store/home.h"
#include "store/sets.h"

typedef struct {
    bool reached, boss_reached;
    int best_score; /* won within the level */
    int best_ticks; /* the shortest win or the longest survival; 0 if none */
} LevelRecord;

/* By level number. */
typedef struct {
    LevelRecord levels[LEVEL_NUMBER_MAX + 1];
} SetProgress;

/* `progress` arrives zeroed. */
bool progress_load(SetProgress *progress, const Home *home, const LevelSet *set, Error *error);

/* Keeps the better of the old and the new in every part, and leaves that in `record`. */
bool progress_note(const Home *home, const LevelSet *set, int number, bool survival,
                   LevelRecord *record, Error *error);

KeyRepeat progress_load_repeat(const Home *home);
bool progress_save_repeat(const Home *home, KeyRepeat repeat, Error *error);

#endif

/* A level set: the texts of some levels of one game, in order. store/sets.h opens one. */
#ifndef ENGINE_LEVEL_SET_H
#define ENGINE_LEVEL_SET_H

#include "engine/game.h"

enum { SET_NAME_SIZE = TEXT_SIZE(31) };

typedef struct {
    const Game *game;
    char name[SET_NAME_SIZE]; /* for the screen */
    char key[64]; /* for file names: the game, then a built-in name or a hash of the real path */
    Source library;
    Source *levels;
    int count;
    struct SetFiles *files; /* the files that hold the texts; NULL for a built-in set */
} LevelSet;

/* Numbers count from 1. Any number past the end means the last level. */
const Source *set_source(const LevelSet *set, int number);
Level *set_load(const LevelSet *set, int number, Error *error);

/* Limits a number to the set's length, unless its level is endless and so counts on. */
int set_clamp_number(const LevelSet *set, const Level *level, int number);

/* Whether every level loads. */
bool set_check(const LevelSet *set, Error *error);

/* A hash of a level's text that ignores line endings and blank lines. */
uint64_t set_level_hash(const LevelSet *set, int number);

#endif

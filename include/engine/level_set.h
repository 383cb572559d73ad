/* A level set: the texts of some levels of one game, in order. store/sets.h opens one. */
#ifndef ENGINE_LEVEL_SET_H
#define ENGINE_LEVEL_SET_H

#include "engine/game.h"

enum { SET_NAME_SIZE = TEXT_SIZE(31) };

/* The built-in set of a game that has a Gauntlet. */
#define SET_GAUNTLET "gauntlet"

typedef struct {
    const Game *game;
    char name[SET_NAME_SIZE]; /* for the screen */
    char key[64]; /* for file names: the game, then a built-in name or a hash of the real path */
    Source library;
    Source *levels;
    int count;
    struct SetFiles *files;      /* the files that hold the texts; NULL for a built-in set */
    struct Generator *generator; /* in a gauntlet, which has no `levels`; else NULL */
    bool is_club; /* an arcade's host offers it, so visitors cannot reload or edit it */
} LevelSet;

/* Makes an empty set of a game its gauntlet. set_close() frees that. */
bool set_make_gauntlet(LevelSet *set);
void set_free_gauntlet(LevelSet *set);

/* Chooses a gauntlet's levels from now on. `twist` is as in LevelOrder. Other sets stay as they
 * are. */
void set_generate_from(const LevelSet *set, uint32_t seed, int twist);

/* Numbers count from 1. Any number past the end means the last level, but in a gauntlet a further
 * one. There a source is valid only until another level is asked for. */
const Source *set_source(const LevelSet *set, int number);
Level *set_load(const LevelSet *set, int number, Error *error);

/* Limits a number to the set's length, unless it is a gauntlet or its level is endless. */
int set_clamp_number(const LevelSet *set, const Level *level, int number);

/* Whether every level loads. A gauntlet's are left to the tests. */
bool set_check(const LevelSet *set, Error *error);

/* The hash that format 1 saves hold: of a level's text, without line endings and blank lines. */
uint64_t set_level_hash(const LevelSet *set, int number);

#endif

/* A level set: the texts of some levels of one game, in order, built in or from disk. */
#ifndef STORE_SETS_H
#define STORE_SETS_H

#include "engine/game.h"
#include "os/files.h"

enum { SET_MAX_LEVELS = 2000, SET_MAX_BYTES = 32 << 20 };

/* Every game has this set. */
#define SET_DEFAULT "campaign"

typedef struct {
    char *path;
    Bytes content;
} SetFile;

typedef struct {
    const Game *game;
    char name[32]; /* for the screen */
    char key[64];  /* for file names: the game, then a built-in name or a hash of the real path */
    Path path;     /* empty if built in */
    Source *levels;
    int count;
    SetFile *files;
    int file_count;
    size_t bytes;
} LevelSet;

/* False if the game has no such set. */
bool set_open_built_in(LevelSet *set, const Game *game, const char *name);

/* A file, or a folder's *.txt files. It finds their game, but does not load the levels. */
bool set_open_path(LevelSet *set, GameList games, const char *path, Error *error);

/* Whether a folder's file of this name is one of its levels. */
bool set_is_level_file(const char *name);

/* Whether it is an editor's backup or a game's library, which no search takes for a level. */
bool set_is_spare_file(const char *name);

/* Also after a failed open, and on all zeros. */
void set_close(LevelSet *set);

/* Numbers count from 1; past the end they all mean the last level. */
const Source *set_source(const LevelSet *set, int number);
Level *set_load(const LevelSet *set, int number, Error *error);

/* The number that this level of the set goes by: past the end only an endless one counts on. */
int set_true_number(const LevelSet *set, const Level *level, int number);

/* Whether every level loads. */
bool set_check(const LevelSet *set, Error *error);

/* Of a level's text, whatever its line endings and blank lines. */
uint64_t set_level_hash(const LevelSet *set, int number);

#endif

/* Opens level sets, built in or from disk. */
#ifndef STORE_SETS_H
#define STORE_SETS_H

#include "engine/level_set.h"
#include "os/files.h"

enum { SET_MAX_LEVELS = 2000, SET_MAX_BYTES = 32 << 20 };

/* Every game has this set. */
#define SET_DEFAULT "campaign"

/* False if the game has no such set. */
bool set_open_built_in(LevelSet *set, const Game *game, const char *name);

/* Opens a file, or a folder's *.txt files. It finds their game, but does not load the levels. */
bool set_open_path(LevelSet *set, GameList games, const char *path, Error *error);

/* A set of one level, with its own copy of the texts. */
bool set_open_text(LevelSet *set, const Game *game, const char *name, Span text, Span library,
                   Error *error);

/* The path that it was opened by; NULL if it is not from disk, or is a club's. */
const char *set_path(const LevelSet *set);

/* Whether a folder's file of this name is one of its levels. */
bool set_is_level_file(const char *name);

/* Whether it is an editor's backup or a game's library, which are never taken for levels. */
bool set_is_spare_file(const char *name);

/* Hands the set to a new owner, and leaves an empty one behind. */
LevelSet set_take(LevelSet *set);

/* Safe after a failed open, and on all zeros. */
void set_close(LevelSet *set);

#endif

/* Opens level sets, built in or from disk. */
#ifndef STORE_SETS_H
#define STORE_SETS_H

#include "store/set_file.h"
#include "store/set_folder.h"

enum { SET_MAX_LEVELS = 2000, SET_MAX_BYTES = 32 << 20 };

/* Every game has this set. */
#define SET_DEFAULT "campaign"

/* False if the game has no such set. */
bool set_open_built_in(LevelSet *set, const Game *game, const char *name);

/* Opens a level, a set file or a folder. It finds their game, but does not load the levels. */
bool set_open_path(LevelSet *set, GameList games, const char *path, Error *error);

typedef struct {
    void (*report)(void *context, FaultKind kind, const Error *error);
    void (*leave_out)(void *context, const char *path, FileRole role);
    void *context;
} SetInspector;

/* Opens a set in the same way, but goes on after an error, and tells the inspector of each one and
 * of each file that is not part of the set. A folder without levels is no error here. */
void set_inspect_path(LevelSet *set, GameList games, const char *path,
                      const SetInspector *inspector);

/* A set of one level, with its own copy of the texts. */
bool set_open_text(LevelSet *set, const Game *game, const char *name, Span text, Span library,
                   Error *error);

/* The path that it was opened by; NULL if it is not from disk, or is a club's. */
const char *set_path(const LevelSet *set);

/* All empty unless the set has a header. A title is also the set's `name`. */
const SetInfo *set_info(const LevelSet *set);

/* Whether its folder has levels that are not played because their names do not end in .txt. */
bool set_has_misnamed_levels(const LevelSet *set);
#define SET_MISNAMED_NOTICE "Only *.txt files are played; --check names the rest."

/* Hands the set to a new owner, and leaves an empty one behind. */
LevelSet set_take(LevelSet *set);

/* Safe after a failed open, and on all zeros. */
void set_close(LevelSet *set);

#endif

/* The level sets that an arcade's host offers, in DIR/levels.
 *
 * A set is known by its file's or folder's name, so its boards survive a move of the arcade. */
#ifndef STORE_CLUB_SETS_H
#define STORE_CLUB_SETS_H

#include "store/problems.h"
#include "store/sets.h"

#define CLUB_SETS_FOLDER "levels"

/* The names that may be sets. */
Listing club_sets_list(const Path *arcade);

/* Opens the set of this name, if every level loads. What is named as a
 * README or a backup fails without a report. Close the set whatever this returns. */
bool club_set_open(LevelSet *set, GameList games, const Path *arcade, const char *name,
                   const Problems *problems);

/* The same for the set that has this key. */
bool club_set_open_by_key(LevelSet *set, const Game *game, const Path *arcade, const char *key);

#endif

/* Recognises a player's own sets, so that their runs, scores and progress survive a move.
 *
 * A set's key begins as a hash of its path. A set at a new path takes over the key of one whose
 * path is gone, if it has most of that one's levels. */
#ifndef STORE_KNOWN_SETS_H
#define STORE_KNOWN_SETS_H

#include "engine/set_index.h"
#include "store/home.h"
#include "store/scores.h"
#include "store/sets.h"

/* Gives a set from disk its lasting key, and remembers where it is. */
void known_sets_identify(const Home *home, LevelSet *set);

/* Opens the set that has this key: a built-in one, or one from where it was last seen or from a
 * folder of installed sets. Close the set whatever this returns. */
bool known_sets_open(LevelSet *set, const Home *home, const Game *game, const char *key);

/* The edition that is current in a table, by its set as that was last seen. */
Edition known_sets_edition(const Home *home, const ScoreTableId *id);

#endif

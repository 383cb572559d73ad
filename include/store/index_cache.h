/* An arcade keeps each set's index, so that its visitors need not all hash the same levels. */
#ifndef STORE_INDEX_CACHE_H
#define STORE_INDEX_CACHE_H

#include "engine/set_index.h"
#include "store/home.h"

/* Gives what set_index_build() does. A kept index that is stale or damaged is built again. */
bool set_index_load(SetIndex *index, const LevelSet *set, const Home *home, Error *error);

#endif

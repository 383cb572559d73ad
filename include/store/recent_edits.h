/* The files that the editor has saved, so that its list can offer them wherever they are. */
#ifndef STORE_RECENT_EDITS_H
#define STORE_RECENT_EDITS_H

#include "store/home.h"

enum { RECENT_EDITS_MAX = 20 };

typedef struct {
    Path files[RECENT_EDITS_MAX]; /* the newest first */
    int count;
} RecentEdits;

/* Leaves out the files that are gone. */
void recent_edits_read(RecentEdits *recent, const Home *home);
bool recent_edits_add(const Home *home, const Path *file, Error *error);

#endif

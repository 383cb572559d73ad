/* Edits that have not been saved, kept in the player's state so that a hangup or crash loses none.
 */
#ifndef STORE_DRAFTS_H
#define STORE_DRAFTS_H

#include <stdio.h>

#include "base/buffer.h"
#include "store/home.h"

typedef struct {
    Path file;   /* that is being edited, as an absolute path */
    Buffer base; /* what that held when the edits began */
    Buffer text;
} Draft;

Path drafts_folder(const Home *home);

/* Each window on a file writes the draft of a slot of its own. */
enum { DRAFT_SLOTS = 8 };

Path draft_path(const Home *home, const Path *file, int slot);
bool draft_exists(const Home *home, const Path *file);

/* The file in whose bytes slots are locked, or NULL. Closing it, or the process's end, frees them.
 */
FILE *draft_locks_open(const Home *home);

/* False only if another process has the slot. */
bool draft_lock(FILE *locks, const Path *file, int slot);
void draft_unlock(FILE *locks, const Path *file, int slot);
bool draft_is_locked_elsewhere(FILE *locks, const Path *file);

/* `draft` is all zeros unless this returns true. */
bool draft_read(const Path *path, Draft *draft, Error *error);
bool draft_write(const Path *path, const Draft *draft, Error *error);
void draft_free(Draft *draft);

#endif

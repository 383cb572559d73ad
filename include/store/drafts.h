/* Edits that have not been saved, kept in the player's state so that a hangup or crash loses none.
 */
#ifndef STORE_DRAFTS_H
#define STORE_DRAFTS_H

#include "base/buffer.h"
#include "store/home.h"

typedef struct {
    Path file;   /* that is being edited, as an absolute path */
    Buffer base; /* what that held when the edits began */
    Buffer text;
} Draft;

Path drafts_folder(const Home *home);

/* Where the draft of a file would be. */
Path draft_path(const Home *home, const Path *file);

/* `draft` is all zeros unless this returns true. */
bool draft_read(const Path *path, Draft *draft, Error *error);
bool draft_write(const Path *path, const Draft *draft, Error *error);
void draft_free(Draft *draft);

#endif

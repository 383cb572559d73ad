/* Reading, replacing and locking whole files. */
#ifndef OS_FILES_H
#define OS_FILES_H

#include "base/text.h"

enum { FILE_MAX_BYTES = 8 << 20 };

/* Empty if it would be too long, and every path joined to an empty one is empty. */
typedef struct {
    char text[1024];
} Path;

Path path_of(const char *text);
Path path_join(const Path *folder, const char *format, ...) PRINTF_LIKE(2, 3);
Path path_folder(const char *path);

typedef struct {
    char *bytes; /* for free() */
    size_t length;
} Bytes;

/* Only a regular file, so that a FIFO or a device cannot make it wait. On an error errno is ENOENT
 * or ENOTDIR if, and only if, there is no such file. */
bool file_read(const char *path, Bytes *content, Error *error);

/* The old content stays whole until the new is whole and on disk. Hold the folder's lock. */
bool file_replace(const char *path, Span content, Error *error);

/* Makes it, with those above it, for the user alone. */
bool folder_make(const Path *folder, Error *error);

/* Makes the folder and waits for its lock. Returns a descriptor to close, or -1. */
int folder_lock(const Path *folder, Error *error);

/* The names in a folder in ASCII order, without hidden ones. */
typedef struct {
    struct dirent **entries;
    int count; /* -1 if it cannot be read */
} Listing;

Listing folder_list(const char *folder);
const char *listing_name(const Listing *listing, int index);
void listing_free(Listing *listing);

#endif

/* Reading and writing files. Nothing here takes a lock or waits for the disk, but file_sync(). */
#ifndef OS_FILES_H
#define OS_FILES_H

#include "base/text.h"

enum { FILE_MAX_BYTES = 8 << 20 };

/* A path that would be too long is empty, and so is any path joined to an empty one. */
typedef struct {
    char text[1024];
} Path;

Path path_of(const char *text);
Path path_join(const Path *folder, const char *format, ...) PRINTF_LIKE(2, 3);
Path path_folder(const char *path);
const char *path_name(const char *path);
bool path_exists(const char *path);

typedef struct {
    char *bytes; /* for free() */
    size_t length;
} Bytes;

/* Reads only a regular file, because a FIFO or a device could block. After an error, errno is
 * ENOENT or ENOTDIR exactly if there is no such file. */
bool file_read(const char *path, Bytes *content, Error *error);
bool file_read_up_to(const char *path, size_t max_bytes, Bytes *content, Error *error);

/* Both make the folder if need be, and sync in the background. Replacing is all or nothing; it
 * writes through a symbolic link, even a dangling one, and keeps the file's mode. */
bool file_replace(const char *path, Span content, Error *error);
bool file_append(const char *path, Span content, Error *error);

/* Returns how much was written. If that is not all, errno says why. A signal handler may
 * call it. */
size_t file_write(int descriptor, Span content);

/* Waits until the file and its name are on the disk. */
bool file_sync(const char *path);
void file_sync_in_background(const char *path);

/* From now on, a new file and an append are left to the system, which writes them within about half
 * a minute. A sync costs more than the write, and this is for many processes that share a disk. */
void file_sync_sparingly(void);

/* An error with errno's message. Returns false. */
bool file_error(Error *error, const char *path);

/* Makes the folder and those above it, for the user alone. */
bool folder_make(const Path *folder, Error *error);

/* The names in a folder in ASCII order, without hidden ones. */
typedef struct {
    struct dirent **entries;
    int count; /* -1 if it cannot be read */
} Listing;

Listing folder_list(const char *folder);
const char *listing_name(const Listing *listing, int index);
bool listing_has(const Listing *listing, const char *name);
void listing_free(Listing *listing);

#endif

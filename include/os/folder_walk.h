/* Visiting everything below a folder. */
#ifndef OS_FOLDER_WALK_H
#define OS_FOLDER_WALK_H

#include <sys/stat.h>

#include "os/files.h"

typedef enum { WALK_ON, WALK_SKIP_FOLDER, WALK_STOP } WalkStep;

typedef WalkStep (*WalkVisit)(void *context, const Path *path, const struct stat *status);

/* In no order, hidden files too, and a folder before what it holds. It follows no symbolic link,
 * and passes over what it cannot read. Returns false if a visit stopped it. */
bool folder_walk(const Path *folder, WalkVisit visit, void *context);

#endif

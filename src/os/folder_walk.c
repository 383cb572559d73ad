#include "os/folder_walk.h"

#include <dirent.h>
#include <fcntl.h>
#include <string.h>

/* NOLINTNEXTLINE(misc-no-recursion): the length of a Path bounds the depth. */
bool folder_walk(const Path *folder, WalkVisit visit, void *context)
{
    DIR *stream = opendir(folder->text);
    WalkStep step = WALK_ON;

    if (!stream)
        return true;
    for (const struct dirent *entry; step != WALK_STOP && (entry = readdir(stream));) {
        const char *name = entry->d_name;
        struct stat status;
        if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0 ||
            fstatat(dirfd(stream), name, &status, AT_SYMLINK_NOFOLLOW) != 0)
            continue;

        const Path path = path_join(folder, "%s", name);
        step = visit(context, &path, &status);
        if (step == WALK_ON && S_ISDIR(status.st_mode) && !folder_walk(&path, visit, context))
            step = WALK_STOP;
    }
    closedir(stream);
    return step != WALK_STOP;
}

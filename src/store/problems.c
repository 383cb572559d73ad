#include "store/problems.h"

#include <sys/stat.h>

bool problems_report(const Problems *problems, const Error *error)
{
    if (problems)
        problems->report(problems->context, error);
    return false;
}

bool problems_check_plain(const Problems *problems, const Path *path)
{
    struct stat status;
    Error error;

    if (lstat(path->text, &status) != 0)
        return false;
    if (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode))
        return true;
    error_in(&error, path->text, "%s",
             S_ISLNK(status.st_mode) ? "a symbolic link is never served; put a copy here"
                                     : "not a regular file");
    return problems_report(problems, &error);
}

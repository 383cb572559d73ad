#include "os/account.h"

#include <errno.h>
#include <grp.h>
#include <pwd.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool account_become_owner_of(const char *folder, Error *error)
{
    struct stat status;

    if (geteuid() != 0 || stat(folder, &status) != 0 || status.st_uid == 0)
        return true;

    const struct passwd *owner = getpwuid(status.st_uid);
    const gid_t group = owner ? owner->pw_gid : status.st_gid;
    return (setgroups(1, &group) == 0 && setgid(group) == 0 && setuid(status.st_uid) == 0) ||
           error_in(error, folder, "cannot act as its owner: %s", strerror(errno));
}

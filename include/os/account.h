/* The user that the process runs as. */
#ifndef OS_ACCOUNT_H
#define OS_ACCOUNT_H

#include "base/text.h"

/* Makes root, for good, the user who owns this folder, so that what it writes there is theirs. Does
 * nothing for another user, or if there is no such folder. */
bool account_become_owner_of(const char *folder, Error *error);

#endif

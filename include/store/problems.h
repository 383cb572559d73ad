/* Where the faults in a host's files are reported, so that reading can go on past each. */
#ifndef STORE_PROBLEMS_H
#define STORE_PROBLEMS_H

#include "os/files.h"

typedef struct {
    void (*report)(void *context, const Error *error);
    void *context;
} Problems;

/* `problems` may be NULL, to ignore them. Returns false. */
bool problems_report(const Problems *problems, const Error *error);

/* Reports a symbolic link, a FIFO or a device, none of which a visitor is ever shown. Returns true
 * for a file or a folder, and false without a report if there is nothing. */
bool problems_check_plain(const Problems *problems, const Path *path);

#endif

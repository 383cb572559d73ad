/* A set of numbers, such as runs or visitors, as a folder of empty files. Any number of processes
 * can change it at once. */
#ifndef STORE_MARKS_H
#define STORE_MARKS_H

#include "os/files.h"

/* The folder is `name` in `parent`. */
bool mark_set(const Path *parent, const char *name, uint64_t number, bool is_set, Error *error);
bool mark_is_set(const Path *parent, const char *name, uint64_t number);

typedef struct {
    uint64_t *all; /* ascending; for free() */
    int count;
    bool is_whole; /* false if the folder could not be read */
} Marks;

Marks marks_load(const Path *parent, const char *name);
bool marks_have(const Marks *marks, uint64_t number);

#endif

/* A player's file, a line at a time, so that a damaged line costs only itself. Each file says
 * "format = N"; one of a newer format is neither read nor changed. */
#ifndef STORE_LINE_FILE_H
#define STORE_LINE_FILE_H

#include <stdio.h>

#include "base/reader.h"
#include "os/files.h"

enum { RECORDS_FORMAT = 1 };

typedef struct {
    Path path;
    Bytes content;
    Source source;
    Span rest;
    int line_number;

    /* The entry that records_next() found, and a reader for its value. */
    Span whole;
    Line line;
    Reader reader;
    Source line_source;
    Fault line_fault;

    Fault first_damage; /* its `line` is 0 if there is none */

    /* While changing: the new content, which has all lines so far but the entries. */
    FILE *out;
    Bytes written;
    int lock;
} Records;

/* A missing file is an empty one. Close it whatever these return. */
bool records_open(Records *records, const Path *path, Fault *fault);

/* Locks it first. A new file begins with `heading`, a comment. */
bool records_open_to_change(Records *records, const Path *path, const char *heading, Fault *fault);

/* The next "key = value" line. */
bool records_next(Records *records);

/* Leaves that line in the file as it is. If its reader has failed, it counts as damage. */
void records_keep(Records *records);

/* Each takes a word off the entry's value, or fails its reader. */
bool records_int(Records *records, int min, int max, int *value);
bool records_hex(Records *records, uint64_t *value);

bool records_commit(Records *records, Fault *fault);
void records_close(Records *records);

#endif

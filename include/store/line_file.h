/* A player's file, a line at a time, so that a damaged line costs only itself. Each file says
 * "format = N"; one of a newer format is neither read nor changed. */
#ifndef STORE_LINE_FILE_H
#define STORE_LINE_FILE_H

#include <stdio.h>

#include "engine/replay.h"
#include "store/problems.h"

typedef struct {
    Path path;
    Bytes content;
    Source source;
    Span rest;
    int line_number;

    /* The entry that line_file_next() found, and a reader for its value. */
    Span whole;
    Line line;
    Reader reader;
    Source line_source;
    Error line_error;

    Error first_damage;       /* its `line` is 0 if there is none */
    const Problems *problems; /* may be set after opening, to hear of all damage */

    /* While changing: the new content, which has all lines so far but the entries. */
    FILE *out;
    Bytes written;
} LineFile;

/* A missing file is an empty one. Close it whatever these return. */
bool line_file_open(LineFile *lines, const Path *path, Error *error);

/* To write it again with line_file_commit(). A new file begins with `heading`, a comment. */
bool line_file_open_to_change(LineFile *lines, const Path *path, const char *heading, Error *error);

/* The next "key = value" line. */
bool line_file_next(LineFile *lines);

/* Leaves that line in the file as it is. If its reader has failed, it counts as damage. */
void line_file_keep(LineFile *lines);

/* Each takes a word off the entry's value, or fails its reader. */
bool line_file_int(LineFile *lines, int min, int max, int *value);
bool line_file_hash(LineFile *lines, uint64_t *value);

bool line_file_commit(LineFile *lines, Error *error);

/* Adds lines to a file that line_file_open() has read. Other processes may do the same at once. */
bool line_file_append(const LineFile *lines, const char *heading, Span added, Error *error);

void line_file_close(LineFile *lines);

/* Writes a whole file: `heading`, which is a comment or empty, the format's line, and `entries`,
 * which it frees. A file that line_file_open() refuses is left alone. */
bool line_file_replace(const Path *path, const char *heading, Buffer *entries, Error *error);

#endif

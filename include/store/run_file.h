/* A run's file while this process plays the run. It is only ever appended to, and takes no lock:
 * the last "owner" line in it says whose lines count. */
#ifndef STORE_RUN_FILE_H
#define STORE_RUN_FILE_H

#include <sys/types.h>

#include "engine/recorder.h"
#include "os/files.h"

typedef enum {
    SAVE_DONE,
    SAVE_FAILED,     /* the lines wait for the next attempt */
    SAVE_TAKEN_OVER, /* another process has resumed the run */
} SaveResult;

typedef struct {
    Path path;
    int descriptor;   /* -1 while it is not open */
    off_t known_size; /* all before this has been read or was written here; 0 for a new run */
    bool owned;       /* our owner line is in the file */
} RunFile;

/* For a file that is still to be made, or one that is to be taken over. */
RunFile run_file_new(const Path *path);
RunFile run_file_existing(const Path *path);

/* Writes the recorder's lines, and takes from it those that are written whole. With no lines it
 * only checks the owner. */
SaveResult run_file_append(RunFile *file, Recorder *recorder, Error *error);

/* Does not wait for the disk. */
void run_file_sync(const RunFile *file);

void run_file_close(RunFile *file);

#endif

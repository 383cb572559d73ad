/* A file in the editor, while other programs may change it too. */
#ifndef STORE_EDITED_FILE_H
#define STORE_EDITED_FILE_H

#include <stdio.h>

#include "edit/document.h"
#include "store/home.h"

typedef struct {
    Path path; /* absolute */
    Path draft;
    FILE *locks;           /* see store/drafts.h */
    bool has_other_drafts; /* that could not be joined with this one, and wait their turn */
    Document document;
    Buffer base;    /* what the document was made from: the file, or a new one's first text */
    Buffer on_disk; /* as last seen; empty if there is no file */
} EditedFile;

typedef enum {
    DISK_UNCHANGED,
    DISK_TAKEN,    /* the document now has the file's new text */
    DISK_MERGED,   /* it has both that change and its own */
    DISK_CONFLICT, /* it has only its own, until edited_file_resolve() */
} DiskChange;

/* The same for each way to name a file, which need not exist. */
Path edited_file_path(const char *path);

/* Whether there is anything to open: a draft, or anything but an empty file. */
bool edited_file_exists(const Home *home, const char *path);

/* False, with an error, if the file's folder is missing. The player's own is made when needed. */
bool edited_file_has_folder(const Home *home, const char *path, Error *error);

/* A file that is missing or empty begins as `first_text`. The drafts of windows that have
 * gone are taken up, as steps to undo. Close it whatever this returns, and have only one open. */
bool edited_file_open(EditedFile *file, const Home *home, const char *path, Span first_text,
                      Error *error);
void edited_file_close(EditedFile *file);

bool edited_file_has_edits(const EditedFile *file);
bool edited_file_is_open_elsewhere(const EditedFile *file);

/* Also for root, whom the file's mode would not stop. */
bool edited_file_is_read_only(const EditedFile *file);

/* Reads the file again. What it takes from there is a step to undo. */
DiskChange edited_file_watch(EditedFile *file);
void edited_file_resolve(EditedFile *file, bool keep_edits);

/* Fails if the file has a change that the document has not been made from. */
bool edited_file_save(EditedFile *file, Error *error);

/* Writes a file that does not exist yet, and goes on with that one. */
bool edited_file_save_as(EditedFile *file, const Home *home, const char *path, Error *error);

/* Writes the draft, or removes it if there are no edits. */
bool edited_file_keep_draft(const EditedFile *file, Error *error);

void edited_file_discard_edits(EditedFile *file);

#endif

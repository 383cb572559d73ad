/* What each file in a folder of levels is. Playing, listing, checking and packing all ask here. */
#ifndef STORE_SET_FOLDER_H
#define STORE_SET_FOLDER_H

#include "engine/game.h"
#include "os/files.h"

typedef enum {
    FILE_LEVELS,     /* a *.txt that holds levels, or was meant to */
    FILE_UNREADABLE, /* a *.txt that cannot be read */
    FILE_SET_INFO,   /* a *.txt with only a [set] section, which describes the folder */
    FILE_OWN_SET,    /* a set of its own: a folder, a set file, or another program's set */
    FILE_MISNAMED,   /* a level whose name does not end in .txt */
    FILE_NOTES,      /* any other *.txt, such as a README */
    FILE_OTHER,      /* anything else, and an editor's backup */
} FileRole;

/* The caller frees `content` in any case. `error` is set for FILE_UNREADABLE. */
FileRole set_folder_read(const char *path, GameList games, Bytes *content, Error *error);

/* Whether a file among installed sets is offered: anything but notes, backups and the like. */
bool set_may_be_at(const Path *path, GameList games);

/* Whether it is named as an editor's backup is. */
bool set_is_backup(const char *name);

/* "README.md", "notes.txt" and the like. */
bool set_is_named_as_notes(const char *name);

/* The game of a level, by its line "game = NAME" or its foreign format. NULL after an error. */
const Game *level_game(GameList games, const Source *source, Error *error);

/* Whether a name ends in .txt, in any letter case. */
bool set_is_level_file(const char *name);

/* The name without that ending. */
Span set_file_stem(const char *name);

#endif

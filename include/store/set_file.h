/* A level set as one text file.
 *
 *     [set]
 *     title = Harbour lights
 *
 *     [level any comment]
 *     game = breakout
 *     ...
 *
 * A level's text runs to the next [level] line, whatever is in it. */
#ifndef STORE_SET_FILE_H
#define STORE_SET_FILE_H

#include "engine/level_set.h"

/* What a set says about itself. Any of these may be empty. */
typedef struct {
    char title[SET_NAME_SIZE];
    char author[TEXT_SIZE(31)];
    char blurb[TEXT_SIZE(111)];
} SetInfo;

/* Whether the text begins, after any comments, with [set] or [level]. */
bool set_file_is(Span text);

/* Takes the lines above the first level off `rest`. */
Span set_file_take_header(Span *rest);

/* After that, takes one level off `rest`, which must not be empty. Leaves out its heading. */
Span set_file_take_level(Span *rest);

bool set_file_read_header(SetInfo *info, const Source *header, Error *error);

/* Fails if a level has a line that would be read as a heading, or the file would be too large. */
bool set_file_write(const LevelSet *set, const SetInfo *info, Buffer *out, Error *error);

#endif

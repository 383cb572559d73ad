/* What the editor's form says of a level's keys. */
#ifndef EDIT_KEY_HELP_H
#define EDIT_KEY_HELP_H

/* A row of a table that a row of zeros ends. The text fits two lines of 54 columns. */
typedef struct {
    const char *key, *text;
} KeyHelp;

/* From a game's own table, or else from that of the keys that all games have. NULL if in neither.
 */
const char *key_help_find(const KeyHelp *own, const char *key);

#endif

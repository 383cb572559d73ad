/* Reads and changes the lines "key = value" above a level's first section. A key may repeat, so
 * `index` says which of its lines is meant, from 0. */
#ifndef EDIT_ENTRIES_H
#define EDIT_ENTRIES_H

#include "base/buffer.h"

/* The value's start is NULL if there is no such line. */
Span entries_get(Span text, const char *key, int index);
int entries_count(Span text, const char *key);

/* Changes only the value. A new line goes below the key's last, or else below the first keys.
 * `value` must not point into `text`. */
void entries_set(Buffer *text, const char *key, int index, Span value);
void entries_remove(Buffer *text, const char *key, int index);

/* Adds `step` to the number of each line with this key, in any section, if it is at least `from`.
 */
void entries_renumber(Buffer *text, const char *key, int from, int step);

#endif

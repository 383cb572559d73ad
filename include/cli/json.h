/* Prints JSON on standard output: an array of flat objects, one to a line. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include "base/text.h"

/* In quotes. Bytes that are not UTF-8 count as Latin-1. */
void json_print_string(Span text);

/* `index` counts the array's objects from 0. The first member follows json_begin_object(). */
void json_begin_object(int index);
void json_string(const char *name, const char *value); /* NULL gives null */
void json_int(const char *name, int value);
void json_bool(const char *name, bool value);
void json_end_array(int count);

#endif

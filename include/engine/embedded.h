/* The files under levels/, which the build puts into the program. */
#ifndef ENGINE_EMBEDDED_H
#define ENGINE_EMBEDDED_H

#include "base/text.h"

typedef struct {
    const char *path; /* below levels/ */
    Span text;
} EmbeddedFile;

/* Sorted by path, and ended by a NULL path. */
extern const EmbeddedFile EMBEDDED_FILES[];

/* The file at this path, or an empty text. */
Source embedded_file(const char *format, ...) PRINTF_LIKE(1, 2);

#endif

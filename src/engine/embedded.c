#include "engine/embedded.h"

#include <stdio.h>
#include <string.h>

Source embedded_file(const char *format, ...)
{
    char path[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path, sizeof path, format, arguments);
    va_end(arguments);

    for (const EmbeddedFile *file = EMBEDDED_FILES; file->path; file++)
        if (strcmp(file->path, path) == 0)
            return source_of(file->path, file->text);
    return source_of("", span_of(""));
}

#include "cli/print.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

enum { LONGEST_LINE = 2048 };

/* Accents in a path must survive, or no editor could follow it. */
static void put_line(FILE *stream, const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        wchar_t character;
        size_t length = mbrtowc(&character, text, left, &(mbstate_t){0});

        if (length <= left && iswprint((wint_t)character)) {
            fwrite(text, 1, length, stream);
        } else {
            fputc('?', stream);
            length = length <= left ? length : 1;
        }
        text += length;
        left -= length;
    }
    fputc('\n', stream);
}

void cli_print(const char *format, ...)
{
    char text[LONGEST_LINE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    put_line(stdout, text);
}

static void put_complaint(const char *lead, const char *text)
{
    fflush(stdout);
    fputs(lead, stderr);
    put_line(stderr, text);
}

int cli_error(int status, const char *format, ...)
{
    char text[LONGEST_LINE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    put_complaint("cellcade: ", text);
    return status;
}

int cli_file_error(const Error *error)
{
    char text[LONGEST_LINE];
    error_describe(error, text, sizeof text);
    put_complaint(error->line > 0 ? "" : "cellcade: ", text);
    return EXIT_FAILURE;
}

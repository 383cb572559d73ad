#include "cli/print.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/unicode.h"

enum { LONGEST_LINE = 2048 };

/* Accents in a path must survive, or no editor could follow it. */
static void put_line(FILE *stream, const char *text)
{
    for (Span rest = span_of(text); rest.length > 0;) {
        const uint32_t code = span_next_character(&rest);
        fputs(unicode_encode(unicode_is_allowed(code) ? code : '?').text, stream);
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

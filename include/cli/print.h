/* Lines for the shell. Whatever a file or a player put in them arrives as harmless text. */
#ifndef CLI_PRINT_H
#define CLI_PRINT_H

#include "base/text.h"

enum { EXIT_USAGE = 2 };

/* On standard output. */
void cli_print(const char *format, ...) PRINTF_LIKE(1, 2);

/* On standard error, after the program's name. Returns `status`. */
int cli_error(int status, const char *format, ...) PRINTF_LIKE(2, 3);

/* On standard error, as editors read it. Returns EXIT_FAILURE. */
int cli_file_error(const Error *error);

#endif

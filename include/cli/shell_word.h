/* Words in a command that a shell will read. */
#ifndef CLI_SHELL_WORD_H
#define CLI_SHELL_WORD_H

#include "base/buffer.h"

/* In quotes, unless it has only letters and digits. */
void shell_add_word(Buffer *command, const char *word);

#endif

#include "cli/shell_word.h"

#include <ctype.h>

static bool is_plain(const char *word)
{
    const char *end = word;

    while (isalnum((unsigned char)*end))
        end++;
    return end > word && !*end;
}

void shell_add_word(Buffer *command, const char *word)
{
    const Span quote = span_of(is_plain(word) ? "" : "'");

    buffer_add(command, quote);
    for (; *word; word++)
        buffer_add(command, *word == '\'' ? span_of("'\\''") : (Span){word, 1});
    buffer_add(command, quote);
}

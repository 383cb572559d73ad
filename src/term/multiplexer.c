#include "term/multiplexer.h"

#include <stdlib.h>
#include <string.h>

#include "input/event.h"

/* tmux answers with the code of T, screen with that of S, and mosh as a VT220 of version 10. */
const char *multiplexer_name(int identity)
{
    const char *type = getenv("TERM");

    if (identity == TERMINAL_IDENTITY(1, 10))
        return "mosh";
    if (identity / TERMINAL_IDENTITY(1, 0) == 'T' || getenv("TMUX") ||
        (type && strncmp(type, "tmux", 4) == 0))
        return "tmux";
    if (identity / TERMINAL_IDENTITY(1, 0) == 'S' || getenv("STY"))
        return "screen";
    if (getenv("ZELLIJ"))
        return "zellij";
    return type && strncmp(type, "screen", 6) == 0 ? "screen or tmux" : NULL;
}

/* The ssh commands that an arcade tells its visitors to type. */
#ifndef STORE_ARCADE_COMMAND_H
#define STORE_ARCADE_COMMAND_H

#include "store/arcade_limits.h"

typedef struct {
    char text[ARCADE_ADDRESS_SIZE + 256];
} ArcadeCommand;

/* "ssh -t -p 2222 play@games.example daily". `request` may be empty. */
ArcadeCommand arcade_command(const ArcadeLimits *limits, bool needs_terminal, Span request);

#endif

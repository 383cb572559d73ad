/* What a scene needs the terminal to report, beyond typed keys, clicks and the wheel. */
#ifndef INPUT_NEEDS_H
#define INPUT_NEEDS_H

#include <stdbool.h>

typedef struct {
    bool key_details; /* releases, repeats, modifiers and loss of focus, where it can */
    bool motion;      /* of the mouse */
} InputNeeds;

#endif

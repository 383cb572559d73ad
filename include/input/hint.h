/* Text that names the player's own keys. cellcade-levels(5) describes the markup.
 *
 *     {action} jumps.{plain: {down} stops you.}
 *
 * It is expanded only for drawing, so the rules never depend on it. */
#ifndef INPUT_HINT_H
#define INPUT_HINT_H

#include "base/unicode.h"
#include "input/bindings.h"

typedef struct KeySetup {
    Bindings bindings;
    Scheme scheme;
    bool has_key_up;
} KeySetup;

enum { HINT_COLUMNS = 111 };

typedef struct {
    char text[TEXT_SIZE(HINT_COLUMNS)];
} Hint;

/* The first of the command's keys that this terminal can send, or KEYCODE_NONE. */
int hint_key(const KeySetup *keys, Command command);

/* Without `keys` it takes the defaults on a plain terminal. Braces that hold no markup stay. */
Hint hint_expand(const KeySetup *keys, const char *text);

#endif

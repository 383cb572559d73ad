/* Which keys do what. */
#ifndef INPUT_BINDINGS_H
#define INPUT_BINDINGS_H

#include "input/keyboard.h"
#include "input/keys.h"

/* The first BUTTON_COUNT commands are the buttons. */
typedef enum {
    COMMAND_LEFT = BUTTON_LEFT,
    COMMAND_RIGHT = BUTTON_RIGHT,
    COMMAND_UP = BUTTON_UP,
    COMMAND_DOWN = BUTTON_DOWN,
    COMMAND_UP_LEFT = BUTTON_UP_LEFT,
    COMMAND_UP_RIGHT = BUTTON_UP_RIGHT,
    COMMAND_DOWN_LEFT = BUTTON_DOWN_LEFT,
    COMMAND_DOWN_RIGHT = BUTTON_DOWN_RIGHT,
    COMMAND_ACTION = BUTTON_ACTION,
    COMMAND_SECOND = BUTTON_SECOND,
    COMMAND_SKIP = BUTTON_SKIP,
    COMMAND_PAUSE,
    COMMAND_HELP,
    COMMAND_QUIT,
    COMMAND_RELOAD,
    COMMAND_COUNT,
    COMMAND_NONE = COMMAND_COUNT,
} Command;

enum { KEYS_PER_COMMAND = 4 };

typedef struct {
    const char *name;           /* in the settings file */
    const char *label;          /* NULL where each game has its own word */
    int keys[KEYS_PER_COMMAND]; /* by default */
} CommandKind;

extern const CommandKind COMMAND_KINDS[COMMAND_COUNT];

/* Unused slots are KEYCODE_NONE. */
typedef struct {
    int keys[COMMAND_COUNT][KEYS_PER_COMMAND];
} Bindings;

Bindings bindings_default(void);

/* The command for a key. If two have it, the player's binding wins over a default. */
Command bindings_command(const Bindings *bindings, int key);

/* The same during play, where a digit that is not bound stands for its key on the number pad. */
Command bindings_play_command(const Bindings *bindings, int key);

/* The first key that triggers the command, or KEYCODE_NONE. `skips` may be NULL. */
int bindings_first_key(const Bindings *bindings, Command command, bool (*skips)(int key));

/* Whether the arrows, or WASD and hjkl, all move as they do by default. */
bool bindings_keep_arrows(const Bindings *bindings);
bool bindings_keep_letters(const Bindings *bindings);

/* Puts the key first among the command's, and takes it from any other. */
void bindings_add(Bindings *bindings, Command command, int key);

void bindings_clear(Bindings *bindings, Command command);

/* The names of the keys that work for a command, separated by spaces; "none" if there are none. */
void bindings_describe(const Bindings *bindings, Command command, char *out, size_t size);

#endif

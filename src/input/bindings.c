#include "input/bindings.h"

#include <stdio.h>
#include <string.h>

const CommandKind COMMAND_KINDS[COMMAND_COUNT] = {
    [COMMAND_LEFT] = {"left", "Left", {KEYCODE_LEFT, 'a', 'h'}},
    [COMMAND_RIGHT] = {"right", "Right", {KEYCODE_RIGHT, 'd', 'l'}},
    [COMMAND_UP] = {"up", "Up", {KEYCODE_UP, 'w', 'k'}},
    [COMMAND_DOWN] = {"down", "Down", {KEYCODE_DOWN, 's', 'j'}},
    [COMMAND_UP_LEFT] = {"up-left", "Up and left", {'y', KEYCODE_HOME}},
    [COMMAND_UP_RIGHT] = {"up-right", "Up and right", {'u', KEYCODE_PAGE_UP}},
    [COMMAND_DOWN_LEFT] = {"down-left", "Down and left", {'b', KEYCODE_END}},
    [COMMAND_DOWN_RIGHT] = {"down-right", "Down and right", {'n', KEYCODE_PAGE_DOWN}},
    [COMMAND_ACTION] = {"action", NULL, {' '}},
    [COMMAND_SECOND] = {"second", NULL, {'x', 'c'}},
    [COMMAND_SKIP] = {"skip", NULL, {KEYCODE_ENTER}},
    [COMMAND_PAUSE] = {"pause", "Pause", {'p', KEYCODE_ESCAPE}},
    [COMMAND_HELP] = {"help", "Help", {'?'}},
    [COMMAND_QUIT] = {"quit", "Quit", {'q'}},
    [COMMAND_RELOAD] = {"reload", "Retry, reload a file", {'r'}},
};

static bool is_among(int key, const int keys[KEYS_PER_COMMAND])
{
    for (int i = 0; i < KEYS_PER_COMMAND; i++)
        if (keys[i] == key)
            return key != KEYCODE_NONE;
    return false;
}

/* A Cyrillic letter that is bound also works in the player's Latin layout. */
static Command command_in_place_of(const Bindings *bindings, int key)
{
    for (int command = 0; command < COMMAND_COUNT && key != KEYCODE_NONE; command++)
        for (int i = 0; i < KEYS_PER_COMMAND; i++)
            if (key_position(bindings->keys[command][i]) == key)
                return (Command)command;
    return COMMAND_NONE;
}

Bindings bindings_default(void)
{
    Bindings bindings;
    for (int command = 0; command < COMMAND_COUNT; command++)
        memcpy(bindings.keys[command], COMMAND_KINDS[command].keys, sizeof bindings.keys[0]);
    return bindings;
}

Command bindings_command(const Bindings *bindings, int key)
{
    Command by_default = COMMAND_NONE;

    for (int command = 0; command < COMMAND_COUNT; command++) {
        if (!is_among(key, bindings->keys[command]))
            continue;
        if (!is_among(key, COMMAND_KINDS[command].keys))
            return (Command)command;
        by_default = (Command)command;
    }
    return by_default != COMMAND_NONE ? by_default : command_in_place_of(bindings, key);
}

Command bindings_play_command(const Bindings *bindings, int key)
{
    static const int NUMBER_PAD[] = {KEYCODE_END,  KEYCODE_DOWN, KEYCODE_PAGE_DOWN,
                                     KEYCODE_LEFT, KEYCODE_NONE, KEYCODE_RIGHT,
                                     KEYCODE_HOME, KEYCODE_UP,   KEYCODE_PAGE_UP};
    const Command command = bindings_command(bindings, key);

    if (command != COMMAND_NONE || key < '1' || key > '9')
        return command;
    return bindings_command(bindings, NUMBER_PAD[key - '1']);
}

int bindings_first_key(const Bindings *bindings, Command command, bool (*skips)(int key))
{
    for (int i = 0; i < KEYS_PER_COMMAND; i++) {
        const int key = bindings->keys[command][i];
        if (bindings_command(bindings, key) == command && !(skips && skips(key)))
            return key;
    }
    return KEYCODE_NONE;
}

static bool keeps_directions(const Bindings *bindings, int slot)
{
    for (int command = COMMAND_LEFT; command <= COMMAND_DOWN; command++)
        if (bindings_command(bindings, COMMAND_KINDS[command].keys[slot]) != (Command)command)
            return false;
    return true;
}

bool bindings_keep_arrows(const Bindings *bindings)
{
    return keeps_directions(bindings, 0);
}

bool bindings_keep_letters(const Bindings *bindings)
{
    return keeps_directions(bindings, 1) && keeps_directions(bindings, 2);
}

static void remove_key(int keys[KEYS_PER_COMMAND], int key)
{
    int kept = 0;
    for (int i = 0; i < KEYS_PER_COMMAND; i++)
        if (key_as_latin(keys[i]) != key_as_latin(key))
            keys[kept++] = keys[i];
    while (kept < KEYS_PER_COMMAND)
        keys[kept++] = KEYCODE_NONE;
}

void bindings_add(Bindings *bindings, Command command, int key)
{
    int *keys = bindings->keys[command];

    for (int other = 0; other < COMMAND_COUNT; other++)
        remove_key(bindings->keys[other], key);
    memmove(keys + 1, keys, (KEYS_PER_COMMAND - 1) * sizeof *keys);
    keys[0] = key;
}

void bindings_clear(Bindings *bindings, Command command)
{
    /* A key that it had taken from another command must not fall back to that one. */
    for (int key; (key = bindings_first_key(bindings, command, NULL)) != KEYCODE_NONE;)
        for (int other = 0; other < COMMAND_COUNT; other++)
            remove_key(bindings->keys[other], key);
    memset(bindings->keys[command], 0, sizeof bindings->keys[command]);
}

void bindings_describe(const Bindings *bindings, Command command, char *out, size_t size)
{
    size_t used = 0;

    snprintf(out, size, "none");
    for (int i = 0; i < KEYS_PER_COMMAND && used < size; i++) {
        const int key = bindings->keys[command][i];
        if (bindings_command(bindings, key) == command)
            used += (size_t)snprintf(out + used, size - used, "%s%s", used > 0 ? " " : "",
                                     key_name(key).text);
    }
}

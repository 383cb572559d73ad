#include "input/keys.h"

#include <stdio.h>

#include "base/reader.h"

static const struct {
    const char *name;
    int key;
} NAMED_KEYS[] = {
    {"Space", ' '},
    {"Tab", KEYCODE_TAB},
    {"Enter", KEYCODE_ENTER},
    {"Esc", KEYCODE_ESCAPE},
    {"Backspace", KEYCODE_BACKSPACE},
    {"Left", KEYCODE_LEFT},
    {"Right", KEYCODE_RIGHT},
    {"Up", KEYCODE_UP},
    {"Down", KEYCODE_DOWN},
    {"Home", KEYCODE_HOME},
    {"End", KEYCODE_END},
    {"PageUp", KEYCODE_PAGE_UP},
    {"PageDown", KEYCODE_PAGE_DOWN},
    {"Insert", KEYCODE_INSERT},
    {"Delete", KEYCODE_DELETE},
};

int key_lowered(int key)
{
    return key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
}

KeyName key_name(int key)
{
    KeyName name;

    if (key > ' ' && key <= '~')
        snprintf(name.text, sizeof name.text, "%c", key);
    else
        snprintf(name.text, sizeof name.text, "U+%04X", (unsigned)key);
    for (size_t i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (NAMED_KEYS[i].key == key)
            snprintf(name.text, sizeof name.text, "%s", NAMED_KEYS[i].name);
    return name;
}

int key_named(Span name)
{
    const int index = names_find(NAMES_OF(NAMED_KEYS), name);
    uint64_t code;

    if (index >= 0)
        return NAMED_KEYS[index].key;
    if (name.length == 1 && name.start[0] > ' ' && name.start[0] <= '~')
        return key_lowered(name.start[0]);
    if (name.length > 2 && span_is((Span){name.start, 2}, "U+") &&
        span_to_unsigned((Span){name.start + 2, name.length - 2}, 16, &code) && code < KEYCODE_LEFT)
        return key_lowered((int)code);
    return KEYCODE_NONE;
}

/* Keys by number and by name. A key is the code point of its character, letters in lower case, or
 * one of these. */
#ifndef INPUT_KEYS_H
#define INPUT_KEYS_H

#include "base/text.h"

enum {
    KEYCODE_NONE = 0,
    KEYCODE_TAB = '\t',
    KEYCODE_ENTER = '\r',
    KEYCODE_ESCAPE = 0x1b,
    KEYCODE_BACKSPACE = 0x7f,
    KEYCODE_LEFT = 0x110000, /* past the last code point */
    KEYCODE_RIGHT,
    KEYCODE_UP,
    KEYCODE_DOWN,
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    KEYCODE_INSERT,
    KEYCODE_DELETE,
    KEYCODE_F1,
    KEYCODE_F12 = KEYCODE_F1 + 11,
    KEYCODE_SHIFT, /* only the kitty protocol reports these two */
    KEYCODE_CONTROL,
    KEYCODE_UNKNOWN, /* Alt, Caps Lock and the like, which cannot be bound */
};

typedef struct {
    char text[12];
} KeyName;

/* "a", "Space", "F5", or "U+0301" for a character that cannot be shown alone. */
KeyName key_name(int key);

/* The key with this name, in any letter case, or KEYCODE_NONE. */
int key_named(Span name);

int key_lowered(int key);

/* For a Cyrillic letter, the Latin key that is in its place on a keyboard, or else KEYCODE_NONE. */
int key_position(int key);

/* That Latin key, or else the key itself. Two keys with the same are one key on the keyboard. */
int key_as_latin(int key);

static inline bool key_is_modifier(int key)
{
    return key == KEYCODE_SHIFT || key == KEYCODE_CONTROL;
}

#endif

#include "input/keys.h"

#include <stdio.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "base/reader.h"

enum { NO_BREAK_SPACE = 0xa0, FUNCTION_KEY_COUNT = KEYCODE_F12 - KEYCODE_F1 + 1 };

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
    {"Shift", KEYCODE_SHIFT},
    {"Ctrl", KEYCODE_CONTROL},
};

int key_lowered(int key)
{
    return key < KEYCODE_LEFT ? (int)towlower((wint_t)key) : key;
}

int key_position(int key)
{
    /* The Russian layout, then the letters in which the Ukrainian and Belarusian differ. */
    static const wchar_t CYRILLIC[] = L"йцукенгшщзхъфывапролджэячсмитьбюёіїєў";
    static const char LATIN[] = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`s]'o";
    const wchar_t *found = wcschr(CYRILLIC, (wchar_t)key);

    return found ? LATIN[found - CYRILLIC] : KEYCODE_NONE;
}

int key_as_latin(int key)
{
    const int position = key_position(key);
    return position != KEYCODE_NONE ? position : key;
}

KeyName key_name(int key)
{
    KeyName name;

    for (size_t i = 0; i < COUNT_OF(NAMED_KEYS); i++) {
        if (NAMED_KEYS[i].key == key) {
            memcpy(name.text, NAMED_KEYS[i].name, strlen(NAMED_KEYS[i].name) + 1);
            return name;
        }
    }
    if (key >= KEYCODE_F1 && key <= KEYCODE_F12)
        snprintf(name.text, sizeof name.text, "F%d", key - KEYCODE_F1 + 1);
    else if (key < KEYCODE_LEFT && unicode_width((uint32_t)key) > 0 && key != NO_BREAK_SPACE)
        snprintf(name.text, sizeof name.text, "%s", unicode_encode((uint32_t)key).text);
    else
        snprintf(name.text, sizeof name.text, "U+%04X", (unsigned)key);
    return name;
}

static bool is_numbered(Span name, const char *prefix, unsigned base, uint64_t *number)
{
    const size_t length = span_of(prefix).length;

    return name.length > length && span_is(span_take(&name, length), prefix) &&
           span_to_unsigned(name, base, number);
}

int key_named(Span name)
{
    const int index = names_find(NAMES_OF(NAMED_KEYS), name);
    uint64_t number;

    if (index >= 0)
        return NAMED_KEYS[index].key;
    if (is_numbered(name, "F", 10, &number) && number >= 1 && number <= FUNCTION_KEY_COUNT)
        return KEYCODE_F1 + (int)number - 1;
    if (is_numbered(name, "U+", 16, &number) && number < KEYCODE_LEFT)
        return key_lowered((int)number);

    const uint32_t character = name.length > 0 ? span_next_character(&name) : 0;
    return name.length == 0 && unicode_is_allowed(character) ? key_lowered((int)character)
                                                             : KEYCODE_NONE;
}

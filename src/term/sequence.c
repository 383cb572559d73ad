#include "term/sequence.h"

#include <stdio.h>
#include <string.h>
#include <wctype.h>

enum { MAX_FIELDS = 3, MAX_SUBFIELDS = 3, MAX_NUMBER = KEYCODE_LEFT - 1 };
enum { MODIFIER_SHIFT = 1, MODIFIER_CONTROL = 4, MODIFIER_CAPS_LOCK = 64 };
enum { KITTY_REPORTS_RELEASES = 2, KITTY_FIRST_SPECIAL = 57344, KITTY_LAST_SPECIAL = 63743 };
enum {
    MOUSE_BUTTONS = 3,
    MOUSE_MOTION = 32,
    MOUSE_WHEEL = 64,
    MOUSE_SIDEWAYS = 2,
    OLD_MOUSE_OFFSET = 32
};
enum { MOUSE_LEFT = 0, MOUSE_RIGHT = 2, MOUSE_ANY = 3 }; /* an old release names no button */
enum { PASTE_BEGINS = 200, PASTE_ENDS = 201, SGR_MOUSE_MODE = 1006 };

/* The numbers of "1:2;3", as [0][0], [0][1] and [1][0]. Those left out are 0. */
typedef struct {
    int at[MAX_FIELDS][MAX_SUBFIELDS];
} Numbers;

/* Keys without a character, by the last byte of their sequence and its first number. */
static const struct {
    char final;
    int number; /* 0 for any */
    int key;
} SPECIAL_KEYS[] = {
    {'A', 0, KEYCODE_UP},
    {'B', 0, KEYCODE_DOWN},
    {'C', 0, KEYCODE_RIGHT},
    {'D', 0, KEYCODE_LEFT},
    {'H', 0, KEYCODE_HOME},
    {'F', 0, KEYCODE_END},
    {'M', 0, KEYCODE_ENTER},
    {'~', 1, KEYCODE_HOME},
    {'~', 2, KEYCODE_INSERT},
    {'~', 3, KEYCODE_DELETE},
    {'~', 4, KEYCODE_END},
    {'~', 5, KEYCODE_PAGE_UP},
    {'~', 6, KEYCODE_PAGE_DOWN},
    {'~', 7, KEYCODE_HOME},
    {'~', 8, KEYCODE_END},
    {'P', 0, KEYCODE_F1},
    {'Q', 0, KEYCODE_F1 + 1},
    {'R', 0, KEYCODE_F1 + 2},
    {'S', 0, KEYCODE_F1 + 3},
    {'~', 11, KEYCODE_F1},
    {'~', 12, KEYCODE_F1 + 1},
    {'~', 13, KEYCODE_F1 + 2},
    {'~', 14, KEYCODE_F1 + 3},
    {'~', 15, KEYCODE_F1 + 4},
    {'~', 17, KEYCODE_F1 + 5},
    {'~', 18, KEYCODE_F1 + 6},
    {'~', 19, KEYCODE_F1 + 7},
    {'~', 20, KEYCODE_F1 + 8},
    {'~', 21, KEYCODE_F1 + 9},
    {'~', 23, KEYCODE_F1 + 10},
    {'~', 24, KEYCODE_F1 + 11},
    /* The left and right modifiers, in the kitty protocol. */
    {'u', 57441, KEYCODE_SHIFT},
    {'u', 57447, KEYCODE_SHIFT},
    {'u', 57442, KEYCODE_CONTROL},
    {'u', 57448, KEYCODE_CONTROL},
    /* The keypad, in the kitty protocol. */
    {'u', 57414, KEYCODE_ENTER},
    {'u', 57417, KEYCODE_LEFT},
    {'u', 57418, KEYCODE_RIGHT},
    {'u', 57419, KEYCODE_UP},
    {'u', 57420, KEYCODE_DOWN},
    {'u', 57421, KEYCODE_PAGE_UP},
    {'u', 57422, KEYCODE_PAGE_DOWN},
    {'u', 57423, KEYCODE_HOME},
    {'u', 57424, KEYCODE_END},
};
enum { KITTY_KEYPAD_0 = 57399 };

static const Event NO_EVENT = {.kind = EVENT_NONE};

static Event reply(EventKind kind, bool value)
{
    return (Event){.kind = kind, .value = value};
}

static Event key_event(int character)
{
    const int key = key_lowered(character);
    return (Event){.kind = EVENT_KEY,
                   .key = key,
                   .position = key_position(key),
                   .code = key,
                   .character = character};
}

Event sequence_typed(int character)
{
    if (character == '\n')
        return key_event(KEYCODE_ENTER);
    if (character == '\b')
        return key_event(KEYCODE_BACKSPACE);
    if (character >= ' ' || character == KEYCODE_TAB || character == KEYCODE_ENTER ||
        character == KEYCODE_ESCAPE)
        return key_event(character);

    Event event = key_event(character + '@');
    event.control = true;
    return event;
}

static Numbers read_numbers(Span text)
{
    Numbers numbers = {0};
    int field = 0;
    int subfield = 0;

    for (const char *c = text.start; c < text.start + text.length && field < MAX_FIELDS; c++) {
        if (*c == ';') {
            field++;
            subfield = 0;
        } else if (*c == ':') {
            subfield++;
        } else if (*c >= '0' && *c <= '9' && subfield < MAX_SUBFIELDS) {
            int *number = &numbers.at[field][subfield];
            *number = min_int(*number * 10 + (*c - '0'), MAX_NUMBER);
        }
    }
    return numbers;
}

static Event mouse_event(int button, int column, int row, bool released)
{
    Event event = {.kind = EVENT_POINT, .x = column - 1, .y = row - 1};

    if (button & MOUSE_WHEEL) {
        event.kind = button & MOUSE_SIDEWAYS ? EVENT_NONE : EVENT_WHEEL;
        event.value = button & 1 ? 1 : -1;
    } else if (!(button & MOUSE_MOTION)) {
        const int which = button & MOUSE_BUTTONS;
        if (released && (which == MOUSE_LEFT || which == MOUSE_ANY))
            event.kind = EVENT_UNCLICK;
        else if (!released && (which == MOUSE_LEFT || which == MOUSE_RIGHT))
            event.kind = which == MOUSE_LEFT ? EVENT_CLICK : EVENT_RIGHT_CLICK;
    }
    return event;
}

/* A terminal without SGR mouse reports sends three raw bytes. */
static Event legacy_mouse_event(const unsigned char *bytes)
{
    const int button = bytes[0] - OLD_MOUSE_OFFSET;
    return mouse_event(button, bytes[1] - OLD_MOUSE_OFFSET, bytes[2] - OLD_MOUSE_OFFSET,
                       (button & MOUSE_BUTTONS) == MOUSE_ANY);
}

/* On a Latin layout, only WASD and the digits do. */
static bool matters_by_position(int key)
{
    return key == 'w' || key == 'a' || key == 's' || key == 'd' || (key >= '0' && key <= '9');
}

static Event kitty_character(const Numbers *numbers)
{
    const int code = numbers->at[0][0];
    const int shifted = numbers->at[0][1];
    const int position = numbers->at[0][2];

    if (code >= KITTY_KEYPAD_0 && code <= KITTY_KEYPAD_0 + 9)
        return key_event('0' + code - KITTY_KEYPAD_0);
    if (code == 0 || (code >= KITTY_FIRST_SPECIAL && code <= KITTY_LAST_SPECIAL))
        return key_event(KEYCODE_UNKNOWN);

    Event event = key_event(shifted != 0 ? shifted : code);
    event.code = code;
    const int modifiers = max_int(numbers->at[1][0], 1) - 1;
    if (modifiers & MODIFIER_CAPS_LOCK && iswlower((wint_t)code))
        event.character = modifiers & MODIFIER_SHIFT ? code : (int)towupper((wint_t)code);
    if (position != 0 && (code > '~' || matters_by_position(position)))
        event.position = position;
    return event;
}

static Event special_key(char final, int number)
{
    for (size_t i = 0; i < COUNT_OF(SPECIAL_KEYS); i++)
        if (SPECIAL_KEYS[i].final == final &&
            (SPECIAL_KEYS[i].number == 0 || SPECIAL_KEYS[i].number == number))
            return key_event(SPECIAL_KEYS[i].key);
    return NO_EVENT;
}

static Event key_sequence(char final, const Numbers *numbers, bool key_up)
{
    const bool is_rxvt_shifted_arrow = final >= 'a' && final <= 'd';
    const int modifiers = max_int(numbers->at[1][0], 1) - 1;
    const int change = numbers->at[1][1];

    Event event =
        special_key((char)(is_rxvt_shifted_arrow ? final - 'a' + 'A' : final), numbers->at[0][0]);
    if (event.kind == EVENT_NONE && final == 'u')
        event = kitty_character(numbers);
    event.shift = is_rxvt_shifted_arrow || modifiers & MODIFIER_SHIFT;
    event.control = modifiers & MODIFIER_CONTROL;
    if (change == 3)
        event.phase = KEY_PHASE_UP;
    else if (key_up)
        event.phase = change == 2 ? KEY_PHASE_REPEAT : KEY_PHASE_DOWN;
    return event;
}

static Event private_reply(Decoder *decoder, char final, const Numbers *numbers)
{
    if (final == 'c')
        return reply(EVENT_ATTRIBUTES, true);
    if (final == 'u') {
        decoder->key_up = numbers->at[0][0] & KITTY_REPORTS_RELEASES;
        return reply(EVENT_KEY_UP_SUPPORT, decoder->key_up);
    }
    if (final == 'y' && numbers->at[0][0] == SGR_MOUSE_MODE)
        return reply(EVENT_MOUSE_SUPPORT, numbers->at[1][0] == 1 || numbers->at[1][0] == 3);
    return NO_EVENT;
}

static Event control_sequence(Decoder *decoder, Span text)
{
    const char first = text.start[1];
    const char final = text.start[text.length - 1];
    const Numbers numbers = read_numbers(text);
    const int number = numbers.at[0][0];

    if (first == 'M')
        return legacy_mouse_event((const unsigned char *)text.start + 2);
    if (first == '<')
        return mouse_event(number, numbers.at[1][0], numbers.at[2][0], final == 'm');
    if (first == '?')
        return private_reply(decoder, final, &numbers);
    if (first == '>' && final == 'c')
        return (Event){.kind = EVENT_IDENTITY,
                       .value = TERMINAL_IDENTITY(number, numbers.at[1][0])};
    if (first == 'O')
        return (Event){.kind = EVENT_FOCUS_LOST};
    if (final == 'n' || (final == 'R' && decoder->expects_cursor))
        return reply(EVENT_STATUS, true);
    if (final == '~' && (number == PASTE_BEGINS || number == PASTE_ENDS))
        decoder->pasting = number == PASTE_BEGINS;
    /* The Linux console's F1 to F5. */
    if (first == '[' && final >= 'A' && final <= 'E')
        return key_event(KEYCODE_F1 + final - 'A');
    if (first == '[' || first == '>' || final == 'M')
        return NO_EVENT;
    return key_sequence(final, &numbers, decoder->key_up);
}

/* "]11;rgb:ffff/ffff/dddd". The first digit of each part is enough to tell light from dark. */
static Event background_reply(Span text)
{
    char string[sizeof((Decoder *)0)->held];
    uint64_t level[3];

    snprintf(string, sizeof string, "%.*s", (int)text.length, text.start);
    const char *part = strncmp(string, "]11;rgb", 7) == 0 ? strchr(string, ':') : NULL;
    for (size_t i = 0; i < COUNT_OF(level); i++) {
        if (!part || !span_to_unsigned((Span){part + 1, 1}, 16, &level[i]))
            return NO_EVENT;
        part = strchr(part + 1, '/');
    }
    return reply(EVENT_LIGHT_BACKGROUND, 3 * level[0] + 6 * level[1] + level[2] >= 80);
}

static Event color_reply(Span text)
{
    static const char LAST_COLOR[] = "]4;255;rgb";
    const size_t length = strlen(LAST_COLOR);

    if (text.length > length && memcmp(text.start, LAST_COLOR, length) == 0)
        return reply(EVENT_FULL_COLORS, true);
    return background_reply(text);
}

/* In application mode the number pad's digits are the letters from p on. */
static Event application_key(char final)
{
    if (final >= 'p' && final <= 'y')
        return key_event('0' + final - 'p');
    return key_sequence(final, &(Numbers){0}, false);
}

Event sequence_meaning(Decoder *decoder, Span text)
{
    switch (text.start[0]) {
    case '[':
        return control_sequence(decoder, text);
    case 'O':
        return application_key(text.start[text.length - 1]);
    case ']':
        return color_reply(text);
    default:
        /* Alt with a key, or a key typed just after Esc. */
        return (unsigned char)text.start[0] < 0x80 ? sequence_typed(text.start[0]) : NO_EVENT;
    }
}

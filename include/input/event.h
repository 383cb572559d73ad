/* One thing that happened at the terminal: a key, the mouse, a reply or a signal. */
#ifndef INPUT_EVENT_H
#define INPUT_EVENT_H

#include "input/keys.h"

typedef enum {
    EVENT_NONE,
    EVENT_KEY,
    EVENT_POINT, /* the mouse moved */
    EVENT_CLICK,
    EVENT_UNCLICK, /* of the left button, like the click */
    EVENT_RIGHT_CLICK,
    EVENT_WHEEL, /* `value` is -1 for up or 1 */
    EVENT_FOCUS_LOST,

    /* Replies to queries. */
    EVENT_STATUS,
    EVENT_ATTRIBUTES,
    EVENT_FULL_COLORS,    /* the terminal has a colour 255 */
    EVENT_IDENTITY,       /* `value` is a TERMINAL_IDENTITY */
    EVENT_KEY_UP_SUPPORT, /* `value` is 0 or 1, here and below */
    EVENT_MOUSE_SUPPORT,
    EVENT_LIGHT_BACKGROUND,

    /* From signals and control keys. */
    EVENT_RESIZE,
    EVENT_SUSPEND,
    EVENT_CONTINUED,
    EVENT_QUIT,
} EventKind;

/* The first two numbers of the secondary device attributes, as one. */
#define TERMINAL_IDENTITY(type, version) ((type) % 1000 * 1000000 + (version) % 1000000)

typedef enum {
    KEY_PHASE_TYPED, /* a press or a repeat, and no release will come */
    KEY_PHASE_DOWN,
    KEY_PHASE_REPEAT,
    KEY_PHASE_UP,
} KeyPhase;

typedef struct {
    EventKind kind;
    int key;       /* what it types, in lower case. Scenes get the form of it that is bound. */
    int position;  /* the US key in its place, if that may stand in for it; or KEYCODE_NONE */
    int code;      /* the same in a press and its release, whatever the modifiers do */
    int character; /* as typed, for text */
    KeyPhase phase;
    bool shift, control;
    int x, y; /* the mouse's cell, from 0 */
    int value;
} Event;

static inline bool event_is_mouse(const Event *event)
{
    return event->kind >= EVENT_POINT && event->kind <= EVENT_WHEEL;
}

/* The key as the screen would name it: a letter of another script goes by its position, and so does
 * a digit's key on a French keyboard. */
static inline int event_named_key(const Event *event)
{
    const bool is_digit = event->position >= '0' && event->position <= '9';

    if (event->position != KEYCODE_NONE && (event->character > '~' || is_digit))
        return event->position;
    return key_lowered(event->character);
}

/* A key going down. A repeat counts only where the terminal cannot tell it from a press. */
static inline bool event_is_press(const Event *event)
{
    return event->kind == EVENT_KEY &&
           (event->phase == KEY_PHASE_TYPED || event->phase == KEY_PHASE_DOWN);
}

#endif

/* Turns what a terminal sends into events, a byte at a time. curses' own decoding blocks on a lone
 * Esc and on clicks, and knows nothing of key-up. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "input/keys.h"
#include "os/clock.h"

typedef enum {
    EVENT_NONE,
    EVENT_KEY,
    EVENT_POINT, /* the mouse moved */
    EVENT_CLICK,
    EVENT_UNCLICK,
    EVENT_WHEEL, /* `value` is -1 for up or 1 */
    EVENT_FOCUS_LOST,

    /* Replies to queries. */
    EVENT_STATUS,
    EVENT_ATTRIBUTES,
    EVENT_KEY_UP_SUPPORT, /* `value` is 0 or 1, here and below */
    EVENT_MOUSE_SUPPORT,
    EVENT_LIGHT_BACKGROUND,

    /* From signals and control keys, by way of tty.h. */
    EVENT_RESIZE,
    EVENT_SUSPEND,
    EVENT_CONTINUED,
    EVENT_QUIT,
} EventKind;

typedef enum {
    KEY_PHASE_TYPED, /* a press or a repeat, and no release will come */
    KEY_PHASE_DOWN,
    KEY_PHASE_REPEAT,
    KEY_PHASE_UP,
} KeyPhase;

typedef struct {
    EventKind kind;
    int key;       /* its one meaning in play: WASD goes by position where that is known */
    int code;      /* the same in a press and its release, whatever the modifiers do */
    int character; /* as typed, for text */
    KeyPhase phase;
    bool shift, control;
    int x, y; /* the mouse's cell, from 0 */
    int value;
} Event;

/* A zeroed Decoder is ready to use. */
typedef struct {
    unsigned char held[64]; /* the unfinished sequence */
    size_t length;
    bool pasting;
    bool key_up; /* the terminal has said that it reports releases */
} Decoder;

Event decoder_feed(Decoder *decoder, unsigned char byte);

/* How long to wait for the rest of an unfinished sequence or paste, or NEVER if there is none. */
Time decoder_timeout(const Decoder *decoder);

/* Call after that timeout. A lone Esc becomes the Esc key, and anything else is dropped. */
Event decoder_flush(Decoder *decoder);

#endif

/* The terminal's input modes. If the line drops, the terminal keeps those that were on, and some
 * make a shell unusable. So those are on only while a scene needs them. */
#ifndef TERM_MODES_H
#define TERM_MODES_H

#include "input/event.h"
#include "input/needs.h"
#include "os/clock.h"

/* The kitty keyboard protocol. Its flags belong to the screen that they were pushed on, so they go
 * on after curses has entered its screen and off before it leaves. The reply to each query tells
 * the decoder from which byte on releases will come. */
#define MODES_KEY_UP_ON "\033[>15u\033[?u"
#define MODES_KEY_UP_OFF "\033[<u\033[?u"

/* Mouse buttons in SGR form and bracketed paste, which stay on, and a trial of key-up. A terminal
 * ignores the modes that it lacks. */
#define MODES_AT_START "\033[?1000h\033[?1006h\033[?2004h" MODES_KEY_UP_ON MODES_KEY_UP_OFF

#define MODES_ALL_OFF "\033[?2004l\033[?1004l\033[?1006l\033[?1003l\033[?1002l\033[?1000l\033[<u"

/* Ends an escape sequence, in case a frame was cut off in the middle of one. */
#define CANCEL_SEQUENCE "\030"

/* A zeroed Modes is the state after MODES_AT_START. */
typedef struct {
    bool key_up, focus, motion;
    int held_code;   /* of the key that was pressed last */
    Time held_until; /* it counts as down till then */
} Modes;

typedef struct {
    char sequence[64]; /* to send; empty if nothing changes */
    Time retry_at;     /* when a change that was put off is due, or NEVER */
} ModeChange;

/* Follows which key is down. */
void modes_see(Modes *modes, const Event *event, Time now);

/* Key-up stays on while a key is down, or its repeats would arrive as new presses. */
ModeChange modes_change(Modes *modes, InputNeeds needs, bool has_key_up, Time now);

#endif

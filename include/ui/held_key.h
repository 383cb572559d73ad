/* Tells a held key's repeats from new presses, on a terminal where they are the same bytes.
 *
 * A held key comes once, again after the repeat delay, and then in a quick stream. So when a key
 * comes again after about one delay, only the next moment tells which it was. */
#ifndef UI_HELD_KEY_H
#define UI_HELD_KEY_H

#include "input/event.h"
#include "os/clock.h"

typedef enum {
    ARRIVAL_PRESS,
    ARRIVAL_UNSURE, /* a press, unless the key comes again within HELD_KEY_WAIT */
    ARRIVAL_REPEAT,
} Arrival;

/* A little more than the slowest usual interval between repeats: 83 ms, on macOS. */
#define HELD_KEY_WAIT (115 * MILLISECOND)

/* The key that came last, since only that one repeats. All zeros is a valid start. */
typedef struct {
    int code;
    Arrival arrival;
    Time time;
    bool is_old;   /* it was pressed before the top scene opened */
    Event waiting; /* an unsure press that is kept back, or EVENT_NONE */
} HeldKey;

/* Takes every key event. A release counts as ARRIVAL_PRESS. A repeat drops the waiting press. */
Arrival held_key_see(HeldKey *held, const Event *event, Time now);

/* When the waiting press has proved to be one, or NEVER. */
Time held_key_due_at(const HeldKey *held);

/* Removes the waiting press, and returns it. */
Event held_key_take(HeldKey *held);

#endif

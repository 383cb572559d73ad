#include "ui/held_key.h"

/* Systems offer repeat delays from 200 ms to a second, and a network adds its jitter. */
static const Time SHORTEST_DELAY = 150 * MILLISECOND;
static const Time LONGEST_DELAY = 1100 * MILLISECOND;

/* A stream of repeats survives a gap this long. */
static const Time LONGEST_GAP = 200 * MILLISECOND;

static Arrival classify(const HeldKey *held, const Event *event, Time gap)
{
    if (event->phase == KEY_PHASE_REPEAT)
        return ARRIVAL_REPEAT;
    if (event->code != held->code)
        return ARRIVAL_PRESS;
    if (held->waiting.kind == EVENT_KEY ||
        (held->arrival == ARRIVAL_UNSURE && gap < HELD_KEY_WAIT) ||
        (held->arrival == ARRIVAL_REPEAT && gap < LONGEST_GAP))
        return ARRIVAL_REPEAT;
    return gap >= SHORTEST_DELAY && gap <= LONGEST_DELAY ? ARRIVAL_UNSURE : ARRIVAL_PRESS;
}

Arrival held_key_see(HeldKey *held, const Event *event, Time now)
{
    if (event->phase == KEY_PHASE_UP) {
        if (event->code == held->code)
            held->code = KEYCODE_NONE;
        return ARRIVAL_PRESS;
    }
    held->arrival = classify(held, event, now - held->time);
    held->code = event->code;
    held->time = now;
    if (held->arrival == ARRIVAL_REPEAT)
        held_key_take(held);
    else if (held->arrival == ARRIVAL_PRESS)
        held->is_old = false;
    return held->arrival;
}

Time held_key_due_at(const HeldKey *held)
{
    return held->waiting.kind == EVENT_KEY ? held->time + HELD_KEY_WAIT : NEVER;
}

Event held_key_take(HeldKey *held)
{
    const Event event = held->waiting;

    held->waiting = (Event){.kind = EVENT_NONE};
    return event;
}

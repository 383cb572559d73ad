/* Decides how many frames a busy machine can afford.
 *
 * A process that wakes late has waited for a processor, and a key would wait as long. Each process
 * decides alone, and all see the same delays. */
#ifndef TERM_OVERLOAD_H
#define TERM_OVERLOAD_H

#include <stdbool.h>

#include "os/clock.h"

/* All zeros is a machine that keeps up. */
typedef struct {
    int step;     /* down from the full rate */
    int relapses; /* how often frames were shed again after a step up */
    bool has_stepped_up;
    Time calm_since;
    int swamped_wakes; /* in a row */

    /* The wake-ups since the last decision. */
    int count;
    Time first_at, total_delay, longest_delay;

    Time earlier_longest_delay; /* of those before the last decision */
} Overload;

/* Records a timer that fired `delay` late. `wanted` is the frame rate without any overload. */
void overload_see_wake(Overload *overload, Time delay, int wanted, Time now);

int overload_frame_rate(const Overload *overload, int wanted);

/* Whether even 10 frames a second are too many, so that they should leave out their decoration. */
bool overload_wants_sparse(const Overload *overload);

/* The longest that a query and its answer may now wait for processors. */
Time overload_answer_delay(const Overload *overload);

/* How much longer than usual to wait for an answer before the game pauses. */
Time overload_stall_allowance(const Overload *overload, int wanted);

#endif

#include "term/overload.h"

#include "base/basics.h"

/* Down to 10, each is a whole number of ticks to a frame, so that motion stays even. The sparse
 * step keeps that rate, and makes each frame cheaper. */
static const int RATES[] = {60, 30, 20, 15, 10, 10, 9, 8, 7, 6, 5, 4};
enum { SPARSE_STEP = 5, LAST_STEP = COUNT_OF(RATES) - 1 };

static const Time DECISION_PERIOD = 500 * MILLISECOND;
enum { FEWEST_WAKES = 10 };

/* Mean delays. Between the two the rate stays as it is. */
static const Time BUSY_DELAY = 5 * MILLISECOND;
static const Time CALM_DELAY = 2 * MILLISECOND;

/* The same from the sparse step on, where a short queue is better than fewer frames. A long one
 * starves the kernel's workers for the ptys, so that hardly a frame arrives. */
static const Time FULL_DELAY = 15 * MILLISECOND;
static const Time SPARE_DELAY = 10 * MILLISECOND;

/* One hiccup, however long, must not count as an overload. */
static const Time LONGEST_COUNTED = 18 * MILLISECOND;

/* This many such delays in a row leave no time for going down by steps. */
static const Time SWAMPED_DELAY = 40 * MILLISECOND;
enum { SWAMPED_WAKES = 2 };

/* Each relapse doubles the wait, so a host at its limit settles on one rate. */
static const Time FIRST_WAIT = 10 * SECOND;
enum { MAX_DOUBLINGS = 5 };

/* The query and its answer each wait for the pty's kernel worker and for sshd, and then we wait. */
enum { WAITS_IN_AN_ANSWER = 5 };
static const Time LONGEST_STALL_ALLOWANCE = 2 * SECOND;

int overload_frame_rate(const Overload *overload, int wanted)
{
    return min_int(wanted, RATES[overload->step]);
}

bool overload_wants_sparse(const Overload *overload)
{
    return overload->step >= SPARSE_STEP;
}

Time overload_answer_delay(const Overload *overload)
{
    return WAITS_IN_AN_ANSWER * later(overload->longest_delay, overload->earlier_longest_delay);
}

/* One long wait may be the first sign of an overload, and it comes before any frame is shed. */
Time overload_stall_allowance(const Overload *overload, int wanted)
{
    if (overload_frame_rate(overload, wanted) < wanted)
        return LONGEST_STALL_ALLOWANCE;
    return earlier(overload_answer_delay(overload), LONGEST_STALL_ALLOWANCE);
}

/* Or to the sparse step, if none is that low. */
static void step_below(Overload *overload, int rate)
{
    while (overload->step < SPARSE_STEP && RATES[overload->step] >= rate)
        overload->step++;
    overload->relapses = min_int(overload->relapses + overload->has_stepped_up, MAX_DOUBLINGS);
    overload->has_stepped_up = false;
}

static void step_up_after_calm(Overload *overload, Time now)
{
    if (now - overload->calm_since < FIRST_WAIT << overload->relapses)
        return;
    overload->calm_since = now;
    overload->has_stepped_up = overload->step > 0;
    if (overload->step > 0)
        overload->step--;
    else
        overload->relapses = 0;
}

void overload_see_wake(Overload *overload, Time delay, int wanted, Time now)
{
    overload->swamped_wakes = delay > SWAMPED_DELAY ? overload->swamped_wakes + 1 : 0;
    if (overload->swamped_wakes >= SWAMPED_WAKES) {
        step_below(overload, 0);
        overload->calm_since = now;
    }
    if (overload->count++ == 0)
        overload->first_at = now;
    overload->total_delay += earlier(delay, LONGEST_COUNTED);
    overload->longest_delay = later(overload->longest_delay, delay);
    if (overload->count < FEWEST_WAKES || now - overload->first_at < DECISION_PERIOD)
        return;

    const Time mean = overload->total_delay / overload->count;
    overload->earlier_longest_delay = overload->longest_delay;
    overload->total_delay = overload->longest_delay = overload->count = 0;
    if (mean > FULL_DELAY && overload->step >= SPARSE_STEP)
        overload->step = min_int(overload->step + 1, LAST_STEP);
    else if (mean < SPARE_DELAY && overload->step > SPARSE_STEP)
        overload->step--;
    else if (mean > BUSY_DELAY)
        step_below(overload, overload_frame_rate(overload, wanted));
    if (mean > CALM_DELAY)
        overload->calm_since = now;
    step_up_after_calm(overload, now);
}

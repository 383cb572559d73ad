#include "input/momentum.h"

/* All in ticks. */
enum {
    LONGEST_FLIGHT = 180,   /* the run ends even if the player never lands */
    RUN_AFTER_LANDING = 80, /* if the key was known to be held */
    TIME_TO_RESUME = 45,    /* after that, a press or a jump goes on at full speed */
};

void momentum_jump(Momentum *momentum)
{
    momentum->landed = false;
    momentum->ticks_left = LONGEST_FLIGHT;
}

void momentum_observe(Momentum *momentum, Footing footing)
{
    if (footing == FOOTING_AIR)
        return;
    if (footing == FOOTING_FIXED || !momentum->confirmed) {
        *momentum = NO_MOMENTUM;
    } else if (!momentum->landed) {
        momentum->landed = true;
        momentum->ticks_left = RUN_AFTER_LANDING;
    }
}

void momentum_tick(Momentum *momentum)
{
    if (--momentum->ticks_left <= -TIME_TO_RESUME)
        *momentum = NO_MOMENTUM;
}

bool momentum_is_running(const Momentum *momentum)
{
    return momentum->direction != 0 && momentum->ticks_left > 0;
}

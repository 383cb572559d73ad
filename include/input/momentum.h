/* A run that goes on because the jump key has stopped its key's repeats. It is a guess, so it ends
 * by itself. docs/TERMINALS.md has its state diagram. */
#ifndef INPUT_MOMENTUM_H
#define INPUT_MOMENTUM_H

#include "input/input.h"

/* All zeros is none. */
typedef struct {
    int8_t direction;
    bool confirmed; /* the key was known to be held, so the run outlasts the jump */
    bool landed;
    int16_t ticks_left; /* at 0 the run is over; below 0 it can still be taken up again */
} Momentum;

#define NO_MOMENTUM ((Momentum){0})

void momentum_jump(Momentum *momentum);

/* Call after each tick, with what the player is on by then. */
void momentum_observe(Momentum *momentum, Footing footing);

void momentum_tick(Momentum *momentum);

bool momentum_is_running(const Momentum *momentum);

#endif

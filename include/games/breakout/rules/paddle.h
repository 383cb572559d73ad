/* The paddle. */
#ifndef GAMES_BREAKOUT_RULES_PADDLE_H
#define GAMES_BREAKOUT_RULES_PADDLE_H

#include "games/breakout/rules/state.h"
#include "world/bounce.h"

/* Gives it the length that it starts with. */
void breakout_paddle_reset_length(BreakoutState *state, const BreakoutLevel *level);
void breakout_paddle_resize(Paddle *paddle, int steps);
void breakout_paddle_move(BreakoutState *state, Input input);

/* Nothing touches a paddle that has vanished. */
bool breakout_paddle_is_solid(const BreakoutState *state);
bool breakout_paddle_touches(const BreakoutState *state, Box box);

/* Its way through this tick. */
MovingBox breakout_paddle_sweep(const Paddle *paddle);

static inline float breakout_paddle_x(const Paddle *paddle)
{
    return (float)paddle->column + 0.5f;
}

#endif

/* The paddle: its movement, its length and its shape for collisions. */
#ifndef GAMES_BREAKOUT_RULES_PADDLE_H
#define GAMES_BREAKOUT_RULES_PADDLE_H

#include "games/breakout/rules/state.h"
#include "world/bounce.h"

void breakout_paddle_move(BreakoutState *state, Input input);

/* Sets the length that the level and the difficulty start with. */
void breakout_paddle_reset_length(BreakoutState *state, const BreakoutLevel *level);

/* Changes the length by `steps` times PADDLE_LENGTH_STEP, within the limits. */
void breakout_paddle_resize(Paddle *paddle, int steps);

/* The column nearest to `column` at which the whole paddle is inside the field. */
int breakout_paddle_clamp(const Paddle *paddle, int column);

/* The heading of a ball that leaves `offset` columns from the middle. It is never straight up,
 * because such a ball would come straight back. */
Vec2 breakout_paddle_aim(const Paddle *paddle, float offset);

/* False while the ghost bonus has made the paddle vanish. Nothing touches it then. */
bool breakout_paddle_is_solid(const BreakoutState *state);
bool breakout_paddle_touches(const BreakoutState *state, Box box);

/* The paddle's box and its movement during this tick. */
MovingBox breakout_paddle_sweep(const Paddle *paddle);

/* The centre of the middle cell. */
static inline float breakout_paddle_x(const Paddle *paddle)
{
    return (float)paddle->column + 0.5f;
}

static inline float breakout_paddle_half_length(const Paddle *paddle)
{
    return (float)paddle->length / 2;
}

/* A ball that is caught nearer than this to the middle becomes a bomb. */
static inline float breakout_sweet_spot(const BreakoutState *state)
{
    const int taken = breakout_taken(state, BREAKOUT_UP_SWEET_SPOT);
    return taken > 0 ? 0.5f + SWEET_SPOT_COLUMNS * (float)taken : 0;
}

/* The distance from the middle cell to an end cell. */
static inline float breakout_paddle_end_offset(const Paddle *paddle)
{
    return (float)(paddle->length - 1) / 2;
}

#endif

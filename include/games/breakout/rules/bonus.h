/* What falls from bricks, and what catching it does. */
#ifndef GAMES_BREAKOUT_RULES_BONUS_H
#define GAMES_BREAKOUT_RULES_BONUS_H

#include "games/breakout/rules/state.h"

void breakout_drops_spawn(BreakoutState *state, Bonus bonus, Vec2 position);

/* Lets go of what a broken brick held, if anything. */
void breakout_drops_from_brick(BreakoutState *state, const BreakoutLevel *level, Bonus held,
                               Vec2 position);

void breakout_bonus_apply(BreakoutState *state, const BreakoutLevel *level, Bonus bonus);

/* Moves the drops, and runs the timers down. */
void breakout_bonus_tick(BreakoutState *state, const BreakoutLevel *level);

/* Gives the player the good drops in the air, and destroys the rest. */
void breakout_bonus_collect_drops(BreakoutState *state, const BreakoutLevel *level);

void breakout_bonus_end_all(BreakoutState *state);

#endif

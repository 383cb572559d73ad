/* Drops: the bonuses that fall from bricks until the paddle catches or misses them. */
#ifndef GAMES_BREAKOUT_RULES_DROPS_H
#define GAMES_BREAKOUT_RULES_DROPS_H

#include "games/breakout/rules/state.h"

/* Does nothing for BONUS_NONE. */
void breakout_drops_spawn(BreakoutState *state, Bonus bonus, Vec2 position);

/* Drops the bonus that a broken brick held. A brick that held none may drop one by chance. */
void breakout_drops_from_brick(BreakoutState *state, const BreakoutLevel *level, Bonus held,
                               Vec2 position);

/* Moves the drops, and applies those that the paddle catches. */
void breakout_drops_tick(BreakoutState *state, const BreakoutLevel *level);

#endif

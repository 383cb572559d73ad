/* What falls from bricks, and what catching it does. */
#ifndef GAMES_BREAKOUT_RULES_BONUS_H
#define GAMES_BREAKOUT_RULES_BONUS_H

#include "games/breakout/rules/state.h"

void breakout_bonus_drop(Breakout *game, Bonus bonus, Vec2 position);

/* Lets go of what a broken brick held, if anything. */
void breakout_bonus_release(Breakout *game, const Layout *layout, Bonus held, Vec2 position);

void breakout_bonus_apply(Breakout *game, const Layout *layout, Bonus bonus);

/* Moves the drops, and runs the timers down. */
void breakout_bonus_tick(Breakout *game, const Layout *layout);

/* Gives the player the good drops in the air, and destroys the rest. */
void breakout_bonus_collect(Breakout *game, const Layout *layout);

void breakout_bonus_end_all(Breakout *game);

#endif

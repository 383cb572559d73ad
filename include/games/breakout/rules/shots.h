/* The paddle's gun, and the cannons that fire back. */
#ifndef GAMES_BREAKOUT_RULES_SHOTS_H
#define GAMES_BREAKOUT_RULES_SHOTS_H

#include "games/breakout/rules/state.h"

/* Empties the air and gives the cannons a full reload. */
void breakout_shots_clear(Breakout *game, const Layout *layout);

/* Returns whether a bolt has destroyed the paddle. */
bool breakout_shots_tick(Breakout *game, const Layout *layout);

#endif

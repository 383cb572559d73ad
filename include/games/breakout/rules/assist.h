/* What the game does for a player who is getting nowhere. */
#ifndef GAMES_BREAKOUT_RULES_ASSIST_H
#define GAMES_BREAKOUT_RULES_ASSIST_H

#include "games/breakout/rules/state.h"

bool breakout_help_may_leave(const Breakout *game, const Layout *layout);
void breakout_help_tick(Breakout *game, const Layout *layout);

#endif

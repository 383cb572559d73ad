/* Points, the combo, and the line of text that announces things. */
#ifndef GAMES_BREAKOUT_RULES_SCORE_H
#define GAMES_BREAKOUT_RULES_SCORE_H

#include "games/breakout/rules/state.h"

int breakout_score_multiplier(const Breakout *game, const Layout *layout);
void breakout_score_brick(Breakout *game, const Layout *layout, const BrickKind *kind);

/* The award for a wall that was cleared to the last brick. */
void breakout_score_wall(Breakout *game, const Layout *layout);

void breakout_announce(Breakout *game, const char *text, Ink ink);

#endif

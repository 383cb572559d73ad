/* What the HUD and the cards say about a wall. */
#ifndef GAMES_BREAKOUT_DRAW_REPORT_H
#define GAMES_BREAKOUT_DRAW_REPORT_H

#include "games/breakout/rules/state.h"

void breakout_report(const BreakoutState *state, const BreakoutLevel *level, Report *report);
void breakout_legend(const BreakoutLevel *level, Legend *legend);

#endif

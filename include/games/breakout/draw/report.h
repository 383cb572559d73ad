/* What the HUD and the cards say about a wall. */
#ifndef GAMES_BREAKOUT_DRAW_REPORT_H
#define GAMES_BREAKOUT_DRAW_REPORT_H

#include "games/breakout/rules/state.h"

void breakout_panel_report(const Breakout *game, const Layout *layout, Report *report);
void breakout_panel_legend(const Layout *layout, Legend *legend);

#endif

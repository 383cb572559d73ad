/* What the player sees: the field (draw.c), and the rows of the HUD and the cards (report.c). */
#ifndef GAMES_BREAKOUT_DRAW_DRAW_H
#define GAMES_BREAKOUT_DRAW_DRAW_H

#include "games/breakout/rules/state.h"
#include "render/report.h"

void breakout_draw(const BreakoutState *state, const BreakoutLevel *level, Canvas *canvas);
void breakout_report(const BreakoutState *state, const BreakoutLevel *level, Report *report);
void breakout_legend(const BreakoutLevel *level, Legend *legend);

#endif

/* The words for the HUD, the results card and the legend. */
#ifndef GAMES_PLATFORMER_DRAW_REPORT_H
#define GAMES_PLATFORMER_DRAW_REPORT_H

#include "engine/game.h"

void platformer_report(const void *state, const Level *level, Report *report);
void platformer_legend(const Level *level, Legend *legend);

#endif

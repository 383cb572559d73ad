/* The boss's bar and the banners on the field; the figures and the legend beside it. */
#ifndef GAMES_SHOOTER_DRAW_HUD_H
#define GAMES_SHOOTER_DRAW_HUD_H

#include "games/shooter/rules/state.h"

void shooter_hud_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas);
void shooter_report(const void *data, const Level *level, Report *report);
void shooter_legend(const Level *level, Legend *legend);

#endif

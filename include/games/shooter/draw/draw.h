/* Everything that the player sees of the shooter. */
#ifndef GAMES_SHOOTER_DRAW_DRAW_H
#define GAMES_SHOOTER_DRAW_DRAW_H

#include "games/shooter/rules/state.h"
#include "render/report.h"

/* See Game in engine/game.h. `data` is a ShooterState. */
void shooter_draw(const void *data, const Level *level, Canvas *canvas);
void shooter_report(const void *data, const Level *level, Report *report);
void shooter_legend(const Level *level, Legend *legend);

/* Two of the layers that shooter_draw() paints. */
void shooter_effects_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas);
void shooter_hud_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas);

#endif

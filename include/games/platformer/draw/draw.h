/* All that the platformer shows: the picture, the rows of the HUD and the results card, and the
 * legend. */
#ifndef GAMES_PLATFORMER_DRAW_DRAW_H
#define GAMES_PLATFORMER_DRAW_DRAW_H

#include "games/platformer/rules/state.h"
#include "render/report.h"

void platformer_draw(const PlatformerState *state, const PlatformerLevel *level, Canvas *canvas);
void platformer_draw_ghost(const PlatformerState *state, const PlatformerState *ghost,
                           const PlatformerLevel *level, Canvas *canvas);
void platformer_report(const PlatformerState *state, const PlatformerLevel *level, Report *report);
void platformer_legend(const PlatformerLevel *level, Legend *legend);

#endif

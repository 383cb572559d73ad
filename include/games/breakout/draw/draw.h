/* The picture of the field. */
#ifndef GAMES_BREAKOUT_DRAW_DRAW_H
#define GAMES_BREAKOUT_DRAW_DRAW_H

#include "games/breakout/rules/state.h"

void breakout_draw(const BreakoutState *state, const BreakoutLevel *level, Canvas *canvas);

#endif

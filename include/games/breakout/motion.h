/* Rows of bricks that slide. */
#ifndef GAMES_BREAKOUT_MOTION_H
#define GAMES_BREAKOUT_MOTION_H

#include "games/breakout/state.h"

void breakout_motion_tick(Breakout *game, const Layout *layout);

#endif

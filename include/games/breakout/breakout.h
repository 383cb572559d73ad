/* Breakout: a paddle, a ball and a wall of bricks. */
#ifndef GAMES_BREAKOUT_BREAKOUT_H
#define GAMES_BREAKOUT_BREAKOUT_H

#include "engine/game.h"

extern const Game BREAKOUT;

#endif

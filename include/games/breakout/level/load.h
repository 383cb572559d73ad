/* Our own level format. */
#ifndef GAMES_BREAKOUT_LEVEL_LOAD_H
#define GAMES_BREAKOUT_LEVEL_LOAD_H

#include "games/breakout/level/level.h"

bool breakout_load(BreakoutLevel *level, const Source *source, Error *error);

#endif

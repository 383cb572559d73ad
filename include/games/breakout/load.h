/* Our own level format. */
#ifndef GAMES_BREAKOUT_LOAD_H
#define GAMES_BREAKOUT_LOAD_H

#include "games/breakout/layout.h"

bool breakout_load(Layout *layout, const Source *source, Error *error);

#endif

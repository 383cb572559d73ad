/* The level sets of LBreakout2 and LBreakoutHD. */
#ifndef GAMES_BREAKOUT_LEVEL_LBREAKOUT_H
#define GAMES_BREAKOUT_LEVEL_LBREAKOUT_H

#include "games/breakout/level/level.h"

/* As Game.split. What is left of a set always makes a piece, so that loading it names the error. */
Span breakout_lbreakout_split(Span *rest);

bool breakout_lbreakout_is_set(Span file);
bool breakout_lbreakout_load(BreakoutLevel *level, const Source *source, Error *error);

#endif

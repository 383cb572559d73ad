/* Loads a wall from cellcade's own format (load.c), or from a level set of LBreakout2 or
 * LBreakoutHD (lbreakout.c). */
#ifndef GAMES_BREAKOUT_LEVEL_LOAD_H
#define GAMES_BREAKOUT_LEVEL_LOAD_H

#include "games/breakout/level/level.h"

/* Accepts either format. */
bool breakout_load(BreakoutLevel *level, const Source *source, Error *error);

bool breakout_lbreakout_is_set(Span file);
bool breakout_lbreakout_load(BreakoutLevel *level, const Source *source, Error *error);

/* Implements ForeignFormat.split. A broken end of a set is returned too, so that loading it
 * reports the error. */
Span breakout_lbreakout_split(Span *rest);

/* The keys above a level's first section. */
FieldTable breakout_level_fields(void);

#endif

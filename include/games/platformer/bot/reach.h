/* Where the hero can get, by a model that errs on the hero's side: jumps are a little too long,
 * every door opens and every foe is a step. So what it cannot reach, no player can. */
#ifndef GAMES_PLATFORMER_BOT_REACH_H
#define GAMES_PLATFORMER_BOT_REACH_H

#include "games/platformer/level/level.h"

typedef struct Reach Reach;

/* NULL if memory runs out. */
Reach *platformer_reach_new(const PlatformerLevel *level);
void platformer_reach_free(Reach *reach);

bool platformer_reach_touches(const Reach *reach, TilePos pos);

/* Finds a further place to get into, from which the hero can neither reach the exit nor die. */
bool platformer_reach_next_trap(Reach *reach, TilePos *pos);

#endif

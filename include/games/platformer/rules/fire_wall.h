/* The wall of fire that follows the hero from the left, in levels with the key `blaze`. */
#ifndef GAMES_PLATFORMER_RULES_FIRE_WALL_H
#define GAMES_PLATFORMER_RULES_FIRE_WALL_H

#include "games/platformer/rules/state.h"

/* Puts the wall a little way behind the hero. */
void platformer_fire_wall_reset(PlatformerState *state);

void platformer_fire_wall_tick(PlatformerState *state, const PlatformerLevel *level);

#endif

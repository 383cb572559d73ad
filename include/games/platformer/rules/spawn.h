/* Puts the hero into the level: at the start, after a death, and at the far end of a pipe. */
#ifndef GAMES_PLATFORMER_RULES_SPAWN_H
#define GAMES_PLATFORMER_RULES_SPAWN_H

#include "games/platformer/rules/state.h"

/* `state` arrives zeroed. */
void platformer_start(PlatformerState *state, const PlatformerLevel *level, const Start *start);

/* Both give the hero a brief shield, but an arena's pipes only now and then. */
void platformer_respawn(PlatformerState *state, const PlatformerLevel *level);
void platformer_leave_pipe(PlatformerState *state, const PlatformerLevel *level);

#endif

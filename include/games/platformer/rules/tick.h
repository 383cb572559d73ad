/* Advances the game, and tells the engine the result. */
#ifndef GAMES_PLATFORMER_RULES_TICK_H
#define GAMES_PLATFORMER_RULES_TICK_H

#include "games/platformer/rules/state.h"

void platformer_tick(PlatformerState *state, const PlatformerLevel *level, Input input);

Status platformer_status(const PlatformerState *state);
uint64_t platformer_fingerprint(const PlatformerState *state);

#endif

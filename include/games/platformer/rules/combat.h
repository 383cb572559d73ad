/* How the hero is hurt, and how the hero stomps. */
#ifndef GAMES_PLATFORMER_RULES_COMBAT_H
#define GAMES_PLATFORMER_RULES_COMBAT_H

#include "games/platformer/rules/state.h"

/* Kills even through a shield. Does nothing unless the phase is PLATFORMER_PLAYING. */
void platformer_kill_hero(PlatformerState *state);

/* Kills the hero if `threat` overlaps the hurtbox. A shield from a block breaks instead. */
void platformer_hurt_on_touch(PlatformerState *state, Box threat);

/* If the hero is coming down on `target`, bounces the hero and returns true. */
bool platformer_try_stomp(PlatformerState *state, Box target);

#endif

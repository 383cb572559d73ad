/* A key that is only assumed to be held may have been let go at any moment, or not at all. If the
 * usual reading of it would kill the hero and another would not, the other is taken. */
#ifndef GAMES_PLATFORMER_RULES_FORESIGHT_H
#define GAMES_PLATFORMER_RULES_FORESIGHT_H

#include "games/platformer/rules/state.h"

/* Call before each tick of play. Returns the sideways axis to use in it: that of `input`, full
 * speed in its direction, or rest. A confirmed axis is never changed. */
Axis platformer_read_guess(const PlatformerState *state, const PlatformerLevel *level, Input input,
                           Reading *reading);

#endif

/* A key that is only assumed to be held may have been let go at any moment, or not at all. If the
 * usual reading of the keys would kill the hero and another would not, the other is taken. */
#ifndef GAMES_PLATFORMER_RULES_FORESIGHT_H
#define GAMES_PLATFORMER_RULES_FORESIGHT_H

#include "games/platformer/rules/state.h"
#include "input/keyboard.h"

/* Call before each tick of play, with the `input` that `keyboard` has just given. Returns the input
 * to use. Only its sideways axis and `action_held` may differ, and never for keys with key-up. */
Input platformer_read_guess(const PlatformerState *state, const PlatformerLevel *level,
                            const Keyboard *keyboard, Input input, Reading *reading);

#endif

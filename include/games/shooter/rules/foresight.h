/* Reads a key that is only assumed to be held in a way that the ship survives. */
#ifndef GAMES_SHOOTER_RULES_FORESIGHT_H
#define GAMES_SHOOTER_RULES_FORESIGHT_H

#include "engine/level.h"
#include "input/keyboard.h"

/* Game.read_guess. It never changes a direction, a repeat, a press from rest, a Shift-arrow or a
 * key with key-up. */
Input shooter_read_guess(const void *data, const Level *level, const Keyboard *keyboard,
                         Input input, Reading *reading);

#endif

/* Run and jump to the flag, or stay alive in an arena. */
#ifndef GAMES_PLATFORMER_PLATFORMER_H
#define GAMES_PLATFORMER_PLATFORMER_H

#include "engine/game.h"

extern const Game PLATFORMER;

#endif

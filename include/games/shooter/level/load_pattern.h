/* Reads bullet patterns. */
#ifndef GAMES_SHOOTER_LEVEL_LOAD_PATTERN_H
#define GAMES_SHOOTER_LEVEL_LOAD_PATTERN_H

#include "games/shooter/level/loader.h"

extern const StageSection SHOOTER_PATTERN_SECTION;

#endif

/* Reads bullet patterns. */
#ifndef GAMES_SHOOTER_LOAD_PATTERN_H
#define GAMES_SHOOTER_LOAD_PATTERN_H

#include "games/shooter/loader.h"

extern const Section SHOOTER_PATTERN_SECTION;

#endif

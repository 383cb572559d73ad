/* Reads paths and formations. */
#ifndef GAMES_SHOOTER_LEVEL_LOAD_PATH_H
#define GAMES_SHOOTER_LEVEL_LOAD_PATH_H

#include "games/shooter/level/loader.h"

extern const StageSection SHOOTER_PATH_SECTION, SHOOTER_FORMATION_SECTION;

#endif

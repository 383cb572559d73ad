/* Reads paths and formations. */
#ifndef GAMES_SHOOTER_LOAD_FLIGHT_H
#define GAMES_SHOOTER_LOAD_FLIGHT_H

#include "games/shooter/loader.h"

extern const Section SHOOTER_PATH_SECTION, SHOOTER_FORMATION_SECTION;

#endif

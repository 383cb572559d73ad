/* Reads waves: what is sent, and when. */
#ifndef GAMES_SHOOTER_LEVEL_LOAD_WAVE_H
#define GAMES_SHOOTER_LEVEL_LOAD_WAVE_H

#include "games/shooter/level/loader.h"

extern const StageSection SHOOTER_WAVE_SECTION;

#endif

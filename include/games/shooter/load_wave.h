/* Reads waves: what is sent, and when. */
#ifndef GAMES_SHOOTER_LOAD_WAVE_H
#define GAMES_SHOOTER_LOAD_WAVE_H

#include "games/shooter/loader.h"

extern const Section SHOOTER_WAVE_SECTION;

#endif

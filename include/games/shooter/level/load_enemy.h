/* Reads enemies, bosses and their phases. */
#ifndef GAMES_SHOOTER_LEVEL_LOAD_ENEMY_H
#define GAMES_SHOOTER_LEVEL_LOAD_ENEMY_H

#include "games/shooter/level/loader.h"

extern const StageSection SHOOTER_ENEMY_SECTION, SHOOTER_BOSS_SECTION, SHOOTER_PHASE_SECTION;

#endif

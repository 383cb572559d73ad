/* A vertical shooter whose enemies, patterns and stages are data. */
#ifndef GAMES_SHOOTER_SHOOTER_H
#define GAMES_SHOOTER_SHOOTER_H

#include "engine/game.h"

extern const Game SHOOTER;

#endif

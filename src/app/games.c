#include "app/games.h"

#include "games/breakout/breakout.h"
#include "games/platformer/platformer.h"
#include "games/shooter/shooter.h"

const Game *const GAMES[] = {&SHOOTER, &BREAKOUT, &PLATFORMER, NULL};

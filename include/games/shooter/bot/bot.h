/* A bot that plays a stage by looking ahead through the real rules. */
#ifndef GAMES_SHOOTER_BOT_BOT_H
#define GAMES_SHOOTER_BOT_BOT_H

#include "engine/game.h"

/* See Game.prove. `game` is the shooter, whose rules the bot plays through. */
void shooter_prove(const Game *game, const Level *level, const Start *start, ProgressHook progress,
                   Proof *proof);

#endif

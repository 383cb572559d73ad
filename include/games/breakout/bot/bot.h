/* The bot, as Game.prove. */
#ifndef GAMES_BREAKOUT_BOT_BOT_H
#define GAMES_BREAKOUT_BOT_BOT_H

#include "engine/game.h"

void breakout_bot_prove(const Level *level, const Start *start, ProgressHook progress,
                        Proof *proof);

#endif

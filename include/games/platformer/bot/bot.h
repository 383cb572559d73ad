/* Proves a level: finds a way to the gems and the exit, and then one that a late jump does not
 * spoil. Each jump of the plan is tried again 1 to 7 ticks late, and from each landing a new search
 * must reach the exit without a death. A jump that fails is forbidden, and the plan mended. */
#ifndef GAMES_PLATFORMER_BOT_BOT_H
#define GAMES_PLATFORMER_BOT_BOT_H

#include "engine/game.h"
#include "games/platformer/level/level.h"

/* Proof.detail ends with this if every jump passed. */
#define FORGIVING_JUMPS "any one jump may come anywhere within 8 ticks"

/* `game` is the platformer itself. The bot plays through it, as a player does. */
void platformer_prove(const Game *game, const PlatformerLevel *level, const Start *start,
                      ProgressHook progress, Proof *proof);

#endif

/* Proves a level. The bot finds a plan that reaches the gems and the exit, and then checks that a
 * late jump does not spoil it: each jump is tried again 1 to 7 ticks late, and from each landing
 * the exit must be reachable without a death. A jump that fails is banned, and the plan is
 * repaired. A dash counts as a jump. In a trial, or from the boss on, it skips the gems and that
 * check, and looks for the shortest time. */
#ifndef GAMES_PLATFORMER_BOT_BOT_H
#define GAMES_PLATFORMER_BOT_BOT_H

#include "engine/game.h"
#include "games/platformer/level/level.h"

#define JUMP_WINDOW_TEXT "within 8 ticks"

/* Proof.detail ends with this if every jump passed. */
#define FORGIVING_JUMPS "no jump needs exact timing, only to be " JUMP_WINDOW_TEXT

/* `game` is the platformer itself. The bot plays through it, as a player does. */
void platformer_prove(const Game *game, const PlatformerLevel *level, const Start *start,
                      ProgressHook progress, Proof *proof);

#endif

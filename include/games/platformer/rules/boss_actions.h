/* How a boss moves and attacks in each action of its script. */
#ifndef GAMES_PLATFORMER_RULES_BOSS_ACTIONS_H
#define GAMES_PLATFORMER_RULES_BOSS_ACTIONS_H

#include "games/platformer/rules/boss.h"

/* Past the end of the script, begins its first action. */
void platformer_boss_begin_action(PlatformerState *state, const PlatformerLevel *level, int index);

/* Adds `progress` to the action, moves the boss and makes the attacks that are due. */
void platformer_boss_act(PlatformerState *state, const PlatformerLevel *level, int progress);

/* Where a boss that was just hit is thrown: to the far wall, and to the floor unless it soars. */
Vec2 platformer_boss_retreat(const PlatformerState *state, const PlatformerLevel *level);

/* Whether the floor is marked where the boss will come down or up. If so, `center` is where the
 * boss would stand there. */
bool platformer_boss_landing(const PlatformerState *state, const PlatformerLevel *level,
                             Vec2 *center);

#endif

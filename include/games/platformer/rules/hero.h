/* Running, jumping and climbing. */
#ifndef GAMES_PLATFORMER_RULES_HERO_H
#define GAMES_PLATFORMER_RULES_HERO_H

#include "games/platformer/rules/state.h"

void platformer_hero_tick(PlatformerState *state, const PlatformerLevel *level, Input input);

/* Whether Up (-1) or Down (1) would grab a ladder. If so, `column` is the ladder's tile column. */
bool platformer_ladder_in_reach(const Hero *hero, const PlatformerLevel *level, int direction,
                                int *column);

#endif

/* A boss goes through a script of acts, over and over. It can be stomped only while it rests. */
#ifndef GAMES_PLATFORMER_RULES_BOSS_H
#define GAMES_PLATFORMER_RULES_BOSS_H

#include "games/platformer/level/boss_types.h"
#include "games/platformer/rules/state.h"

/* An act's progress counts in these, so that the tempo can be any percentage. */
enum { BOSS_PROGRESS_PER_TICK = 100 };

BossAction platformer_boss_action(const PlatformerState *state, const PlatformerLevel *level);

/* Whether a rest is about to end. */
bool platformer_boss_rest_is_ending(const PlatformerState *state, const PlatformerLevel *level);

/* Puts it home and asleep. */
void platformer_boss_reset(PlatformerState *state, const PlatformerLevel *level);

void platformer_boss_tick(PlatformerState *state, const PlatformerLevel *level);

#endif

/* A boss goes through a script of acts, over and over. It can be stomped only while it rests. */
#ifndef GAMES_PLATFORMER_RULES_BOSS_H
#define GAMES_PLATFORMER_RULES_BOSS_H

#include "games/platformer/level/boss_types.h"
#include "games/platformer/rules/state.h"

/* An act's progress counts in these, so that the tempo can be any percentage. */
enum { PROGRESS_PER_TICK = 100 };

Act platformer_boss_act(const Scene *scene, const Course *course);

/* Whether a rest is about to end. */
bool platformer_boss_stirs(const Scene *scene, const Course *course);

/* Puts it home and asleep. */
void platformer_boss_reset(Scene *scene, const Course *course);

void platformer_boss_tick(Scene *scene, const Course *course);

#endif

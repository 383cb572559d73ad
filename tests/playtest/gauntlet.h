/* Whole gauntlets played by the ordinary player, who takes upgrades at random. */
#ifndef PLAYTEST_GAUNTLET_H
#define PLAYTEST_GAUNTLET_H

#include "engine/level_set.h"
#include "playtest/player.h"

/* Plays the seeds from `first.seed` on, and prints how far the runs got and what each upgrade did.
 */
void gauntlet_playtest(const LevelSet *set, Start first, int twist, int runs, Setup setup);

#endif

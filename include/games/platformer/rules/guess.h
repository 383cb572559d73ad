/* Where a key that is only assumed to be held may take the hero. Outside a jump it never leads into
 * a pit, a hazard or an enemy. foresight.h judges a jump. */
#ifndef GAMES_PLATFORMER_RULES_GUESS_H
#define GAMES_PLATFORMER_RULES_GUESS_H

#include "games/platformer/rules/terrain.h"

/* `columns` and `rows` are this tick's signed motion. */
bool platformer_may_guess_step(const Hero *hero, const LocalTerrain *nearby, float columns);
bool platformer_may_guess_climb(const Hero *hero, const LocalTerrain *nearby, float rows);

/* Whether the hero would land unharmed by dropping straight down. */
bool platformer_is_over_floor(const Hero *hero, const LocalTerrain *nearby);

#endif

/* The upgrades that fell foes and gather coins. None of them hurts a boss or a crusher. */
#ifndef GAMES_PLATFORMER_RULES_PERK_WEAPONS_H
#define GAMES_PLATFORMER_RULES_PERK_WEAPONS_H

#include "games/platformer/rules/state.h"

/* Call after the hero has moved, and before any foe may hurt it. `before` is the hero as it was. */
void platformer_perks_attack(PlatformerState *state, const PlatformerLevel *level,
                             const Hero *before);

/* For a hero who has stomped a foe. */
void platformer_perks_stomp(PlatformerState *state, const PlatformerLevel *level);

void platformer_perks_count_coin(PlatformerState *state);

/* Where the boomerang is, while Perks.boomerang_ticks is above 0. */
Vec2 platformer_boomerang_center(const PlatformerState *state);

#endif

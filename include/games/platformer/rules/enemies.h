/* Enemies are of two sorts. A patroller follows a fixed route, so its position is a function of
 * time. A chaser reacts to the hero, so it has state. */
#ifndef GAMES_PLATFORMER_RULES_ENEMIES_H
#define GAMES_PLATFORMER_RULES_ENEMIES_H

#include "games/platformer/rules/state.h"

typedef enum { CHASER_PLANT, CHASER_CRUSHER, CHASER_TYPE_COUNT } ChaserType;

/* Lets the patrollers near the hero be stomped or do damage. */
void platformer_patrollers_tick(PlatformerState *state, const PlatformerLevel *level);

ChaserType platformer_chaser_type(const PlatformerLevel *level, int index);
Box platformer_chaser_box(const PlatformerState *state, const PlatformerLevel *level, int index);

/* Puts every chaser back where the map places it. */
void platformer_chasers_reset(PlatformerState *state, const PlatformerLevel *level);

void platformer_chasers_tick(PlatformerState *state, const PlatformerLevel *level);

#endif

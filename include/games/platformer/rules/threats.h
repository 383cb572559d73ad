/* Lists the enemies and projectiles in an area, whatever their sort. */
#ifndef GAMES_PLATFORMER_RULES_THREATS_H
#define GAMES_PLATFORMER_RULES_THREATS_H

#include "games/platformer/rules/state.h"

enum { THREATS_MAX = 48 };

typedef struct {
    Box box;
    int warning_ticks; /* for lightning: until it strikes */
} Threat;

typedef struct {
    int count;
    Threat list[THREATS_MAX];
} Threats;

/* Finds all that overlaps `area` and hurts on touch. A projectile counts from its warning on,
 * and a crusher that has woken takes in the air below it. */
void platformer_find_threats(const PlatformerState *state, const PlatformerLevel *level, Box area,
                             Threats *threats);

#endif

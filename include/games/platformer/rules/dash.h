/* The dash: one press throws the hero sideways, level, for a fixed distance. */
#ifndef GAMES_PLATFORMER_RULES_DASH_H
#define GAMES_PLATFORMER_RULES_DASH_H

#include "games/platformer/rules/terrain.h"

/* Whether a press would start a dash now. */
static inline bool dash_is_ready(const Hero *hero, const PlatformerLevel *level)
{
    return level->has_dash && !hero->dash.spent && hero->dash.rest_ticks == 0 &&
           hero->dash.ticks == 0;
}

/* Starts a dash or goes on with one. Returns true if it has moved the hero for this tick. */
bool platformer_dash_tick(PlatformerState *state, const LocalTerrain *nearby, Input input);

/* A crystal gives a spent dash back, and is gone for a while. Otherwise it stays. */
void platformer_touch_crystals(PlatformerState *state, const PlatformerLevel *level);

#endif

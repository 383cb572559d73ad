/* Rewards: lives, coins, gems and points for time. */
#ifndef GAMES_PLATFORMER_RULES_SCORE_H
#define GAMES_PLATFORMER_RULES_SCORE_H

#include "games/platformer/rules/state.h"

/* Adds points to the score, and shows them above the hero. */
void platformer_earn(PlatformerState *state, int points);

void platformer_gain_life(PlatformerState *state);

static inline int platformer_coins_per_life(const PlatformerLevel *level)
{
    return level->life_coins > 0 ? level->life_coins : COINS_PER_LIFE;
}

/* That many coins also give a life, except in an arena. */
void platformer_gain_coins(PlatformerState *state, const PlatformerLevel *level, int count);

void platformer_gain_gem(PlatformerState *state);

/* Awards the points for the exit and for each second under par. */
void platformer_score_exit(PlatformerState *state, const PlatformerLevel *level);

/* Call this on every tick of play. In an arena it awards points once a second. */
void platformer_score_survival(PlatformerState *state, const PlatformerLevel *level);

#endif

/* Plays the cues of the waves in order. */
#ifndef GAMES_SHOOTER_RULES_WAVES_H
#define GAMES_SHOOTER_RULES_WAVES_H

#include "games/shooter/rules/state.h"

/* An endless level plays one wave, and any other all of them. */
void shooter_waves_start(ShooterState *state, const ShooterStage *stage, const Start *start);

void shooter_waves_tick(ShooterState *state, const ShooterStage *stage);

/* Whether all has been sent, and is destroyed or gone. */
bool shooter_waves_are_over(const ShooterState *state, const ShooterStage *stage);

#endif

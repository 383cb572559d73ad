/* Runs the steps of a stage's waves in order. */
#ifndef GAMES_SHOOTER_RULES_WAVES_H
#define GAMES_SHOOTER_RULES_WAVES_H

#include "games/shooter/rules/state.h"

/* An endless stage plays the one wave that the start's number selects. Others play all waves. */
void shooter_waves_start(ShooterState *state, const ShooterStage *stage, const Start *start);

void shooter_waves_tick(ShooterState *state, const ShooterStage *stage);

/* Whether every step has run and no destructible enemy is left. */
bool shooter_waves_are_over(const ShooterState *state, const ShooterStage *stage);

#endif

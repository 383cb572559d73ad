/* Points for kills and for a cleared stage, and the chain that multiplies the former. */
#ifndef GAMES_SHOOTER_RULES_SCORE_H
#define GAMES_SHOOTER_RULES_SCORE_H

#include "games/shooter/rules/state.h"

/* How many steps `value` has climbed, if the first is `step` long and each is `step` longer. */
int shooter_rising_steps(int value, int step);

/* The factor by which the current chain multiplies the points for a kill. */
int shooter_multiplier(const ShooterState *state);

void shooter_extend_chain(ShooterState *state, const ShooterStage *stage);
void shooter_score_kill(ShooterState *state, const ShooterStage *stage, const ShooterEnemy *enemy);
void shooter_score_stage_clear(ShooterState *state, const ShooterStage *stage);

#endif

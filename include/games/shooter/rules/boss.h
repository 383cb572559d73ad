/* A boss's change from one phase to the next. */
#ifndef GAMES_SHOOTER_RULES_BOSS_H
#define GAMES_SHOOTER_RULES_BOSS_H

#include "games/shooter/rules/state.h"

/* Shows the name of the boss's phase, and holds all enemy fire while the player reads it. */
void shooter_begin_phase_intro(ShooterState *state);

/* The boss must have a next phase. */
void shooter_begin_next_phase(ShooterState *state, const ShooterStage *stage, ShooterEnemy *boss);

#endif

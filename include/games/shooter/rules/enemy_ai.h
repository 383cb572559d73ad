/* What enemies do by themselves in each tick. */
#ifndef GAMES_SHOOTER_RULES_ENEMY_AI_H
#define GAMES_SHOOTER_RULES_ENEMY_AI_H

#include "games/shooter/rules/state.h"

/* Burns their fuses, moves them along their paths, and removes those that have left the field. */
void shooter_enemies_tick(ShooterState *state, const ShooterStage *stage);

/* Fires the volleys that are due, and hurts the ship if it is in a laser. */
void shooter_guns_tick(ShooterState *state, const ShooterStage *stage);

#endif

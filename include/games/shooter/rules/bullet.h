/* The enemies' bullets. */
#ifndef GAMES_SHOOTER_RULES_BULLET_H
#define GAMES_SHOOTER_RULES_BULLET_H

#include "games/shooter/rules/state.h"

/* Does nothing if the pool is full, or the position is off the field or near the ship. A bullet
 * with a place in a figure is given the figure's velocity. */
void shooter_bullet_spawn(ShooterState *state, EnemyBullet bullet);

/* Moves the bullets, and hurts the ship with those that hit it. */
void shooter_bullets_tick(ShooterState *state, const ShooterStage *stage);

#endif

/* Bullet patterns: how one volley turns into bullets, or into launched enemies. */
#ifndef GAMES_SHOOTER_RULES_PATTERN_H
#define GAMES_SHOOTER_RULES_PATTERN_H

#include "games/shooter/rules/gun.h"

/* Fires the volley that is due from one of the enemy's guns. */
void shooter_fire_gun(ShooterState *state, const ShooterStage *stage, ShooterEnemy *enemy,
                      const GunState *gun);

/* Fires one volley of the enemy's death pattern, if it has one. The enemy is passed by value
 * because what it launches may take its slot. */
void shooter_fire_death_pattern(ShooterState *state, const ShooterStage *stage, ShooterEnemy enemy);

#endif

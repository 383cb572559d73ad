/* Damage to enemies, and what follows when their hit points run out. */
#ifndef GAMES_SHOOTER_RULES_DAMAGE_H
#define GAMES_SHOOTER_RULES_DAMAGE_H

#include "games/shooter/rules/state.h"

/* Returns false if the enemy is immune. With its last hit point it drops its power-up, and then
 * either dies or begins its next phase. */
bool shooter_enemy_damage(ShooterState *state, const ShooterStage *stage, ShooterEnemy *enemy,
                          int damage);

/* Damages both the ship and each enemy that it touches. */
void shooter_ship_ram(ShooterState *state, const ShooterStage *stage);

#endif

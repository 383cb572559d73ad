/* Gold: what a cancelled bullet leaves behind, for the ship to catch. */
#ifndef GAMES_SHOOTER_RULES_GOLD_H
#define GAMES_SHOOTER_RULES_GOLD_H

#include "games/shooter/rules/state.h"

/* Removes a bullet, and leaves gold in its place if risk still pays. The last bullet takes its
 * index. */
void shooter_cancel_bullet(ShooterState *state, const ShooterStage *stage, int index);
void shooter_cancel_all_bullets(ShooterState *state, const ShooterStage *stage);
void shooter_cancel_bullets_of(ShooterState *state, const ShooterStage *stage,
                               const ShooterEnemy *enemy);

/* Gold falls, until the ship comes near or flies high. With `homing` it all flies to the ship. */
void shooter_gold_tick(ShooterState *state, const ShooterStage *stage, bool homing);

#endif

/* The upgrades that keep the ship alive. */
#ifndef GAMES_SHOOTER_RULES_DEFENCES_H
#define GAMES_SHOOTER_RULES_DEFENCES_H

#include "games/shooter/rules/state.h"

void shooter_defences_tick(ShooterState *state, const ShooterStage *stage);

/* Returns whether the panic button takes a hit in the ship's place. */
bool shooter_panic(ShooterState *state);

/* How far a bullet moves in this tick, with a time bubble round the ship. */
Vec2 shooter_slowed_step(const ShooterState *state, const EnemyBullet *bullet);

int shooter_blade_count(const ShooterState *state);
Box shooter_blade_cells(const ShooterState *state, int index);
Box shooter_deflector_cells(const ShooterState *state);

#endif

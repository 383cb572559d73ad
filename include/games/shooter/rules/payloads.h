/* The upgrades that a hit or a kill sets off. */
#ifndef GAMES_SHOOTER_RULES_PAYLOADS_H
#define GAMES_SHOOTER_RULES_PAYLOADS_H

#include "games/shooter/rules/state.h"

bool shooter_is_point_blank(const ShooterState *state, Vec2 position);

/* After a shot has harmed an enemy, which may be dead by now. */
void shooter_payloads_on_hit(ShooterState *state, const ShooterStage *stage, const PlayerShot *shot,
                             ShooterEnemy *enemy);

/* While the enemy that was killed still owns its bullets. */
void shooter_payloads_on_kill(ShooterState *state, const ShooterStage *stage,
                              const ShooterEnemy *enemy);

void shooter_burn_enemies(ShooterState *state, const ShooterStage *stage);

int shooter_kills_per_salvage(const ShooterState *state);

#endif

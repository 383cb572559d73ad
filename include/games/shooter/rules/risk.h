/* Rewards for risk, in stages that ask for them: grazing, clean boss phases and lives for score.
 * Guns never run out, so only the first RISK_SECONDS of each wave step or boss phase pay. */
#ifndef GAMES_SHOOTER_RULES_RISK_H
#define GAMES_SHOOTER_RULES_RISK_H

#include "games/shooter/rules/state.h"

void shooter_risk_start(ShooterState *state);

/* Runs the clock, and gives the lives that the score has earned. */
void shooter_risk_tick(ShooterState *state, const ShooterStage *stage);

/* Whether grazes count and bullets can turn into gold. */
bool shooter_risk_pays(const ShooterState *state, const ShooterStage *stage);

/* Pays once for a bullet that is next to the H, unless the ship is invincible. */
void shooter_graze(ShooterState *state, const ShooterStage *stage, EnemyBullet *bullet);

/* What the boss's phase would pay if it ended now: up to the boss's own score, less with each
 * second, and nothing after a hit or a bomb. */
int shooter_phase_bonus(const ShooterState *state, const ShooterStage *stage);
void shooter_pay_phase_bonus(ShooterState *state, const ShooterStage *stage);

#endif

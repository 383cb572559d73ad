/* The ship's bomb. Each type of ship has its own. */
#ifndef GAMES_SHOOTER_RULES_BOMB_H
#define GAMES_SHOOTER_RULES_BOMB_H

#include "games/shooter/rules/state.h"

/* Sets off a bomb and halves the chain. Does nothing without a bomb, while one is still active, or
 * on an empty field. */
void shooter_bomb_detonate(ShooterState *state);

/* Whether an active bomb reaches any of these cells. */
bool shooter_bomb_reaches(const ShooterState *state, Box cells);

/* An active bomb damages the enemies that it reaches with each pulse, and clears the bullets in
 * every tick. */
void shooter_bomb_damage_enemies(ShooterState *state, const ShooterStage *stage);
void shooter_bomb_clear_bullets(ShooterState *state, const ShooterStage *stage);

#endif

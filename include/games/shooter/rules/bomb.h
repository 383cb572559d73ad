/* The ship's bomb. */
#ifndef GAMES_SHOOTER_RULES_BOMB_H
#define GAMES_SHOOTER_RULES_BOMB_H

#include "games/shooter/rules/state.h"

/* Damages every enemy on the field and halves the chain. Does nothing without a bomb, while one is
 * still active, or on an empty field. */
void shooter_bomb_detonate(ShooterState *state, const ShooterStage *stage);

/* Removes all bullets for as long as a bomb is active. */
void shooter_bomb_clear_bullets(ShooterState *state);

#endif

/* Giving up a life, to go back to the stage's start or to its boss. */
#ifndef GAMES_SHOOTER_RULES_CHECKPOINT_H
#define GAMES_SHOOTER_RULES_CHECKPOINT_H

#include "games/shooter/rules/state.h"

/* Call it while the field is empty of enemies that can be destroyed. */
void shooter_checkpoint_save(ShooterState *state, int number);

/* Empties the field and goes back. The player keeps nothing that was won since the checkpoint, and
 * gets back nothing that was spent. On the last life it only ends the game. */
void shooter_give_up(ShooterState *state, const ShooterStage *stage);

#endif

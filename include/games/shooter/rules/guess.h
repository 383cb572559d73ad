/* Where a key that is only assumed to be held may take the ship. */
#ifndef GAMES_SHOOTER_RULES_GUESS_H
#define GAMES_SHOOTER_RULES_GUESS_H

#include "games/shooter/rules/state.h"

/* False if a bullet, an enemy or a laser is at `to`, or will be there soon and sooner than where
 * the ship is. */
bool shooter_may_guess_move(const ShooterState *state, const ShooterStage *stage, Vec2 to);

/* Whether something will soon hit the ship where it is, and no sooner in the next cell. A glide
 * then goes at full speed, as the key would if it were known to be held. */
bool shooter_should_hurry(const ShooterState *state, const ShooterStage *stage, Vec2 next_cell);

#endif

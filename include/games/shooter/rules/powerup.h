/* Power-ups, which level files call packs. */
#ifndef GAMES_SHOOTER_RULES_POWERUP_H
#define GAMES_SHOOTER_RULES_POWERUP_H

#include "games/shooter/rules/state.h"

Box shooter_powerup_cells(const PowerUp *powerup);

/* Does nothing for POWERUP_NONE. */
void shooter_powerup_drop(ShooterState *state, Vec2 position, PowerUpKind kind);

/* Moves them down, or toward the ship if `homing`, and applies those that the ship touches. */
void shooter_powerups_tick(ShooterState *state, const ShooterStage *stage, bool homing);

#endif

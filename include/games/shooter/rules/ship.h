/* The player's ship: its gear, its movement, and what a hit costs. */
#ifndef GAMES_SHOOTER_RULES_SHIP_H
#define GAMES_SHOOTER_RULES_SHIP_H

#include "games/shooter/rules/state.h"

/* Takes over the carry and clamps its values. A new player gets the starting gear instead. */
void shooter_ship_start(ShooterState *state, const ShooterStage *stage, const Start *start);

/* Counts down the ship's timers and moves it. */
void shooter_ship_tick(ShooterState *state, const ShooterStage *stage, Input input);

/* Takes the shield, or else a life. Does nothing while the ship is invincible. */
void shooter_ship_hurt(ShooterState *state);

/* The same, whatever protects the ship. */
void shooter_ship_take_hit(ShooterState *state);

#endif

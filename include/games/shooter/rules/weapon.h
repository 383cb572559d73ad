/* The player's guns and their shots. */
#ifndef GAMES_SHOOTER_RULES_WEAPON_H
#define GAMES_SHOOTER_RULES_WEAPON_H

#include "games/shooter/rules/state.h"

const char *shooter_weapon_name(ShipWeapon weapon);

/* The cells in which a shot is drawn. */
Box shooter_shot_cells(const PlayerShot *shot);

void shooter_weapon_fire(ShooterState *state);
void shooter_shots_tick(ShooterState *state, const ShooterStage *stage);

#endif

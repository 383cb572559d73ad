/* The player's guns and their shots. */
#ifndef GAMES_SHOOTER_RULES_WEAPON_H
#define GAMES_SHOOTER_RULES_WEAPON_H

#include "games/shooter/rules/state.h"

const char *shooter_weapon_name(ShipWeapon weapon);

/* The cells in which a shot is drawn. */
Box shooter_shot_cells(const PlayerShot *shot);

/* A shot of the weapon's lowest power. `degrees` are clockwise from straight up. */
PlayerShot shooter_shot(const ShooterState *state, ShipWeapon weapon, Vec2 from, float degrees);

/* For upgrades. They leave room in the pool for the ship's own gun, and a shot that finds none
 * adds its damage to another. */
void shooter_add_extra_shot(ShooterState *state, PlayerShot shot);
void shooter_fire_gun_copy(ShooterState *state, int power, Vec2 from);

/* The nearest enemy that can be damaged, or NULL. `spared` has a bit for each slot to leave out. */
const ShooterEnemy *shooter_nearest_target(const ShooterState *state, const ShooterStage *stage,
                                           Vec2 position, uint64_t spared);

void shooter_weapon_fire(ShooterState *state);
void shooter_shots_tick(ShooterState *state, const ShooterStage *stage);

#endif

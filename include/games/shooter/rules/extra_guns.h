/* The upgrades that attack by themselves. */
#ifndef GAMES_SHOOTER_RULES_EXTRA_GUNS_H
#define GAMES_SHOOTER_RULES_EXTRA_GUNS_H

#include "games/shooter/rules/state.h"

void shooter_extra_guns_tick(ShooterState *state, const ShooterStage *stage);

/* The echoes and the mirror image fire when the ship's own gun does. */
void shooter_copy_volley(ShooterState *state);

void shooter_launch_missiles(ShooterState *state, int count);

/* There are two wingmen for each time that the upgrade was taken. */
Vec2 shooter_wingman_position(const ShooterState *state, int index);
Vec2 shooter_mirror_position(const ShooterState *state);
Box shooter_glaive_cells(const ShooterState *state);
Box shooter_rail_cells(const ShooterState *state, Vec2 start);

#endif

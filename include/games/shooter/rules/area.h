/* What upgrades do to everything in a part of the field. */
#ifndef GAMES_SHOOTER_RULES_AREA_H
#define GAMES_SHOOTER_RULES_AREA_H

#include "games/shooter/rules/state.h"

/* Both add what the upgrades add to any damage. */
void shooter_damage_cells(ShooterState *state, const ShooterStage *stage, Box cells, int damage);
void shooter_damage_circle(ShooterState *state, const ShooterStage *stage, Circle circle,
                           int damage);

/* Both remove bullets, which turn into gold with Midas, and return how many. */
int shooter_wipe_cells(ShooterState *state, const ShooterStage *stage, Box cells);
int shooter_wipe_circle(ShooterState *state, const ShooterStage *stage, Circle circle);

/* For a blade, in every tick: it wipes bullets at once, and damages enemies now and then. */
void shooter_cut_cells(ShooterState *state, const ShooterStage *stage, Box cells, int damage);

#endif

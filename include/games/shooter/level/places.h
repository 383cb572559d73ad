/* Finds the lines of a stage's text from which the parts of the loaded stage came. */
#ifndef GAMES_SHOOTER_LEVEL_PLACES_H
#define GAMES_SHOOTER_LEVEL_PLACES_H

#include "games/shooter/level/stage.h"

const char *shooter_place_of_step(const Source *source, int step);

/* The line with this key in an EnemyDef's sections, after `skip` others that have it too. Without a
 * key, its heading. NULL if there is no such line, or the enemy is the library's. */
const char *shooter_place_of_enemy(const ShooterStage *stage, const Source *source, int kind,
                                   const char *key, int skip);

#endif

/* Moves enemies along their flight paths, and steers whatever homes in on a target. */
#ifndef GAMES_SHOOTER_RULES_PATH_H
#define GAMES_SHOOTER_RULES_PATH_H

#include "games/shooter/rules/state.h"

void shooter_follow_path(ShooterEnemy *enemy, const FlightPath *path, Vec2 ship);

/* Returns `velocity` turned toward `target`. `speed` is in columns a second, and `agility` is the
 * fraction of it by which the velocity may change. */
Vec2 shooter_steer(Vec2 position, Vec2 velocity, Vec2 target, float speed, float agility);

#endif

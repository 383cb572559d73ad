/* Flying along a path. */
#ifndef GAMES_SHOOTER_RULES_PATH_H
#define GAMES_SHOOTER_RULES_PATH_H

#include "games/shooter/rules/state.h"

void shooter_follow_path(ShooterEnemy *enemy, const FlightPath *path, Vec2 ship);

/* `velocity`, bent toward a target by a share of its speed, which is in columns a second. */
Vec2 shooter_steer(Vec2 position, Vec2 velocity, Vec2 target, float speed, float agility);

#endif

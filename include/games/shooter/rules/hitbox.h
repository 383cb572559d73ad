/* The ship's shape, and the collision tests against it. */
#ifndef GAMES_SHOOTER_RULES_HITBOX_H
#define GAMES_SHOOTER_RULES_HITBOX_H

#include "games/shooter/rules/state.h"

/* The box round the ship's picture, which collects power-ups. */
Box shooter_ship_outline(const ShooterState *state, const ShooterStage *stage);

/* The range of positions in which the ship may fly. */
Box shooter_ship_bounds(const ShooterStage *stage);

bool shooter_ship_is_hit_by(const ShooterState *state, const ShooterStage *stage, Box cells);
bool shooter_ship_touches_enemy(const ShooterState *state, const ShooterStage *stage,
                                const ShooterEnemy *enemy);

/* Whether any of the cells is within SHIP_SAFE_DISTANCE. */
bool shooter_ship_is_near(const ShooterState *state, Box cells);

#endif

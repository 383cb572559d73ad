/* The enemies' guns: when they fire, in what pattern, and where the bullets go. */
#ifndef GAMES_SHOOTER_RULES_GUN_H
#define GAMES_SHOOTER_RULES_GUN_H

#include "games/shooter/rules/state.h"

typedef enum { GUN_IDLE, GUN_WARNING, GUN_FIRING } GunMode;

/* What a gun does in this tick. The rules and the picture both go by it. */
typedef struct {
    GunMode mode;
    const PatternParams *params;
    Vec2 muzzle;
    int volley; /* due now, counted from the enemy's first; or NONE */
} GunState;

GunState shooter_gun_state(const ShooterState *state, const ShooterStage *stage,
                           const ShooterEnemy *enemy, int gun);

/* From the muzzle to the bottom of the field. */
Box shooter_laser_cells(const GunState *gun);

void shooter_guns_tick(ShooterState *state, const ShooterStage *stage);

/* One volley of the pattern that an enemy leaves behind. */
void shooter_fire_death_pattern(ShooterState *state, const ShooterStage *stage, ShooterEnemy enemy);

void shooter_bullets_tick(ShooterState *state, const ShooterStage *stage);

#endif

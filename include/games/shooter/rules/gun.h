/* When an enemy's guns warn and fire. A gun stores nothing: its state follows from the enemy's age.
 * The rules and the drawing code both ask here, so a warning always matches its shot. */
#ifndef GAMES_SHOOTER_RULES_GUN_H
#define GAMES_SHOOTER_RULES_GUN_H

#include "games/shooter/rules/state.h"

typedef enum { GUN_IDLE, GUN_WARNING, GUN_FIRING } GunMode;

typedef struct {
    GunMode mode;
    int volley; /* the volley due in this tick, counted from the gun's first; or NO_INDEX */
    const PatternParams *params;
    Vec2 muzzle; /* not set while idle */
    const BulletPattern *pattern;
} GunState;

GunState shooter_gun_state(const ShooterState *state, const ShooterStage *stage,
                           const ShooterEnemy *enemy, int gun);

/* A laser reaches from the muzzle to the bottom of the field. */
Box shooter_laser_cells(const GunState *gun);

#endif

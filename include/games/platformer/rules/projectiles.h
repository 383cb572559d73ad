/* Projectiles: things that fall from the sky, fly in from the sides or are thrown by a boss. */
#ifndef GAMES_PLATFORMER_RULES_PROJECTILES_H
#define GAMES_PLATFORMER_RULES_PROJECTILES_H

#include "games/platformer/rules/state.h"

typedef enum {
    PROJECTILE_COIN,
    PROJECTILE_BOMB,
    PROJECTILE_ROCKET,
    PROJECTILE_BLAST,
    PROJECTILE_SHOCK_WAVE,
    PROJECTILE_ROCK,
    PROJECTILE_LIGHTNING,
    PROJECTILE_TYPE_COUNT,
} ProjectileType;

typedef struct {
    Vec2 size, velocity;
    int life_ticks;
    bool explodes;
    bool fixed; /* stays where its warning was, through any floor */
} ProjectileDef;

extern const ProjectileDef PROJECTILE_DEFS[PROJECTILE_TYPE_COUNT];

/* `direction` is -1 or 1 for a projectile that flies sideways. A full pool drops the new one. */
void platformer_projectile_add(PlatformerState *state, ProjectileType type, Vec2 center,
                               int direction, int warning_ticks);

/* Removes all projectiles, and delays the first bomb and rocket. */
void platformer_projectiles_reset(PlatformerState *state);

void platformer_projectiles_tick(PlatformerState *state, const PlatformerLevel *level);

#endif

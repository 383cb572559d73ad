/* What falls from the sky, comes in from the sides or is thrown by a boss. */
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
    PROJECTILE_TYPE_COUNT,
} ProjectileType;

typedef struct {
    Vec2 size, velocity;
    int life_ticks;
    bool explodes;
} ProjectileDef;

extern const ProjectileDef PROJECTILE_DEFS[PROJECTILE_TYPE_COUNT];

/* `direction` is -1 or 1 for what flies sideways. */
void platformer_projectile_add(PlatformerState *state, ProjectileType type, Vec2 center,
                               int direction, int warning_ticks);

/* Clears the sky, and gives the hero a calm start. */
void platformer_projectiles_reset(PlatformerState *state);

void platformer_projectiles_tick(PlatformerState *state, const PlatformerLevel *level);

#endif

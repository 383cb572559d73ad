/* What falls from the sky, comes in from the sides or is thrown by a boss. */
#ifndef GAMES_PLATFORMER_RULES_PROJECTILES_H
#define GAMES_PLATFORMER_RULES_PROJECTILES_H

#include "games/platformer/rules/state.h"

typedef enum {
    MISSILE_COIN,
    MISSILE_BOMB,
    MISSILE_ROCKET,
    MISSILE_BLAST,
    MISSILE_SHOCK,
    MISSILE_ROCK,
    PROJECTILE_TYPE_COUNT,
} MissileType;

typedef struct {
    Vec2 size, velocity;
    int life_ticks;
    bool explodes;
} MissileKind;

extern const MissileKind PLATFORMER_MISSILES[PROJECTILE_TYPE_COUNT];

/* `direction` is -1 or 1 for what flies sideways. */
void platformer_missile_add(Scene *scene, MissileType type, Vec2 center, int direction,
                            int warning_ticks);

/* Clears the sky, and gives the hero a calm start. */
void platformer_missiles_reset(Scene *scene);

void platformer_missiles_tick(Scene *scene, const Course *course);

#endif

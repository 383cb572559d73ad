/* The bosses that a level can name. Each repeats a script of actions. */
#ifndef GAMES_PLATFORMER_LEVEL_BOSS_TYPES_H
#define GAMES_PLATFORMER_LEVEL_BOSS_TYPES_H

#include "games/platformer/level/level.h"

enum { BOSS_ACTS_MAX = 10 };

/* The boss's room is the flat floor on both sides of the boss, and the air above it. */
enum { LAIR_ROWS = 13, LAIR_REACH_TILES = 9, LAIR_LEAST_TILES = 8 };

typedef enum { BOSS_TOAD, BOSS_MOLE, BOSS_CROW, BOSS_GOLEM, BOSS_KIND_COUNT } PlatformerBossType;

typedef enum { ACT_END, ACT_GLARE, ACT_LEAP, ACT_CHARGE, ACT_FLY, ACT_FIRE, ACT_REST } Act;

typedef struct {
    const char *name;
    Act script[BOSS_ACTS_MAX]; /* ended by ACT_END */
} BossKind;

extern const BossKind PLATFORMER_BOSSES[BOSS_KIND_COUNT];

#endif

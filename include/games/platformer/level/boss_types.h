/* The bosses that a level can name. Each repeats a script of actions. */
#ifndef GAMES_PLATFORMER_LEVEL_BOSS_TYPES_H
#define GAMES_PLATFORMER_LEVEL_BOSS_TYPES_H

#include "games/platformer/level/level.h"

enum { BOSS_ACTIONS_MAX = 10 };

/* The boss's room is the flat floor on both sides of the boss, and the air above it. */
enum { BOSS_ROOM_ROWS = 13, BOSS_ROOM_REACH_TILES = 9, BOSS_ROOM_MIN_TILES = 8 };

typedef enum {
    BOSS_TOAD,
    BOSS_MOLE,
    BOSS_CROW,
    BOSS_GOLEM,
    PLATFORMER_BOSS_COUNT
} PlatformerBossType;

typedef enum {
    BOSS_ACTION_END,
    BOSS_ACTION_WARN,
    BOSS_ACTION_LEAP,
    BOSS_ACTION_CHARGE,
    BOSS_ACTION_FLY,
    BOSS_ACTION_FIRE,
    BOSS_ACTION_REST
} BossAction;

typedef struct {
    const char *name;
    BossAction script[BOSS_ACTIONS_MAX]; /* ended by BOSS_ACTION_END */
} PlatformerBossDef;

extern const PlatformerBossDef PLATFORMER_BOSSES[PLATFORMER_BOSS_COUNT];

#endif

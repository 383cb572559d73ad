/* The bosses that a level can name. In a plain room a boss repeats one script of actions. In a room
 * with marks it has three phases, each with a script and a weakness of its own. */
#ifndef GAMES_PLATFORMER_LEVEL_BOSS_TYPES_H
#define GAMES_PLATFORMER_LEVEL_BOSS_TYPES_H

#include "games/platformer/level/level.h"

enum { BOSS_ACTIONS_MAX = 12 };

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
    BOSS_ACTION_LEAP,   /* at the hero, with shock waves where it lands */
    BOSS_ACTION_CHARGE, /* into the far wall, which brings rocks down */
    BOSS_ACTION_FLY,    /* to the far wall and down again, dropping bombs */
    BOSS_ACTION_FIRE,   /* rockets along the floor */
    BOSS_ACTION_PERCH,  /* a hop to the phase's mark */
    BOSS_ACTION_PIPE,   /* into the room's pipe, and through to its other end */
    BOSS_ACTION_DROP,   /* down on the hero, with shock waves */
    BOSS_ACTION_BURROW, /* through the floor, to below the hero, which brings rocks down */
    BOSS_ACTION_ERUPT,  /* straight up out of the floor, with shock waves where it lands */
    BOSS_ACTION_SOAR,   /* across the top of the room, dropping bombs */
    BOSS_ACTION_DIVE,   /* down on the hero, but slower */
    BOSS_ACTION_RISE,   /* to the top of the room, above its home */
    BOSS_ACTION_STORM,  /* lightning where the hero is */
    BOSS_ACTION_REST,
    BOSS_ACTION_COUNT
} BossAction;

/* What hurts a boss while it rests. */
typedef enum {
    WEAKNESS_STOMP,
    WEAKNESS_KEY,  /* a stomp, once the hero has the key from the mark */
    WEAKNESS_BOMB, /* its own bomb, which it drops on the mark for the hero to kick back */
    WEAKNESS_LAVA, /* for these three, belts carry it, and the mark is where to lure it */
    WEAKNESS_PRESS,
    WEAKNESS_SAW,
} BossWeakness;

typedef struct {
    BossWeakness weakness;
    int rest_ticks;
    BossAction script[BOSS_ACTIONS_MAX]; /* ended by BOSS_ACTION_END */
} PlatformerBossPhase;

typedef struct {
    const char *name;
    PlatformerBossPhase plain, phases[BOSS_PHASE_COUNT];
} PlatformerBossDef;

extern const PlatformerBossDef PLATFORMER_BOSSES[PLATFORMER_BOSS_COUNT];

#endif

/* The foes that keep to a route, whatever the hero does. */
#ifndef GAMES_PLATFORMER_LEVEL_ENEMY_TYPES_H
#define GAMES_PLATFORMER_LEVEL_ENEMY_TYPES_H

#include "games/platformer/level/level.h"

typedef enum {
    PATROLLER_BEETLE,
    PATROLLER_URCHIN,
    PATROLLER_FROG,
    PATROLLER_BAT,
    PATROLLER_SNAPPER,
    PATROLLER_EMBER,
    PATROLLER_ROCKET_LEFT,
    PATROLLER_ROCKET_RIGHT,
    PATROLLER_BOMB,
    PATROLLER_SAW,
    PLATFORMER_FOE_COUNT,
} PatrollerType;

typedef enum {
    GAIT_WALK,  /* along its floor, turning at walls and ledges */
    GAIT_HOP,   /* the same, in leaps */
    GAIT_FLY,   /* to and fro, in a wave */
    GAIT_PEEK,  /* up out of the tile below, and back */
    GAIT_LEAP,  /* thrown up from the tile below */
    GAIT_SHOT,  /* one way until something stops it, again and again */
    GAIT_ORBIT, /* round its mark */
} Gait;

typedef struct {
    char mark;
    Gait gait;
    Vec2 size;
    Spot heading;     /* of its route, from its mark */
    int reach;        /* in tiles */
    float speed;      /* as it looks, in columns a second */
    int rhythm_ticks; /* from one shot, leap or orbit to the next; for one that peeks, its pause */
    float sway;       /* rows: the height of a hop, a wave or an orbit */
    bool stompable;
} FoeKind;

extern const FoeKind PLATFORMER_FOES[PLATFORMER_FOE_COUNT];

typedef struct {
    bool present;
    Box box;
    int frame; /* of its animation: 0 or 1 */
} FoePose;

/* Its index in the table, or -1. */
int platformer_foe_kind(char mark);

/* Lays out the route of the foe whose mark is at `home`. */
Foe platformer_foe_new(const Course *course, int type, Spot home);

FoePose platformer_foe_pose(const Foe *foe, int time);

#endif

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
    PATROLLER_TYPE_COUNT,
} PatrollerType;

typedef enum {
    PATROL_WALK,  /* along its floor, turning at walls and ledges */
    PATROL_HOP,   /* the same, in leaps */
    PATROL_FLY,   /* to and fro, in a wave */
    PATROL_PEEK,  /* up out of the tile below, and back */
    PATROL_LEAP,  /* thrown up from the tile below */
    PATROL_SHOT,  /* one way until something stops it, again and again */
    PATROL_ORBIT, /* round its mark */
} PatrolMovement;

typedef struct {
    char tile;
    PatrolMovement movement;
    Vec2 size;
    TilePos heading;  /* of its route, from its mark */
    int reach;        /* in tiles */
    float speed;      /* as it looks, in columns a second */
    int period_ticks; /* from one shot, leap or orbit to the next; for one that peeks, its pause */
    float amplitude;  /* rows: the height of a hop, a wave or an orbit */
    bool stompable;
} PatrollerDef;

extern const PatrollerDef PATROLLER_DEFS[PATROLLER_TYPE_COUNT];

typedef struct {
    bool present;
    Box box;
    int frame; /* of its animation: 0 or 1 */
} PatrollerPose;

/* Its index in the table, or -1. */
int platformer_patroller_type(char tile);

/* Lays out the route of the foe whose mark is at `home`. */
Patroller platformer_patroller_new(const PlatformerLevel *level, int type, TilePos home);

PatrollerPose platformer_patroller_pose(const Patroller *patroller, int time);

#endif

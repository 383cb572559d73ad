/* The types of patroller: enemies that follow a fixed route, whatever the hero does. */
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
    PATROL_HOP,   /* like PATROL_WALK, but in hops */
    PATROL_FLY,   /* back and forth, in a wave */
    PATROL_PEEK,  /* up out of the tile below, and back */
    PATROL_LEAP,  /* thrown up from the tile below */
    PATROL_SHOT,  /* one way until something stops it, again and again */
    PATROL_ORBIT, /* in a circle round its tile */
} PatrolMovement;

typedef struct {
    char tile;
    PatrolMovement movement;
    Vec2 size;
    TilePos heading;  /* the direction of its route from its tile */
    int reach;        /* in tiles */
    float speed;      /* in columns a second; a row counts as CELL_ASPECT columns */
    int period_ticks; /* between shots, leaps or orbits; for PATROL_PEEK, the pause */
    float amplitude;  /* rows: the height of a hop, a wave or an orbit */
    bool stompable;
} PatrollerDef;

extern const PatrollerDef PATROLLER_DEFS[PATROLLER_TYPE_COUNT];

typedef struct {
    bool present;
    Box box;
    int frame; /* of its animation: 0 or 1 */
} PatrollerPose;

/* The PatrollerType that this map character stands for, or -1. */
int platformer_patroller_type(char tile);

/* Works out the route of a patroller that the map places at `home`. */
Patroller platformer_patroller_new(const PlatformerLevel *level, int type, TilePos home);

PatrollerPose platformer_patroller_pose(const Patroller *patroller, int time);

#endif

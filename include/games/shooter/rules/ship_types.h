/* The ships that a player can choose between. */
#ifndef GAMES_SHOOTER_RULES_SHIP_TYPES_H
#define GAMES_SHOOTER_RULES_SHIP_TYPES_H

#include <stdbool.h>

#include "games/shooter/rules/tuning.h"

/* In the order of Game.characters. */
typedef enum { SHIP_FALCON, SHIP_KESTREL, SHIP_CONDOR, SHIP_TYPE_COUNT } ShipTypeId;

typedef enum {
    BOMB_WAVE,  /* the whole field */
    BOMB_HALO,  /* a circle that moves with the ship */
    BOMB_LANCE, /* a column from the ship to the top of the field */
} BombShape;

typedef struct {
    BombShape shape;
    int ticks;
    int damage, pulse_ticks; /* it does this damage at once, and again after each pulse */
} BombType;

typedef struct {
    float speed;        /* columns a second */
    int reload_percent; /* of each weapon's own time */
    int range;          /* rows that a shot flies, or 0 for no limit */
    bool has_pods;      /* two more guns, POD_COLUMNS to each side */
    BombType bomb;
} ShipType;

extern const ShipType SHOOTER_SHIP_TYPES[SHIP_TYPE_COUNT];

#endif

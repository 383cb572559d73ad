/* A room: a piece of map with a door in each side, and tiles that vary from run to run. */
#ifndef GAMES_PLATFORMER_GAUNTLET_ROOM_H
#define GAMES_PLATFORMER_GAUNTLET_ROOM_H

#include "engine/pieces.h"
#include "games/platformer/level/tiles.h"

enum { ROOM_MAX_ROWS = 32, ROOM_MAX_COLUMNS = 64, ROOM_MAX_KEYS = 4 };

typedef enum { DOOR_IN, DOOR_OUT, DOOR_COUNT } DoorSide;

typedef struct {
    int row; /* of the hero's legs */
    bool is_roofed;
} RoomDoor;

typedef struct {
    char tiles[ROOM_MAX_ROWS][ROOM_MAX_COLUMNS];
    int rows, columns;
    RoomDoor doors[DOOR_COUNT];
    Span keys[ROOM_MAX_KEYS]; /* whole lines for the level's head */
    int key_count;
} Room;

/* What decides a room's varying tiles. */
typedef struct {
    int foe_percent, floor_percent; /* the chance of the harder choice */
    bool has_lava;                  /* in its pits, in place of spikes */
} RoomOdds;

/* Whether the piece's first line has this word, such as "both" for a room that may be mirrored. */
bool platformer_room_is(const Piece *piece, const char *word);

void platformer_room_read(Room *room, const Piece *piece, bool mirrored);

/* Replaces each varying tile with an ordinary one. */
void platformer_room_vary(Room *room, RoomOdds odds, Random *random);

/* Below a room is ground. Above it, the ground, stone and pipes of its first row go on. */
char platformer_room_tile(const Room *room, int column, int row);

#endif

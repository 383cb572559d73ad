/* Joins rooms door to door, with a place to rest between each two, and writes them as a level. */
#ifndef GAMES_PLATFORMER_GAUNTLET_COMPOSE_H
#define GAMES_PLATFORMER_GAUNTLET_COMPOSE_H

#include "base/buffer.h"
#include "games/platformer/gauntlet/room.h"

enum { LEVEL_ROOMS_MAX = 6 };

typedef struct {
    const Piece *piece;
    bool mirrored;
} RoomChoice;

typedef struct {
    RoomChoice rooms[LEVEL_ROOMS_MAX]; /* a boss's room comes last */
    int room_count;
    int gem_room;      /* the others have a coin in its place; -1 for no gem */
    const char *theme; /* unless a room names one */
    RoomOdds odds;
    bool has_dash, lacks_flags;
    int blaze, bomb_seconds, rocket_seconds; /* 0 for none */
    Random random;
} LevelRecipe;

void platformer_compose(const Pieces *pieces, LevelRecipe recipe, Buffer *text);

#endif

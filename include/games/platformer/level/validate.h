/* Checks a level's map, and collects the objects in it: enemies, platforms, pipes and so on. */
#ifndef GAMES_PLATFORMER_LEVEL_VALIDATE_H
#define GAMES_PLATFORMER_LEVEL_VALIDATE_H

#include "games/platformer/level/level.h"

typedef struct {
    TilePos pos; /* the column is -1 for an error in the map as a whole */
    char cause[120];
} MapError;

static inline bool tile_is_pipe_digit(char tile)
{
    return tile >= TILE_PIPE_MOUTH && tile < TILE_PIPE_MOUTH + PIPES_MAX;
}

/* Expects the keys, size and tiles to be loaded, and fills in the rest of the level. */
bool platformer_validate(PlatformerLevel *level, MapError *error);

#endif

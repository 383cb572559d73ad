/* Finds the things in a course's marks, and whatever about them would spoil play. */
#ifndef GAMES_PLATFORMER_LEVEL_VALIDATE_H
#define GAMES_PLATFORMER_LEVEL_VALIDATE_H

#include "games/platformer/level/level.h"

typedef struct {
    TilePos pos; /* its column is -1 if the flaw is in the map as a whole */
    char cause[120];
} MapError;

static inline bool tile_is_pipe_digit(char tile)
{
    return tile >= TILE_PIPE_MOUTH && tile < TILE_PIPE_MOUTH + PIPES_MAX;
}

/* Fills in all of a course but its keys, size and marks. */
bool platformer_validate(PlatformerLevel *level, MapError *error);

#endif

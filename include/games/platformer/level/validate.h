/* Checks a level's map, and collects the objects in it: enemies, platforms, pipes and so on. */
#ifndef GAMES_PLATFORMER_LEVEL_VALIDATE_H
#define GAMES_PLATFORMER_LEVEL_VALIDATE_H

#include "games/platformer/level/level.h"

/* Where the errors in a map go. */
typedef struct {
    /* The column is -1 for an error in the map as a whole. Returns whether to look for more. */
    bool (*report)(void *context, TilePos pos, const char *cause);
    void *context;
    bool lost_keys; /* so that what a key would allow is no error */
    bool stopped;
} MapErrors;

static inline bool tile_is_pipe_digit(char tile)
{
    return tile >= TILE_PIPE_MOUTH && tile < TILE_PIPE_MOUTH + PIPES_MAX;
}

/* Expects the keys, size and tiles to be loaded, and fills in the rest of the level. */
void platformer_validate(PlatformerLevel *level, MapErrors *errors);

#endif

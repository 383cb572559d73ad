/* A view of a game's tiles, for the code that moves things through them. */
#ifndef WORLD_TILEMAP_H
#define WORLD_TILEMAP_H

#include <stdbool.h>

#include "base/basics.h"
#include "world/geometry.h"

/* The gap left between a body and the face that stopped it. A float can still resolve it at
 * twice TILEMAP_MAX_COLUMNS. */
#define SKIN (1.0f / 1024)
enum { TILEMAP_MAX_COLUMNS = 4096 };

typedef enum { SOLIDITY_NONE, SOLIDITY_FULL, SOLIDITY_ONE_WAY } Solidity;

typedef struct {
    Vec2 origin;    /* the top left corner of tile 0, 0 */
    Vec2 tile_size; /* in cells */
    /* Called for tiles outside the map too, so the game decides what lies beyond its edges. */
    Solidity (*solidity)(const void *context, int column, int row);
    const void *context;
} TileMap;

/* Both ends are included. */
typedef struct {
    int first_column, last_column, first_row, last_row;
} TileRange;

static inline Solidity tilemap_solidity(const TileMap *map, int column, int row)
{
    return map->solidity(map->context, column, row);
}

static inline bool tilemap_is_solid(const TileMap *map, int column, int row)
{
    return tilemap_solidity(map, column, row) == SOLIDITY_FULL;
}

/* Whether the face or corner with this normal is shared with a solid neighbour. Nothing collides
 * with such a seam. */
bool tilemap_is_seam(const TileMap *map, int column, int row, Vec2 normal);

Box tilemap_box(const TileMap *map, int column, int row);

/* The tiles that `area` may overlap or touch. */
TileRange tilemap_range(const TileMap *map, Box area);

#endif

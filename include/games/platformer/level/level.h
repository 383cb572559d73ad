/* A loaded level. Its columns and rows count tiles; positions and boxes are in cells. */
#ifndef GAMES_PLATFORMER_LEVEL_LEVEL_H
#define GAMES_PLATFORMER_LEVEL_LEVEL_H

#include "engine/level.h"
#include "games/platformer/level/route.h"
#include "games/platformer/level/tiles.h"

enum {
    MAP_MAX_COLUMNS = TILEMAP_MAX_COLUMNS / TILE_COLUMNS,
    MAP_MAX_ROWS = 100,
    CHANGING_TILES_MAX = 4096,
    PATROLLERS_MAX = 512,
    CHASERS_MAX = 32,
    MOVING_PLATFORMS_MAX = 128,
    KEY_ITEMS_MAX = 8, /* keys and gems together */
    SIGNS_MAX = 32,
    SIGN_LENGTH = 54,
    PIPES_MAX = 9,
    MOVER_REACH_TILES = 20, /* no foe or lift goes further sideways from its mark */
};

typedef enum { WORLD_MEADOW, WORLD_CAVERN, WORLD_SKY, WORLD_FOUNDRY, WORLD_COUNT } WorldId;

/* A column and a row of the map. */
typedef struct {
    int column, row;
} TilePos;

/* An enemy that follows a fixed route, whatever the hero does. */
typedef struct {
    int type; /* a PatrollerType */
    PatrolRoute route;
    Box range; /* all that it ever touches */
} Patroller;

typedef struct {
    PatrolRoute route; /* of its top left corner */
    Vec2 size;
    Box range;
    char tile;
} MovingPlatform;

typedef struct {
    TilePos pos;   /* its leftmost tile */
    int width;     /* in tiles; 0 if there is no such mouth */
    bool opens_up; /* or else down */
} PipeMouth;

typedef struct {
    TilePos pos;
    char text[SIGN_LENGTH + 1];
} Sign;

typedef struct {
    Level base;
    int theme;     /* a WorldId */
    int boss_type; /* a PlatformerBossType */
    int par_seconds;
    float coin_seconds, bomb_seconds, rocket_seconds; /* between two from the sky; 0 for none */
    float fire_wall_speed;                            /* of the wall of fire; 0 for none */

    int columns, rows;
    TilePos start, exit, boss_home, boss_checkpoint;
    Box boss_room; /* the boss's floor and the air above it */
    int coin_count, gem_count;
    bool uses[TILE_CODE_COUNT];

    int changing_count, patroller_count, chaser_count, platform_count, key_item_count, sign_count;
    Patroller patrollers[PATROLLERS_MAX]; /* from left to right, as are the rest */
    MovingPlatform platforms[MOVING_PLATFORMS_MAX];
    TilePos chasers[CHASERS_MAX], key_items[KEY_ITEMS_MAX];
    Sign signs[SIGNS_MAX];
    PipeMouth mouths[PIPES_MAX][2];

    /* How many lie left of each column. */
    uint16_t patrollers_before[MAP_MAX_COLUMNS + 1], platforms_before[MAP_MAX_COLUMNS + 1];

    char tiles[MAP_MAX_COLUMNS][MAP_MAX_ROWS];
    /* Of a tile that changes, its bit; of a pipe's mouth, its index in the flattened `mouths`. */
    uint16_t slots[MAP_MAX_COLUMNS][MAP_MAX_ROWS];
} PlatformerLevel;

/* From `first` up to but without `end`. */
typedef struct {
    int first, end;
} IndexRange;

static inline const PlatformerLevel *platformer_level_of(const Level *base)
{
    return (const PlatformerLevel *)base;
}

/* The world has walls at its sides and top, and nothing below. */
static inline char level_tile(const PlatformerLevel *level, int column, int row)
{
    if (column < 0 || column >= level->columns || row < 0)
        return TILE_STONE;
    return (char)(row < level->rows ? level->tiles[column][row] : TILE_EMPTY);
}

static inline TilePos tile_pos_at(Vec2 position)
{
    return (TilePos){cell_of(position.x / TILE_COLUMNS), cell_of(position.y)};
}

static inline bool tile_pos_equals(TilePos a, TilePos b)
{
    return a.column == b.column && a.row == b.row;
}

static inline Box tile_pos_box(TilePos pos)
{
    return box_at((Vec2){(float)(pos.column * TILE_COLUMNS), (float)pos.row},
                  (Vec2){TILE_COLUMNS, 1});
}

/* The centre of something of this size that stands in the tile. */
static inline Vec2 tile_pos_standing(TilePos pos, Vec2 size)
{
    const Box box = tile_pos_box(pos);
    return (Vec2){box_center(box).x, box.max.y - size.y / 2 - SKIN};
}

/* Reads and checks a level file. `base` arrives zeroed. */
bool platformer_load(PlatformerLevel *level, const Source *source, Error *error);

/* As loaded, whatever has become of the tile since. */
Solidity platformer_initial_solidity(const PlatformerLevel *level, int column, int row);

/* The foes or lifts, by their table of counts, that may come between two screen columns. */
IndexRange platformer_range_near(const PlatformerLevel *level, const uint16_t *before, float left,
                                 float right);

/* The centre of a hero who is about to enter this mouth, or has just left it. */
Vec2 platformer_pipe_entrance(const PipeMouth *mouth);

/* The mouth of which this tile is a part, and the other end of its pipe. */
const PipeMouth *platformer_pipe_mouth_at(const PlatformerLevel *level, TilePos pos);
const PipeMouth *platformer_pipe_other_end(const PlatformerLevel *level, TilePos pos);

#endif

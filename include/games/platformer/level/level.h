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
    KEY_ITEMS_MAX = 8, /* keys, gems and spring blocks together */
    SECRETS_MAX = 16,
    SIGNS_MAX = 32,
    SIGN_COLUMNS = 54,
    PIPES_MAX = 9,
    BOSS_PHASE_COUNT = 3,
    MOVER_REACH_TILES = 20, /* the furthest that a patroller or platform goes sideways */
};

typedef enum {
    WORLD_MEADOW,
    WORLD_CAVERN,
    WORLD_SKY,
    WORLD_FOUNDRY,
    WORLD_GLACIER,
    WORLD_COUNT
} WorldId;

/* A column and a row of the map. */
typedef struct {
    int column, row;
} TilePos;

/* An enemy that follows a fixed route, whatever the hero does. */
typedef struct {
    int type; /* a PatrollerType */
    PatrolRoute route;
    Box range; /* covers every position on its route */
} Patroller;

typedef struct {
    PatrolRoute route; /* followed by its top left corner */
    Vec2 size;
    Box range;
    char tile;
} MovingPlatform;

typedef struct {
    TilePos pos;   /* its leftmost tile */
    int width;     /* in tiles; 0 if there is no such mouth */
    bool opens_up; /* false if it opens downward */
} PipeMouth;

typedef struct {
    TilePos pos;
    char text[MARKUP_SIZE];
} Sign;

typedef struct {
    Level base;
    int world;      /* a WorldId, which follows from the theme */
    int boss_type;  /* a PlatformerBossType */
    int lives;      /* of a new player on normal; 0 for the usual number */
    int life_coins; /* how many coins give a life; 0 for COINS_PER_LIFE */
    int par_seconds, warm_up_seconds;
    bool has_dash;
    bool quick_proof;                                 /* the bot does not try its jumps late */
    float coin_seconds, bomb_seconds, rocket_seconds; /* between spawns; 0 for none */
    float fire_wall_speed;                            /* 0 if the level has no wall of fire */

    int columns, rows;
    TilePos start, exit, boss_home, boss_checkpoint;
    Box boss_room; /* the boss's floor and the air above it */
    bool boss_has_phases;
    TilePos boss_marks[BOSS_PHASE_COUNT];
    int coin_count, gem_count, checkpoint_count, secret_count;
    bool uses[TILE_CODE_COUNT];
    uint64_t map_hash; /* tells a kept picture of this map from one of another */

    int changing_count, patroller_count, chaser_count, platform_count, key_item_count, sign_count;
    Patroller patrollers[PATROLLERS_MAX]; /* these lists are sorted from left to right */
    MovingPlatform platforms[MOVING_PLATFORMS_MAX];
    TilePos chasers[CHASERS_MAX], key_items[KEY_ITEMS_MAX];
    Sign signs[SIGNS_MAX];
    PipeMouth mouths[PIPES_MAX][2];

    /* How many patrollers and moving platforms start to the left of each column. */
    uint16_t patrollers_before[MAP_MAX_COLUMNS + 1], platforms_before[MAP_MAX_COLUMNS + 1];

    char tiles[MAP_MAX_COLUMNS][MAP_MAX_ROWS];
    /* For a tile that can change, its bit in PlatformerState.changed. For a pipe's mouth, its index
     * in `mouths`, counted as a flat array. For a checkpoint, its number. */
    uint16_t slots[MAP_MAX_COLUMNS][MAP_MAX_ROWS];
    uint8_t secrets[MAP_MAX_COLUMNS][MAP_MAX_ROWS]; /* the number of the tile's secret room, or 0 */
} PlatformerLevel;

/* `first` is included and `end` is not. */
typedef struct {
    int first, end;
} IndexRange;

static inline const PlatformerLevel *platformer_level_of(const Level *base)
{
    return (const PlatformerLevel *)base;
}

/* The tile as loaded. Beyond the sides and top of the map it is stone, and below it empty. */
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

/* The centre of a body of this size that stands on the bottom of the tile. */
static inline Vec2 tile_pos_standing(TilePos pos, Vec2 size)
{
    const Box box = tile_pos_box(pos);
    return (Vec2){box_center(box).x, box.max.y - size.y / 2 - SKIN};
}

/* Reads and checks a level file. `level` arrives zeroed. */
bool platformer_load(PlatformerLevel *level, const Source *source, Error *error);

/* The character in a level's text that stands for this tile, or for the nearest one. NULL if the
 * text has no map. */
const char *platformer_locate(const Source *source, TilePos pos);

/* The tile's solidity as loaded, ignoring changes during play. A ladder's top is a floor. */
Solidity platformer_initial_solidity(const PlatformerLevel *level, int column, int row);

/* The patrollers or moving platforms that may come between two x positions. `before` is
 * `patrollers_before` or `platforms_before`. */
IndexRange platformer_range_near(const PlatformerLevel *level, const uint16_t *before, float left,
                                 float right);

/* The centre of a hero who is about to enter this mouth, or has just left it. */
Vec2 platformer_pipe_entrance(const PipeMouth *mouth);

/* For a tile of a pipe's mouth: that mouth, and the one at the other end of the pipe. */
const PipeMouth *platformer_pipe_mouth_at(const PlatformerLevel *level, TilePos pos);
const PipeMouth *platformer_pipe_other_end(const PlatformerLevel *level, TilePos pos);

/* The keys above a level's first section. */
FieldTable platformer_level_fields(void);

#endif

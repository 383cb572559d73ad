/* A loaded level. Its columns and rows count tiles; positions and boxes are in cells. */
#ifndef GAMES_PLATFORMER_LEVEL_LEVEL_H
#define GAMES_PLATFORMER_LEVEL_LEVEL_H

#include "engine/level.h"
#include "games/platformer/level/route.h"
#include "games/platformer/level/tiles.h"

enum {
    COURSE_MAX_COLUMNS = TILEMAP_MAX_COLUMNS / TILE_COLUMNS,
    COURSE_MAX_ROWS = 100,
    CHANGING_TILES_MAX = 4096,
    FOES_MAX = 512,
    PROWLERS_MAX = 32,
    LIFTS_MAX = 128,
    PRIZES_MAX = 8, /* keys and gems together */
    SIGNS_MAX = 32,
    SIGN_LENGTH = 54,
    WARP_COUNT = 9,
    REACH_TILES = 20, /* no foe or lift goes further sideways from its mark */
};

typedef enum { WORLD_MEADOW, WORLD_CAVERN, WORLD_SKY, WORLD_FOUNDRY, WORLD_COUNT } WorldId;

/* A column and a row of the map. */
typedef struct {
    int column, row;
} Spot;

/* An enemy that follows a fixed route, whatever the hero does. */
typedef struct {
    int type; /* a PatrollerType */
    Route route;
    Box range; /* all that it ever touches */
} Foe;

typedef struct {
    Route route; /* of its top left corner */
    Vec2 size;
    Box range;
    char mark;
} Lift;

typedef struct {
    Spot spot;     /* its leftmost tile */
    int width;     /* in tiles; 0 if there is no such mouth */
    bool opens_up; /* or else down */
} Mouth;

typedef struct {
    Spot spot;
    char text[SIGN_LENGTH + 1];
} Sign;

typedef struct {
    Level base;
    int theme;     /* a WorldId */
    int boss_type; /* a PlatformerBossType */
    int par_seconds;
    float coin_seconds, bomb_seconds, rocket_seconds; /* between two from the sky; 0 for none */
    float blaze_speed;                                /* of the wall of fire; 0 for none */

    int columns, rows;
    Spot start, exit, boss_home, boss_checkpoint;
    Box lair; /* the boss's floor and the air above it */
    int coin_count, gem_count;
    bool uses[MARK_COUNT];

    int changing_count, foe_count, prowler_count, lift_count, prize_count, sign_count;
    Foe foes[FOES_MAX]; /* from left to right, as are the rest */
    Lift lifts[LIFTS_MAX];
    Spot prowlers[PROWLERS_MAX], prizes[PRIZES_MAX];
    Sign signs[SIGNS_MAX];
    Mouth mouths[WARP_COUNT][2];

    /* How many lie left of each column. */
    uint16_t foes_before[COURSE_MAX_COLUMNS + 1], lifts_before[COURSE_MAX_COLUMNS + 1];

    char marks[COURSE_MAX_COLUMNS][COURSE_MAX_ROWS];
    /* Of a tile that changes, its bit; of a pipe's mouth, its index in the flattened `mouths`. */
    uint16_t slots[COURSE_MAX_COLUMNS][COURSE_MAX_ROWS];
} Course;

/* From `first` up to but without `end`. */
typedef struct {
    int first, end;
} IndexRange;

static inline const Course *course_of(const Level *level)
{
    return (const Course *)level;
}

/* The world has walls at its sides and top, and nothing below. */
static inline char course_mark(const Course *course, int column, int row)
{
    if (column < 0 || column >= course->columns || row < 0)
        return MARK_STONE;
    return (char)(row < course->rows ? course->marks[column][row] : MARK_EMPTY);
}

static inline Spot spot_at(Vec2 position)
{
    return (Spot){cell_of(position.x / TILE_COLUMNS), cell_of(position.y)};
}

static inline bool spot_equals(Spot a, Spot b)
{
    return a.column == b.column && a.row == b.row;
}

static inline Box spot_box(Spot spot)
{
    return box_at((Vec2){(float)(spot.column * TILE_COLUMNS), (float)spot.row},
                  (Vec2){TILE_COLUMNS, 1});
}

/* The centre of something of this size that stands in the tile. */
static inline Vec2 spot_standing(Spot spot, Vec2 size)
{
    const Box box = spot_box(spot);
    return (Vec2){box_center(box).x, box.max.y - size.y / 2 - SKIN};
}

/* Reads and checks a level file. `level` arrives zeroed. */
bool platformer_load(Course *course, const Source *source, Error *error);

/* As loaded, whatever has become of the tile since. */
Solidity platformer_course_solidity(const Course *course, int column, int row);

/* The foes or lifts, by their table of counts, that may come between two screen columns. */
IndexRange platformer_course_near(const Course *course, const uint16_t *before, float left,
                                  float right);

/* The centre of a hero who is about to enter this mouth, or has just left it. */
Vec2 platformer_mouth_doorstep(const Mouth *mouth);

/* The mouth of which this tile is a part, and the other end of its pipe. */
const Mouth *platformer_mouth_at(const Course *course, Spot spot);
const Mouth *platformer_mouth_beyond(const Course *course, Spot spot);

#endif

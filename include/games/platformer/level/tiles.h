/* What each character of a map stands for. A tile is three columns wide, as the hero is. */
#ifndef GAMES_PLATFORMER_LEVEL_TILES_H
#define GAMES_PLATFORMER_LEVEL_TILES_H

#include "world/tilemap.h"

enum { TILE_COLUMNS = 3, TILE_CODE_COUNT = 128 };

/* The patrollers' characters are in PATROLLER_DEFS. The digits 1 to 9 all become TILE_PIPE_MOUTH
 * when the level is loaded. */
enum {
    TILE_EMPTY = '.',
    TILE_GROUND = '#',
    TILE_FALSE_GROUND = 'F',
    TILE_SECRET = 'V',
    TILE_STONE = 'X',
    TILE_BRICK = 'B',
    TILE_COIN_BLOCK = '?',
    TILE_LIFE_BLOCK = 'L',
    TILE_SHIELD_BLOCK = 'A',
    TILE_GEM_BLOCK = 'J',
    TILE_SPRING_BLOCK = 'Y',
    TILE_PLANK = '=',
    TILE_CRUMBLE = '%',
    TILE_BLINK_EARLY = '(',
    TILE_BLINK_LATE = ')',
    TILE_SPRING = 'S',
    TILE_CONVEYOR_LEFT = '<',
    TILE_CONVEYOR_RIGHT = '>',
    TILE_LADDER = 'H',
    TILE_UPDRAFT = 'u',
    TILE_SPIKES = '^',
    TILE_HANGING_SPIKES = 'v',
    TILE_LAVA = '~',
    TILE_PIPE = 'P',
    TILE_PIPE_MOUTH = '1',
    TILE_DOOR = 'D',
    TILE_GATE = 'G',
    TILE_TRAP_GATE = 'g',
    TILE_COIN = 'o',
    TILE_GEM = '*',
    TILE_KEY = 'k',
    TILE_HEART = '+',
    TILE_CRYSTAL = 'x',
    TILE_START = '@',
    TILE_CHECKPOINT = 'C',
    TILE_EXIT = 'E',
    TILE_SIGN = '!',
    TILE_MOVING_PLATFORM = 'M',
    TILE_PISTON = 'N',
    TILE_HORIZONTAL_TRACK = '-',
    TILE_VERTICAL_TRACK = '|',
    TILE_LAUNCHER_LEFT = 'r',
    TILE_LAUNCHER_RIGHT = 'R',
    TILE_DROPPER = 'd',
    TILE_SAW_HUB = 'w',
    TILE_PLANT = 'p',
    TILE_CRUSHER = 'c',
    TILE_BOSS = 'Z',
    TILE_MARK_1 = 'h',
    TILE_MARK_2 = 'i',
    TILE_MARK_3 = 'j',
    TILE_FALLS_FIRST = 'I',
    TILE_FALLS_SECOND = 'K',
    TILE_TREE = 'T',
    TILE_SHRUB = ',',
    TILE_CLOUD = '&',
};

enum {
    TILE_FLAG_CHANGES = 1, /* the state keeps a bit for it */
    TILE_FLAG_HURTS = 2,
    TILE_FLAG_PICKUP = 4,
    TILE_FLAG_BLOCK = 8, /* looks like a coin block, and gives up what it holds to a bump */
};

typedef struct {
    bool is_defined; /* false for a character that is not a tile */
    Solidity solidity;
    unsigned flags;
} TileDef;

extern const TileDef PLATFORMER_TILES[TILE_CODE_COUNT];

/* Whether this solid tile can break or open during play. */
static inline bool tile_can_open(char tile)
{
    return tile == TILE_BRICK || tile == TILE_DOOR || tile == TILE_GATE || tile == TILE_TRAP_GATE;
}

/* Whether this is a floor that has fallen by the boss's phase, counted from 0. */
static inline bool tile_has_fallen(char tile, int phase)
{
    return (tile == TILE_FALLS_FIRST && phase >= 1) || (tile == TILE_FALLS_SECOND && phase >= 2);
}

static inline const TileDef *tile_def(char tile)
{
    return &PLATFORMER_TILES[(unsigned char)tile % TILE_CODE_COUNT];
}

#endif

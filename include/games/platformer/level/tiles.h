/* What each character of a map stands for. A tile is three columns wide, as the hero is. */
#ifndef GAMES_PLATFORMER_LEVEL_TILES_H
#define GAMES_PLATFORMER_LEVEL_TILES_H

#include "world/tilemap.h"

enum { TILE_COLUMNS = 3, MARK_COUNT = 128 };

/* The foes' marks are in their own table. Each of the digits 1 to 9 is MARK_WARP once loaded. */
enum {
    MARK_EMPTY = '.',
    MARK_GROUND = '#',
    MARK_FALSE_GROUND = 'F',
    MARK_STONE = 'X',
    MARK_BRICK = 'B',
    MARK_PRIZE = '?',
    MARK_PLANK = '=',
    MARK_CRUMBLE = '%',
    MARK_BLINK_EARLY = '(',
    MARK_BLINK_LATE = ')',
    MARK_SPRING = 'S',
    MARK_BELT_LEFT = '<',
    MARK_BELT_RIGHT = '>',
    MARK_LADDER = 'H',
    MARK_DRAFT = 'u',
    MARK_SPIKES = '^',
    MARK_HANGING_SPIKES = 'v',
    MARK_LAVA = '~',
    MARK_PIPE = 'P',
    MARK_WARP = '1',
    MARK_DOOR = 'D',
    MARK_GATE = 'G',
    MARK_TRAP_GATE = 'g',
    MARK_COIN = 'o',
    MARK_GEM = '*',
    MARK_KEY = 'k',
    MARK_HEART = '+',
    MARK_START = '@',
    MARK_CHECKPOINT = 'C',
    MARK_EXIT = 'E',
    MARK_SIGN = '!',
    MARK_LIFT = 'M',
    MARK_PISTON = 'N',
    MARK_LEVEL_TRACK = '-',
    MARK_UPRIGHT_TRACK = '|',
    MARK_LAUNCHER_LEFT = 'r',
    MARK_LAUNCHER_RIGHT = 'R',
    MARK_DROPPER = 'd',
    MARK_HUB = 'w',
    MARK_PLANT = 'p',
    MARK_CRUSHER = 'c',
    MARK_BOSS = 'Z',
    MARK_TREE = 'T',
    MARK_SHRUB = ',',
    MARK_CLOUD = '&',
};

enum {
    TILE_CHANGES = 1, /* the scene keeps a bit for it */
    TILE_HURTS = 2,
    TILE_PICKUP = 4,
};

typedef struct {
    bool is_defined; /* false for a character that is not a tile */
    Solidity solidity;
    unsigned flags;
} Tile;

extern const Tile PLATFORMER_TILES[MARK_COUNT];

static inline const Tile *platformer_tile(char mark)
{
    return &PLATFORMER_TILES[(unsigned char)mark % MARK_COUNT];
}

#endif

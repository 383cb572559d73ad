#include "games/platformer/level/tiles.h"

#include <stddef.h>

enum { PICKUP = TILE_CHANGES | TILE_PICKUP };

/* An empty picture is for what another part of the game draws. */
static const Tile TILES[MARK_COUNT] = {
    [MARK_EMPTY] = {"", INK_PLAIN, SOLIDITY_NONE, 0, NULL},
    [MARK_GROUND] = {"", INK_PLAIN, SOLIDITY_FULL, 0, NULL},
    [MARK_FALSE_GROUND] = {"", INK_PLAIN, SOLIDITY_NONE, 0, NULL},
    [MARK_STONE] = {"__|", INK_REVERSE, SOLIDITY_FULL, 0, NULL},
    [MARK_BRICK] = {"_|_", INK_YELLOW | INK_REVERSE, SOLIDITY_FULL, TILE_CHANGES,
                    "breaks from below"},
    [MARK_PRIZE] = {"[?]", INK_YELLOW | INK_REVERSE, SOLIDITY_FULL, TILE_CHANGES,
                    "bump it from below"},
    [MARK_PLANK] = {"TTT", INK_YELLOW, SOLIDITY_ONE_WAY, 0, "jump up through it"},
    [MARK_CRUMBLE] = {"%%%", INK_YELLOW | INK_REVERSE, SOLIDITY_ONE_WAY, TILE_CHANGES, "crumbles"},
    [MARK_BLINK_EARLY] = {"(((", INK_CYAN | INK_REVERSE, SOLIDITY_ONE_WAY, 0, "comes and goes"},
    [MARK_BLINK_LATE] = {")))", INK_GREEN | INK_REVERSE, SOLIDITY_ONE_WAY, 0, "goes and comes"},
    [MARK_SPRING] = {"ZZZ", INK_CYAN | INK_BOLD, SOLIDITY_FULL, 0, "spring"},
    [MARK_BELT_LEFT] = {"<<<", INK_GREEN | INK_REVERSE, SOLIDITY_FULL, 0, "conveyor"},
    [MARK_BELT_RIGHT] = {">>>", INK_GREEN | INK_REVERSE, SOLIDITY_FULL, 0, "conveyor"},
    [MARK_LADDER] = {"|-|", INK_YELLOW, SOLIDITY_NONE, 0, "ladder: Up, Down"},
    [MARK_DRAFT] = {"'''", INK_CYAN, SOLIDITY_NONE, 0, "updraft"},
    [MARK_SPIKES] = {"AAA", INK_DEADLY, SOLIDITY_NONE, TILE_HURTS, "spikes"},
    [MARK_HANGING_SPIKES] = {"VVV", INK_DEADLY, SOLIDITY_NONE, TILE_HURTS, "spikes"},
    [MARK_LAVA] = {"~~~", INK_RED | INK_REVERSE, SOLIDITY_NONE, TILE_HURTS, "lava"},
    [MARK_PIPE] = {"", INK_GREEN | INK_REVERSE, SOLIDITY_FULL, 0, NULL},
    [MARK_WARP] = {"[v]", INK_GREEN | INK_REVERSE, SOLIDITY_FULL, 0, "pipe: Down enters"},
    [MARK_DOOR] = {"|8|", INK_YELLOW | INK_REVERSE, SOLIDITY_FULL, TILE_CHANGES,
                   "door: needs a key"},
    [MARK_GATE] = {"|+|", INK_CYAN, SOLIDITY_FULL, 0, "the boss's gate"},
    [MARK_TRAP_GATE] = {"|+|", INK_CYAN, SOLIDITY_FULL, 0, NULL},
    [MARK_COIN] = {" $ ", INK_YELLOW, SOLIDITY_NONE, PICKUP, "coin"},
    [MARK_GEM] = {"<*>", INK_CYAN | INK_BOLD, SOLIDITY_NONE, PICKUP, "the hidden gem"},
    [MARK_KEY] = {"O-m", INK_YELLOW | INK_BOLD, SOLIDITY_NONE, PICKUP, "key"},
    [MARK_HEART] = {"<3", INK_GREEN | INK_BOLD, SOLIDITY_NONE, PICKUP, "one more life"},
    [MARK_START] = {"", INK_PLAIN, SOLIDITY_NONE, 0, NULL},
    [MARK_CHECKPOINT] = {"|>>", INK_GREEN, SOLIDITY_NONE, 0, "checkpoint"},
    [MARK_EXIT] = {"|#:#:", INK_CYAN, SOLIDITY_NONE, 0, "the exit flag"},
    [MARK_SIGN] = {"", INK_PLAIN, SOLIDITY_NONE, 0, NULL},
    [MARK_LIFT] = {"ooo", INK_CYAN | INK_REVERSE, SOLIDITY_NONE, 0, "moving platform"},
    [MARK_PISTON] = {"HHH", INK_CYAN | INK_REVERSE, SOLIDITY_NONE, 0, "piston: it crushes"},
    [MARK_LEVEL_TRACK] = {"...", INK_CYAN, SOLIDITY_NONE, 0, NULL},
    [MARK_UPRIGHT_TRACK] = {" : ", INK_CYAN, SOLIDITY_NONE, 0, NULL},
    [MARK_LAUNCHER_LEFT] = {"(=]", INK_REVERSE, SOLIDITY_FULL, 0, NULL},
    [MARK_LAUNCHER_RIGHT] = {"[=)", INK_REVERSE, SOLIDITY_FULL, 0, NULL},
    [MARK_DROPPER] = {"\\_/", INK_PLAIN, SOLIDITY_NONE, 0, NULL},
    [MARK_HUB] = {" + ", INK_PLAIN, SOLIDITY_NONE, 0, NULL},
    [MARK_PLANT] = {"", INK_PLAIN, SOLIDITY_NONE, 0, NULL},
    [MARK_CRUSHER] = {"", INK_PLAIN, SOLIDITY_NONE, 0, NULL},
    [MARK_BOSS] = {"", INK_PLAIN, SOLIDITY_NONE, 0, NULL},
    [MARK_TREE] = {"", INK_PLAIN, SOLIDITY_NONE, 0, NULL},
    [MARK_SHRUB] = {"", INK_PLAIN, SOLIDITY_NONE, 0, NULL},
    [MARK_CLOUD] = {"", INK_PLAIN, SOLIDITY_NONE, 0, NULL},
};

const Tile *platformer_tile(char mark)
{
    return &TILES[(unsigned char)mark % MARK_COUNT];
}

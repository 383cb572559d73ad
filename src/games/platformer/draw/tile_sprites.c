#include "games/platformer/draw/sprites.h"

/* clang-format off */
#define CRACKED {"=/=", "==/===\n_/__\\_"}
#define GATE {"|+|", "|+||+|\n|+||+|"}

const TileSprite TILE_SPRITES[TILE_CODE_COUNT] = {
    [TILE_STONE] = {{"__|", "'    |\n"
                            "_____|"}, PLAT_STONE, NULL},
    [TILE_BRICK] = {{"_|_", "____|_\n"
                            "_|____"}, PLAT_BRICK, "breaks from below"},
    [TILE_COIN_BLOCK] = {{"[?]", "| ?? |\n"
                                 "|____|"}, PLAT_BLOCK, "bump it from below"},
    [TILE_PLANK] = {{"TTT", "======\n"
                            "TTTTTT\t"}, PLAT_PLANK, "jump up through it"},
    [TILE_CRUMBLE] = {{"%%%", "%%%%%%\n"
                              "''''''\t"}, PLAT_CRUMBLE, "crumbles"},
    [TILE_BLINK_EARLY] = {{"(((", "(((((("}, PLAT_BLINK_EARLY, "comes and goes"},
    [TILE_BLINK_LATE] = {{")))", "))))))"}, PLAT_BLINK_LATE, "goes and comes"},
    [TILE_SPRING] = {{"ZZZ", "======\n"
                             "ZZZZZZ"}, PLAT_SPRING, "spring"},
    [TILE_CONVEYOR_LEFT] = {{"<<<", "<<<<<<\n"
                                    "oooooo"}, PLAT_CONVEYOR, "conveyor"},
    [TILE_CONVEYOR_RIGHT] = {{">>>", ">>>>>>\n"
                                     "oooooo"}, PLAT_CONVEYOR, "conveyor"},
    [TILE_LADDER] = {{"|-|", "|====|\n"
                             "|====|"}, PLAT_LADDER, "ladder: {up}, {down}"},
    [TILE_UPDRAFT] = {{"'''", NULL}, PLAT_UPDRAFT, "updraft"},
    [TILE_SPIKES] = {{"AAA", "/\\/\\/\\\t\n"
                             "AAAAAA"}, PLAT_DEADLY, "spikes"},
    [TILE_HANGING_SPIKES] = {{"VVV", "VVVVVV\n"
                                     "\\/\\/\\/\t"}, PLAT_DEADLY, "spikes"},
    [TILE_LAVA] = {{"~~~", NULL}, PLAT_LAVA, "lava"},
    [TILE_PIPE_MOUTH] = {{"[v]", NULL}, PLAT_PIPE_RIM, "pipe: {down} enters"},
    [TILE_DOOR] = {{"|8|", "| () |\n"
                           "|_/\\_|"}, PLAT_DOOR, "door: needs a key"},
    [TILE_FALLS_FIRST] = {CRACKED, PLAT_STONE, "falls in the fight"},
    [TILE_FALLS_SECOND] = {CRACKED, PLAT_STONE, NULL},
    [TILE_GATE] = {GATE, PLAT_GATE, "the boss's gate"},
    [TILE_TRAP_GATE] = {GATE, PLAT_GATE, NULL},
    [TILE_COIN] = {{" $", " /$$\\\n"
                          " \\$$/"}, PLAT_COIN, "coin"},
    [TILE_GEM] = {{"<*>", "/_**_\\\n"
                          " \\\\//"}, PLAT_GEM, "the hidden gem"},
    [TILE_KEY] = {{"O-m", "/\\____\n"
                          "\\/  ||"}, PLAT_KEY, "key"},
    [TILE_HEART] = {{"<3", "( \\/ )\n"
                           " \\__/"}, PLAT_HEART, "one more life"},
    [TILE_CRYSTAL] = {{"(x)", "/ >> \\\n"
                              "\\ >> /"}, PLAT_CRYSTAL, "gives the dash back"},
    [TILE_CHECKPOINT] = {{"|>>", NULL}, PLAT_FLAG, "checkpoint"},
    [TILE_EXIT] = {{"|#:#:", NULL}, PLAT_EXIT, "the exit flag"},
    [TILE_MOVING_PLATFORM] = {{"ooo", NULL}, PLAT_LIFT, "moving platform"},
    [TILE_PISTON] = {{"[WWW]", NULL}, PLAT_PISTON, "piston: it crushes"},
    [TILE_HORIZONTAL_TRACK] = {{"...", "......"}, PLAT_TRACK, NULL},
    [TILE_VERTICAL_TRACK] = {{" :", "  ::\n"
                                    "  ::"}, PLAT_TRACK, NULL},
    [TILE_LAUNCHER_LEFT] = {{"(=]", "(====]\n"
                                    "(=(o)]"}, PLAT_MACHINE, NULL},
    [TILE_LAUNCHER_RIGHT] = {{"[=)", "[====)\n"
                                     "[(o)=)"}, PLAT_MACHINE, NULL},
    [TILE_DROPPER] = {{"\\_/", "\\====/\n"
                               " \\__/"}, PLAT_MACHINE, NULL},
    [TILE_SAW_HUB] = {{" +", " /++\\\n"
                             " \\++/"}, PLAT_MACHINE, NULL},
};
/* clang-format on */

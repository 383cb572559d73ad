#include "games/platformer/draw/sprites.h"

#include "games/platformer/rules/effects.h"

const TileSprite TILE_SPRITES[TILE_CODE_COUNT] = {
    [TILE_EMPTY] = {"", INK_PLAIN, NULL},
    [TILE_GROUND] = {"", INK_PLAIN, NULL},
    [TILE_FALSE_GROUND] = {"", INK_PLAIN, NULL},
    [TILE_STONE] = {"__|", INK_REVERSE, NULL},
    [TILE_BRICK] = {"_|_", INK_YELLOW | INK_REVERSE, "breaks from below"},
    [TILE_COIN_BLOCK] = {"[?]", INK_YELLOW | INK_REVERSE, "bump it from below"},
    [TILE_PLANK] = {"TTT", INK_YELLOW, "jump up through it"},
    [TILE_CRUMBLE] = {"%%%", INK_YELLOW | INK_REVERSE, "crumbles"},
    [TILE_BLINK_EARLY] = {"(((", INK_CYAN | INK_REVERSE, "comes and goes"},
    [TILE_BLINK_LATE] = {")))", INK_GREEN | INK_REVERSE, "goes and comes"},
    [TILE_SPRING] = {"ZZZ", INK_CYAN | INK_BOLD, "spring"},
    [TILE_CONVEYOR_LEFT] = {"<<<", INK_GREEN | INK_REVERSE, "conveyor"},
    [TILE_CONVEYOR_RIGHT] = {">>>", INK_GREEN | INK_REVERSE, "conveyor"},
    [TILE_LADDER] = {"|-|", INK_YELLOW, "ladder: {up}, {down}"},
    [TILE_UPDRAFT] = {"'''", INK_CYAN, "updraft"},
    [TILE_SPIKES] = {"AAA", INK_DEADLY, "spikes"},
    [TILE_HANGING_SPIKES] = {"VVV", INK_DEADLY, "spikes"},
    [TILE_LAVA] = {"~~~", INK_RED | INK_REVERSE, "lava"},
    [TILE_PIPE] = {"", INK_GREEN | INK_REVERSE, NULL},
    [TILE_PIPE_MOUTH] = {"[v]", INK_GREEN | INK_REVERSE, "pipe: {down} enters"},
    [TILE_DOOR] = {"|8|", INK_YELLOW | INK_REVERSE, "door: needs a key"},
    [TILE_GATE] = {"|+|", INK_CYAN, "the boss's gate"},
    [TILE_TRAP_GATE] = {"|+|", INK_CYAN, NULL},
    [TILE_COIN] = {" $ ", INK_YELLOW, "coin"},
    [TILE_GEM] = {"<*>", INK_CYAN | INK_BOLD, "the hidden gem"},
    [TILE_KEY] = {"O-m", INK_YELLOW | INK_BOLD, "key"},
    [TILE_HEART] = {"<3", INK_GREEN | INK_BOLD, "one more life"},
    [TILE_START] = {"", INK_PLAIN, NULL},
    [TILE_CHECKPOINT] = {"|>>", INK_GREEN, "checkpoint"},
    [TILE_EXIT] = {"|#:#:", INK_CYAN, "the exit flag"},
    [TILE_SIGN] = {"", INK_PLAIN, NULL},
    [TILE_MOVING_PLATFORM] = {"ooo", INK_CYAN | INK_REVERSE, "moving platform"},
    [TILE_PISTON] = {"HHH", INK_CYAN | INK_REVERSE, "piston: it crushes"},
    [TILE_HORIZONTAL_TRACK] = {"...", INK_CYAN, NULL},
    [TILE_VERTICAL_TRACK] = {" : ", INK_CYAN, NULL},
    [TILE_LAUNCHER_LEFT] = {"(=]", INK_REVERSE, NULL},
    [TILE_LAUNCHER_RIGHT] = {"[=)", INK_REVERSE, NULL},
    [TILE_DROPPER] = {"\\_/", INK_PLAIN, NULL},
    [TILE_SAW_HUB] = {" + ", INK_PLAIN, NULL},
    [TILE_PLANT] = {"", INK_PLAIN, NULL},
    [TILE_CRUSHER] = {"", INK_PLAIN, NULL},
    [TILE_BOSS] = {"", INK_PLAIN, NULL},
    [TILE_TREE] = {"", INK_PLAIN, NULL},
    [TILE_SHRUB] = {"", INK_PLAIN, NULL},
    [TILE_CLOUD] = {"", INK_PLAIN, NULL},
};

const PatrollerSprite PATROLLER_SPRITES[PATROLLER_TYPE_COUNT] = {
    [PATROLLER_BEETLE] = {{" __\n(_o)", " __\n(o_)"}, "(o_)", "beetle: stomp it"},
    [PATROLLER_URCHIN] = {{"AAAA\n(_x)", "AAAA\n(x_)"}, "(x_)", "urchin: keep off"},
    [PATROLLER_FROG] = {{" oo\n(__)", " oo\n/  \\"}, "(__)", "frog: stomp it"},
    [PATROLLER_BAT] = {{"\\oo/", "/oo\\"}, "\\oo/", "bat: stomp it"},
    [PATROLLER_SNAPPER] = {{"\\V/\n |", "(V)\n |"}, "\\V/", "snapper: let it hide"},
    [PATROLLER_EMBER] = {{"^A^\n(#)", "A^A\n(#)"}, "(#)", "ember: keep off"},
    [PATROLLER_ROCKET_LEFT] = {{"<=:", "<=:"}, "<=:", "rocket"},
    [PATROLLER_ROCKET_RIGHT] = {{":=>", ":=>"}, "<=:", "rocket"},
    [PATROLLER_BOMB] = {{"(!)", "(!)"}, "(!)", "bomb"},
    [PATROLLER_SAW] = {{">X<", ">+<"}, ">X<", "saw"},
};

const ChaserSprite CHASER_SPRITES[CHASER_TYPE_COUNT] = {
    [CHASER_PLANT] = {.frames = {[CHASER_IDLE] = {"(w)\n\\|/", "(w)\n\\|/"},
                                 [CHASER_WARNING] = {" !\n\\W/", " !\n(W)"},
                                 [CHASER_ATTACKING] = {"(W)\n\\|/", "\\W/\n\\|/"}},
                      .glyphs = "\\W/",
                      .meaning = "plant: it chases"},
    [CHASER_CRUSHER] = {.frames = {[CHASER_IDLE] = {"[o_o]\nVVVVV", "[o_o]\nVVVVV"},
                                   [CHASER_WARNING] = {"!O_O!\nVVVVV", "!O_O!\nVVVVV"},
                                   [CHASER_ATTACKING] = {"[>_<]\nVVVVV", "[>_<]\nVVVVV"},
                                   [CHASER_RETURNING] = {"[-_-]\nVVVVV", "[-_-]\nVVVVV"}},
                        .glyphs = "[o_o]",
                        .meaning = "crusher: it drops"},
};

const ProjectileSprite PROJECTILE_SPRITES[PROJECTILE_TYPE_COUNT] = {
    [PROJECTILE_COIN] = {{"$", "$"}, INK_YELLOW, "coin"},
    [PROJECTILE_BOMB] = {{"(!)", "(!)"}, INK_DEADLY, "bomb"},
    [PROJECTILE_ROCKET] = {{"<=:", ":=>"}, INK_DEADLY, "rocket"},
    [PROJECTILE_BLAST] = {{"\\ | /\n-=*=-", "\\ | /\n-=*=-"}, INK_DEADLY, "blast"},
    [PROJECTILE_SHOCK_WAVE] = {{"<<", ">>"}, INK_DEADLY, "shock wave"},
    [PROJECTILE_ROCK] = {{"{#}", "{#}"}, INK_DEADLY, "falling rock"},
};

/* clang-format off */
const PlatformerBossSprite PLATFORMER_BOSS_SPRITES[PLATFORMER_BOSS_COUNT] = {
    [BOSS_TOAD] = {"THE TOAD KING",
     "  AAAAA\n"
     " (O)_(O)\n"
     "(_/---\\_)",
     "  _____\n"
     " (-)_(-)\n"
     "(_\\_o_/_)"},
    [BOSS_MOLE] = {"THE DRILL MOLE",
     "  AAAAA\n"
     "<( o.o )>\n"
     " mm---mm",
     "  _____\n"
     " ( x.x )\n"
     "_mm---mm_"},
    [BOSS_CROW] = {"THE STORM CROW",
     "\\\\ AAA //\n"
     " \\(OvO)/\n"
     "   m m",
     "   ___\n"
     " /(-v-)\\\n"
     "// m m \\\\"},
    [BOSS_GOLEM] = {"THE IRON GOLEM",
     " AAAAAAA\n"
     "=[ >#< ]=\n"
     " [_] [_]",
     " _______\n"
     "/[ x#x ]\\\n"
     " [_] [_]"},
};
/* clang-format on */

Ink platformer_burst_ink(int burst)
{
    static const Ink INKS[PLATFORMER_BURST_COUNT] = {
        [BURST_HERO_DEATH] = INK_RED,      [BURST_STOMP] = INK_MAGENTA,
        [BURST_BOSS_STOMP] = INK_YELLOW,   [BURST_CRUSHER_LANDING] = INK_PLAIN,
        [BURST_BRICK_BROKEN] = INK_YELLOW, [BURST_DOOR_OPENED] = INK_YELLOW,
        [BURST_KEY_TAKEN] = INK_YELLOW,    [BURST_GEM_TAKEN] = INK_CYAN,
        [BURST_LIFE_GAINED] = INK_GREEN,   [BURST_EXIT_REACHED] = INK_CYAN,
        [BURST_FIREWORK_1] = INK_YELLOW,   [BURST_FIREWORK_2] = INK_CYAN,
        [BURST_FIREWORK_3] = INK_GREEN,
    };
    return INKS[burst];
}

#include "games/platformer/draw/sprites.h"

#include "games/platformer/rules/effects.h"

const TileSprite TILE_SPRITES[MARK_COUNT] = {
    [MARK_EMPTY] = {"", INK_PLAIN, NULL},
    [MARK_GROUND] = {"", INK_PLAIN, NULL},
    [MARK_FALSE_GROUND] = {"", INK_PLAIN, NULL},
    [MARK_STONE] = {"__|", INK_REVERSE, NULL},
    [MARK_BRICK] = {"_|_", INK_YELLOW | INK_REVERSE, "breaks from below"},
    [MARK_PRIZE] = {"[?]", INK_YELLOW | INK_REVERSE, "bump it from below"},
    [MARK_PLANK] = {"TTT", INK_YELLOW, "jump up through it"},
    [MARK_CRUMBLE] = {"%%%", INK_YELLOW | INK_REVERSE, "crumbles"},
    [MARK_BLINK_EARLY] = {"(((", INK_CYAN | INK_REVERSE, "comes and goes"},
    [MARK_BLINK_LATE] = {")))", INK_GREEN | INK_REVERSE, "goes and comes"},
    [MARK_SPRING] = {"ZZZ", INK_CYAN | INK_BOLD, "spring"},
    [MARK_BELT_LEFT] = {"<<<", INK_GREEN | INK_REVERSE, "conveyor"},
    [MARK_BELT_RIGHT] = {">>>", INK_GREEN | INK_REVERSE, "conveyor"},
    [MARK_LADDER] = {"|-|", INK_YELLOW, "ladder: Up, Down"},
    [MARK_DRAFT] = {"'''", INK_CYAN, "updraft"},
    [MARK_SPIKES] = {"AAA", INK_DEADLY, "spikes"},
    [MARK_HANGING_SPIKES] = {"VVV", INK_DEADLY, "spikes"},
    [MARK_LAVA] = {"~~~", INK_RED | INK_REVERSE, "lava"},
    [MARK_PIPE] = {"", INK_GREEN | INK_REVERSE, NULL},
    [MARK_WARP] = {"[v]", INK_GREEN | INK_REVERSE, "pipe: Down enters"},
    [MARK_DOOR] = {"|8|", INK_YELLOW | INK_REVERSE, "door: needs a key"},
    [MARK_GATE] = {"|+|", INK_CYAN, "the boss's gate"},
    [MARK_TRAP_GATE] = {"|+|", INK_CYAN, NULL},
    [MARK_COIN] = {" $ ", INK_YELLOW, "coin"},
    [MARK_GEM] = {"<*>", INK_CYAN | INK_BOLD, "the hidden gem"},
    [MARK_KEY] = {"O-m", INK_YELLOW | INK_BOLD, "key"},
    [MARK_HEART] = {"<3", INK_GREEN | INK_BOLD, "one more life"},
    [MARK_START] = {"", INK_PLAIN, NULL},
    [MARK_CHECKPOINT] = {"|>>", INK_GREEN, "checkpoint"},
    [MARK_EXIT] = {"|#:#:", INK_CYAN, "the exit flag"},
    [MARK_SIGN] = {"", INK_PLAIN, NULL},
    [MARK_LIFT] = {"ooo", INK_CYAN | INK_REVERSE, "moving platform"},
    [MARK_PISTON] = {"HHH", INK_CYAN | INK_REVERSE, "piston: it crushes"},
    [MARK_LEVEL_TRACK] = {"...", INK_CYAN, NULL},
    [MARK_UPRIGHT_TRACK] = {" : ", INK_CYAN, NULL},
    [MARK_LAUNCHER_LEFT] = {"(=]", INK_REVERSE, NULL},
    [MARK_LAUNCHER_RIGHT] = {"[=)", INK_REVERSE, NULL},
    [MARK_DROPPER] = {"\\_/", INK_PLAIN, NULL},
    [MARK_HUB] = {" + ", INK_PLAIN, NULL},
    [MARK_PLANT] = {"", INK_PLAIN, NULL},
    [MARK_CRUSHER] = {"", INK_PLAIN, NULL},
    [MARK_BOSS] = {"", INK_PLAIN, NULL},
    [MARK_TREE] = {"", INK_PLAIN, NULL},
    [MARK_SHRUB] = {"", INK_PLAIN, NULL},
    [MARK_CLOUD] = {"", INK_PLAIN, NULL},
};

const PatrollerSprite PATROLLER_SPRITES[PLATFORMER_FOE_COUNT] = {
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
    [CHASER_PLANT] = {.frames = {[PROWL_WATCHING] = {"(w)\n\\|/", "(w)\n\\|/"},
                                 [PROWL_WARNING] = {" !\n\\W/", " !\n(W)"},
                                 [PROWL_STRIKING] = {"(W)\n\\|/", "\\W/\n\\|/"}},
                      .glyphs = "\\W/",
                      .meaning = "plant: it chases"},
    [CHASER_CRUSHER] = {.frames = {[PROWL_WATCHING] = {"[o_o]\nVVVVV", "[o_o]\nVVVVV"},
                                   [PROWL_WARNING] = {"!O_O!\nVVVVV", "!O_O!\nVVVVV"},
                                   [PROWL_STRIKING] = {"[>_<]\nVVVVV", "[>_<]\nVVVVV"},
                                   [PROWL_RETURNING] = {"[-_-]\nVVVVV", "[-_-]\nVVVVV"}},
                        .glyphs = "[o_o]",
                        .meaning = "crusher: it drops"},
};

const ProjectileSprite PROJECTILE_SPRITES[PROJECTILE_TYPE_COUNT] = {
    [MISSILE_COIN] = {{"$", "$"}, INK_YELLOW, "coin"},
    [MISSILE_BOMB] = {{"(!)", "(!)"}, INK_DEADLY, "bomb"},
    [MISSILE_ROCKET] = {{"<=:", ":=>"}, INK_DEADLY, "rocket"},
    [MISSILE_BLAST] = {{"\\ | /\n-=*=-", "\\ | /\n-=*=-"}, INK_DEADLY, "blast"},
    [MISSILE_SHOCK] = {{"<<", ">>"}, INK_DEADLY, "shock wave"},
    [MISSILE_ROCK] = {{"{#}", "{#}"}, INK_DEADLY, "falling rock"},
};

/* clang-format off */
const PlatformerBossSprite PLATFORMER_BOSS_SPRITES[BOSS_KIND_COUNT] = {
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

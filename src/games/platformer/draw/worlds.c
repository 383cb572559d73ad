#include "games/platformer/draw/worlds.h"

/* clang-format off */
static const Artwork SUN = {
    "  \\ | /\t\n"
    "-- (#) --\t\n"
    "  / | \\\t",
    "    \\   |   /\t\n"
    "  `. .d888b. .'\t\n"
    "--- 888888888 ---\t\n"
    "--- 888888888 ---\t\n"
    "  .' `Y888P' `.\t\n"
    "    /   |   \\\t"};

static const Artwork MOON = {
    " .-.\t\n"
    "( (\t\n"
    " `-'\t",
    "   .d8P'\t\n"
    " .888'\t\n"
    " 8888\t\n"
    " 8888.\t\n"
    " `8888b._.\t\n"
    "   `Y888P'\t"};

static const Artwork BIG_CLOUD = {
    "     .--.\n"
    " .--(    )-.\n"
    "(____.___.__)",
    "            .-~~~-.\n"
    "      .-~~-(       )_\n"
    "   .-(               `~-.\n"
    " .(        .       .     ).\n"
    "(______.___________.______)"};

static const Artwork SMALL_CLOUD = {
    "  .--.\n"
    "_(____)_",
    "     .-~~-.\n"
    " .-~(      )-.\n"
    "(______.______)"};

#define SHAPE(form, style, center, base, width, height) \
    {FORM_##form, PLAT_##style, center, base, width, height, 0, NULL}
#define ART(art, style, center, top) {FORM_ART, PLAT_##style, center, top, 14, 0, 0, &(art)}
#define STAR(center, top, glyph) {FORM_MARK, PLAT_STAR, center, top, 1, 0, glyph, NULL}
#define PATCH(style, center, base, width, glyph) \
    {FORM_PATCH, PLAT_##style, center, base, width, 1, glyph, NULL}
#define END {.form = FORM_NONE}

static const BackdropShape MEADOW_SKY[] = {
    STAR(30, 20, '.'), STAR(64, 18, '.'), STAR(3, 22, '+'), STAR(75, 22, '.'), STAR(95, 19, '+'),
    ART(SUN, SUN, 56, 21),
    ART(MOON, MOON, 56, 21),
    ART(BIG_CLOUD, CLOUD, 12, 21),
    ART(SMALL_CLOUD, CLOUD, 40, 20),
    ART(SMALL_CLOUD, CLOUD, 76, 18),
    ART(BIG_CLOUD, CLOUD, 108, 20),
    END};

static const BackdropShape MEADOW_PEAKS[] = {
    SHAPE(PEAK, FAR, 46, 9, 20, 5),
    SHAPE(PEAK, FAR, 30, 9, 32, 8),
    SHAPE(PEAK, FAR_TOP, 30, 14, 12, 3),
    SHAPE(PEAK, FAR, 84, 9, 24, 6),
    SHAPE(PEAK, FAR_TOP, 84, 13, 8, 2),
    END};

static const BackdropShape MEADOW_HILLS[] = {
    SHAPE(PEAK, NEAR, 5, 11, 6, 3),
    SHAPE(PEAK, NEAR, 11, 11, 4, 2),
    SHAPE(DOME, NEAR, 8, 9, 38, 3),
    SHAPE(DOME, NEAR, 62, 9, 30, 2),
    END};

static const BackdropShape CAVERN_LIGHTS[] = {
    STAR(5, 16, '.'), STAR(19, 17, '\''), STAR(31, 17, '.'), STAR(41, 16, '+'), STAR(12, 22, '.'),
    STAR(47, 21, '.'),
    END};

static const BackdropShape CAVERN_DEPTHS[] = {
    SHAPE(DRIP, PILLAR, 32, 12, 22, 12),
    SHAPE(PEAK, PILLAR, 32, 9, 14, 5),
    SHAPE(PEAK, PILLAR, 8, 9, 10, 4),
    SHAPE(PEAK, PILLAR, 88, 9, 14, 6),
    SHAPE(DRIP, FAR, 14, 15, 18, 9),
    SHAPE(DRIP, FAR, 70, 16, 16, 8),
    SHAPE(PEAK, PILLAR, 56, 9, 8, 4),
    SHAPE(PEAK, FAR_TOP, 51, 9, 6, 2),
    END};

static const BackdropShape CAVERN_ROCKS[] = {
    SHAPE(DRIP, NEAR, 52, 16, 16, 8),
    SHAPE(DOME, NEAR, 76, 9, 30, 2),
    END};

static const BackdropShape SKY_HEAVENS[] = {
    STAR(2, 22, '.'), STAR(28, 22, '+'), STAR(36, 20, '.'), STAR(45, 23, '.'), STAR(63, 21, '+'),
    STAR(77, 22, '.'), STAR(91, 20, '.'), STAR(113, 22, '+'),
    ART(SUN, SUN, 14, 21),
    ART(MOON, MOON, 14, 21),
    ART(SMALL_CLOUD, CLOUD, 26, 17),
    ART(BIG_CLOUD, CLOUD, 74, 19),
    ART(BIG_CLOUD, CLOUD, 108, 17),
    END};

static const BackdropShape SKY_CASTLE[] = {
    SHAPE(BLOCK, FAR, 52, 11, 18, 3),
    SHAPE(BLOCK, FAR, 52, 14, 6, 2),
    SHAPE(PEAK, FAR_TOP, 52, 16, 8, 3),
    SHAPE(PEAK, FAR_TOP, 45, 14, 6, 2),
    SHAPE(PEAK, FAR_TOP, 59, 14, 6, 2),
    PATCH(WINDOW, 52, 14, 1, '#'), PATCH(WINDOW, 47, 12, 1, '#'), PATCH(WINDOW, 57, 12, 1, '#'),
    SHAPE(DOME, NEAR, 52, 9, 32, 2),
    END};

static const BackdropShape SKY_BANKS[] = {
    SHAPE(DOME, NEAR, 12, 9, 22, 3),
    SHAPE(DOME, NEAR, 25, 9, 14, 2),
    SHAPE(DOME, NEAR, 82, 9, 16, 2),
    END};

static const BackdropShape FOUNDRY_SMOKE[] = {
    STAR(8, 17, '.'), STAR(37, 19, '\''), STAR(49, 17, '.'), STAR(73, 18, '.'),
    ART(BIG_CLOUD, CLOUD, 18, 22),
    ART(SMALL_CLOUD, CLOUD, 40, 21),
    ART(BIG_CLOUD, CLOUD, 68, 21),
    END};

/* Nothing here is long and level, or it would be taken for a platform. */
static const BackdropShape FOUNDRY_STACKS[] = {
    SHAPE(BLOCK, FAR, 12, 9, 4, 9),
    SHAPE(BLOCK, FAR, 20, 9, 4, 7),
    SHAPE(DOME, FAR, 64, 9, 22, 4),
    END};

static const BackdropShape FOUNDRY_SHEDS[] = {
    SHAPE(PEAK, NEAR, 32, 9, 18, 4),
    SHAPE(PEAK, NEAR, 44, 9, 18, 4),
    PATCH(WINDOW, 32, 10, 1, ':'), PATCH(WINDOW, 44, 10, 1, ':'),
    END};

static const BackdropShape GLACIER_LIGHTS[] = {
    STAR(4, 21, '+'), STAR(33, 22, '.'), STAR(68, 22, '+'), STAR(79, 21, '.'),
    STAR(97, 16, '+'), STAR(110, 22, '.'),
    PATCH(WINDOW, 20, 18, 30, '|'), PATCH(WINDOW, 34, 19, 24, '|'), PATCH(WINDOW, 92, 18, 26, '|'),
    ART(SUN, SUN, 58, 21),
    ART(MOON, MOON, 58, 21),
    END};

static const BackdropShape GLACIER_PEAKS[] = {
    SHAPE(PEAK, FAR, 22, 9, 24, 6),
    SHAPE(PEAK, FAR_TOP, 22, 12, 12, 3),
    SHAPE(PEAK, FAR_TOP, 74, 9, 12, 3),
    END};

static const BackdropShape GLACIER_FLOES[] = {
    SHAPE(PEAK, NEAR, 48, 9, 6, 2),
    END};

const WorldArt PLATFORMER_WORLDS[WORLD_COUNT] = {
    [WORLD_MEADOW] = {
        .surface = "\"\"\"", .lip = "\"\"\"", .fill = "|:|", .ceiling = "|:|",
        .false_fill = ';', .haze = ',', .grit = "o.0",
        .tree = {
            " .---.\n"
            "(  ,  )\n"
            " '-.-'\n"
            "   |\t",
            "    .-~~~~-.\n"
            " .-(  ,     )-.\n"
            "(  ,     ,     )\n"
            "(     ,     ,  )\n"
            " `-.__    __.-'\n"
            "     \\\\  //\t\n"
            "      |::|\t\n"
            "     _|::|_\t"},
        .shrub = {",v,\t",
            " *   *\t\n"
            "\\|/,\\|/\t"},
        .cloud = {"  .--.\n(______)",
            "     .----.\n"
            " .--(      )-.\n"
            "(_____________)"},
        .layers = {{MEADOW_SKY, 140, 0}, {MEADOW_PEAKS, 110, 30}, {MEADOW_HILLS, 96, 12}}},
    [WORLD_CAVERN] = {
        .surface = "___", .lip = "\\\"/", .fill = "###", .ceiling = "###",
        .false_fill = '%', .haze = '~', .grit = "o.0",
        .tree = {
            " .---.\n"
            "(_|_|_)\n"
            "  | |\t",
            "   .-~~~~-.\n"
            " .'  :  :  '.\n"
            "(_/_/_||_\\_\\_)\n"
            "    `|  |'\t\n"
            "     |  |\t\n"
            "    _|  |_\t"},
        .shrub = {".n.\t",
            "(__)\t####\n"
            " || (_)\t    ###"},
        .cloud = {":\t\n:\t\n.\t", ":\t\n:\t\n:\t\n:\t\n'\t\n.\t"},
        .layers = {{CAVERN_LIGHTS, 57, 0}, {CAVERN_DEPTHS, 96, 48}, {CAVERN_ROCKS, 110, 24}}},
    [WORLD_SKY] = {
        .surface = "(_)", .lip = "(~)", .fill = "(:)", .ceiling = "(:)",
        .false_fill = ';', .haze = '~', .grit = "~o~",
        .tree = {
            "\\___/\t\n"
            " | |\t\n"
            " | |\t\n"
            "_|_|_\t",
            "(o)====(o)\t\n"
            "  \\____/\t\n"
            "   ||||\t\n"
            "   ||||\t\n"
            "   ||||\t\n"
            "   ||||\t\n"
            " _/____\\_\t"},
        .shrub = {"_i_\t",
            "  ()\t\n"
            "_/__\\_\t"},
        .cloud = {" .-~~-.\n(______)",
            "     .-~~-.\n"
            " .-~(      )~.\n"
            "(_____________)"},
        .layers = {{SKY_HEAVENS, 130, 0}, {SKY_CASTLE, 120, 30}, {SKY_BANKS, 110, 15}}},
    [WORLD_FOUNDRY] = {
        .surface = "___", .lip = "[=]", .fill = "+++", .ceiling = "===",
        .false_fill = 'x', .haze = '-', .grit = "ooO",
        .tree = {
            " _n_\t\n"
            "|(/)|\n"
            "|___|",
            "   _||_\t\n"
            " .'----'.\n"
            "|  ( / ) o|\n"
            "|=========|\n"
            "|_:_____:_|"},
        .shrub = {"_n_\t",
            " -==-\t\n"
            "__||__\t"},
        .cloud = {" :\t\n :\t\n(_)", "  ::\t\n  ::\t\n  ::\t\n  ::\t\n /  \\\n(____)"},
        .layers = {{FOUNDRY_SMOKE, 90, 0}, {FOUNDRY_STACKS, 84, 48}, {FOUNDRY_SHEDS, 90, 20}}},
    [WORLD_GLACIER] = {
        .surface = "***", .lip = "\\'/", .fill = "///", .ceiling = "'''",
        .false_fill = '\\', .haze = '_', .grit = "*.+",
        .tree = {
            "  ^\n"
            " /*\\\n"
            "/*_*\\\n"
            "  |\t",
            "     /\\\n"
            "    /**\\\n"
            "   /_  _\\\n"
            "   /*  *\\\n"
            "  /__  __\\\n"
            " /*  **  *\\\n"
            "/____  ____\\\n"
            "     ||\t"},
        .shrub = {"\\|/\t",
            "  /\\\t\n"
            "/\\||/\\\t"},
        .cloud = {" .--.\n(____)",
            "   .----.\n"
            " _(      )_\n"
            "(__________)"},
        .layers = {{GLACIER_LIGHTS, 120, 0}, {GLACIER_PEAKS, 104, 90}, {GLACIER_FLOES, 90, 45}}},
};
/* clang-format on */

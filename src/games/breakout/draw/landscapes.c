#include "games/breakout/draw/landscapes.h"

#include <string.h>

#include "base/basics.h"
#include "games/breakout/draw/styles.h"

/* clang-format off */
static const char *const CLOUD[] = {
    "    _.--._     \n"
    " _.########.__ \n"
    "(#############)\n",
    "          _.----._             \n"
    "       .-##########-.  __      \n"
    "   _.-################-###-._  \n"
    " .###########################. \n"
    "(#############################)\n",
};

static const char *const STREAK[] = {
    "   ________      \n"
    "-==########==--__\n",
    "        _______________           \n"
    " __--==#################==--___   \n"
    "          ---====########======---\n",
};

static const char *const TREE[] = {
    " .###. \n"
    "(##\"##)\n"
    " `-#-' \n",
    "    .-####-.   \n"
    "  .###\"######. \n"
    " (######\"###\"#)\n"
    " (##\"#########)\n"
    "  `-.__##__.-' \n"
    "      _##_     \n",
};

static const char *const PINE[] = {
    "  ^  \n"
    " /#\\ \n"
    "/###\\\n",
    "    /\\   \n"
    "   /##\\  \n"
    "   /##\\  \n"
    "  /####\\ \n"
    " /######\\\n"
    "    ||   \n",
};

static const char *const WINDMILL[] = {
    " \\\\   //\n"
    "  \\\\_// \n"
    "  //#\\\\ \n"
    " //###\\\\\n"
    "  ##*## \n"
    " /#####\\\n",
    " \\\\\\\\        ////\n"
    "  \\\\\\\\      //// \n"
    "    \\\\\\ __ ///   \n"
    "      \\####/     \n"
    "      /####\\     \n"
    "    ///####\\\\\\   \n"
    "  //// #### \\\\\\\\ \n"
    " //// ##**## \\\\\\\\\n"
    "      ######     \n"
    "     /######\\    \n"
    "     ###__###    \n"
    "    /###||###\\   \n",
};

static const char *const BOAT[] = {
    "   |\\   \n"
    "  /|#\\  \n"
    " /#|##\\ \n"
    "\\######/\n",
    "        |>      \n"
    "       /|\\      \n"
    "      /#|#\\     \n"
    "     /##|##\\    \n"
    "    /###|###\\   \n"
    "   /####|####\\  \n"
    " ______###______\n"
    " \\#############/\n",
};

static const char *const LIGHTHOUSE[] = {
    "  /^\\  \n"
    "-=#*#=-\n"
    "  ###  \n"
    "  #:#  \n"
    " /###\\ \n"
    " ##:## \n",
    "       /\\      \n"
    " --__ /##\\ __--\n"
    " -- ==#**#== --\n"
    "     _####_    \n"
    "      ####     \n"
    "      #::#     \n"
    "      ####     \n"
    "     /####\\    \n"
    "     ##::##    \n"
    "     ######    \n"
    "    /######\\   \n"
    "    ###[]###   \n",
};

static const char *const GULLS[] = {
    "-.-     \n"
    "     -.-\n",
    "-._.-          \n"
    "               \n"
    "          -._.-\n"
    "    -.-        \n",
};

static const char *const FLAG[] = {
    "|>\n",
    "|>>\n"
    "|  \n",
};

static const char *const COG[] = {
    "   _ ## _   \n"
    "  ########  \n"
    "=###(##)###=\n"
    "  ########  \n"
    "   \" ## \"   \n",
    "          ####         \n"
    "   .##. __####__ .##.  \n"
    "   `################'  \n"
    "    #####.----.#####   \n"
    " #######/######\\#######\n"
    " #######\\######/#######\n"
    "    #####`----'#####   \n"
    "   .################.  \n"
    "   `##' \"\"####\"\" `##'  \n"
    "          ####         \n",
};

static const char *const SMOKE[] = {
    "    .-###-.\n"
    "  (####)-' \n"
    " (#)       \n",
    "           .--#####-. \n"
    "       .-(###########)\n"
    "     (########)`---'  \n"
    "   (#####)-'          \n"
    "  (##)                \n",
};

static const char *const CRANE[] = {
    " _/|\\______\n"
    "[#]H     | \n"
    "   H     J \n"
    "   H       \n"
    "   H       \n",
    "      _./|\\.__         \n"
    "  _.-'___|____`--..___ \n"
    "[###]HHHHHHHHHHHHHHHHH>\n"
    "       |H|         |   \n"
    "       |H|         |   \n"
    "       |H|         J   \n"
    "       |H|             \n"
    "       |H|             \n"
    "       |H|             \n"
    "      /HHH\\            \n",
};

static const char *const SATELLITE[] = {
    ":::-+-:::\n",
    "|:|:|  _|_  |:|:|\n"
    "|:|:|--[_]--|:|:|\n",
};

static const char *const RINGS[] = {
    " _.-      -._ \n"
    "'------------'\n",
    "   __..-            -..__  \n"
    " (_                      _)\n"
    "   `\"---....______....--\"' \n",
};

static const char *const GLITTER[] = {
    "--- ---- --\n"
    "  -- ---   \n"
    "    --     \n",
    "  ____ ________ _____ \n"
    "--- ------- ------ ---\n"
    "    ---- ------ --    \n"
    "      -- ---- --      \n"
    "        --- -         \n"
    "          --          \n",
};

static const char *const WINDOWS[] = {
    "######\n"
    "##*###\n"
    "######\n"
    "######",
    "############\n"
    "############\n"
    "#####**#####\n"
    "#####**#####\n"
    "############\n"
    "############\n"
    "__|_____|___\n"
    "_____|______",
};

static const char *const CRATERS[] = {
    "##########\n"
    "##.####,##\n"
    "#####.####\n"
    "##########",
    "####################\n"
    "######.-.###########\n"
    "######`-'####.######\n"
    "####################\n"
    "####.#######.--.####\n"
    "############`--'####\n"
    "#######,############\n"
    "####################",
};
/* clang-format on */

static const char *const STAR[] = {".", "."};
static const char *const BRIGHT_STAR[] = {"+", "+"};
static const char *const FLOWER[] = {"\"", "\\|/"};
static const char *const WAVE[] = {"~~", "~~~~"};
static const char *const RIPPLE[] = {"-", "--"};
static const char *const STONES[] = {"_|__\n___|", "__|___\n_____|"};
static const char *const SHED[] = {"####\n#*#:", "########\n########\n#**##::#\n########"};
static const char *const PIPE[] = {"---+", "#####||#\n_____||_"};
static const char *const STRIPES[] = {"#\n-\n#", "#\n_\n#\n#"};

/* Shape, style, x, y, width, height, art, repeat and drift. */
static const LandscapePiece MEADOW[] = {
    {PIECE_BAND, BREAKOUT_STYLE_SKY2, 0, 5, 0, 5, NULL, 0, 0},
    {PIECE_BAND, BREAKOUT_STYLE_SKY3, 0, 10, 0, 3, NULL, 0, 0},
    {PIECE_BAND, BREAKOUT_STYLE_SKY4, 0, 13, 0, 2, NULL, 0, 0},
    {PIECE_BAND, BREAKOUT_STYLE_SKY5, 0, 15, 0, 7, NULL, 0, 0},
    {PIECE_DISC, BREAKOUT_STYLE_SUN, 19, 13, 12, 6, NULL, 0, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_CLOUD, 31, 12, 0, 0, CLOUD, 71, 0.125f},
    {PIECE_SPRITE, BREAKOUT_STYLE_CLOUD, -6, 13, 0, 0, STREAK, 83, 0.25f},
    {PIECE_SPRITE, BREAKOUT_STYLE_CLOUD, -14, 3, 0, 0, CLOUD, 97, 0.25f},
    {PIECE_PEAKS, BREAKOUT_STYLE_FAR, 35, 13, 34, 5, NULL, 0, 0},
    {PIECE_HILLS, BREAKOUT_STYLE_MIDDLE, 48, 15, 44, 4, NULL, 0, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_MIDDLE, 48, 17, 0, 0, WINDMILL, 131, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_MIDDLE, 68, 18, 0, 0, PINE, 89, 0},
    {PIECE_HILLS, BREAKOUT_STYLE_NEAR, 4, 17, 52, 4, NULL, 0, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_NEAR, 6, 18, 0, 0, TREE, 63, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_NEAR, -8, 19, 0, 0, TREE, 97, 0},
    {PIECE_SCATTER, BREAKOUT_STYLE_FLOWER, 0, 19, 23, 2, FLOWER, 0, 0},
    {PIECE_BAND, BREAKOUT_STYLE_GROUND, 0, 21, 0, 0, NULL, 0, 0},
    {PIECE_SCATTER, BREAKOUT_STYLE_FLOWER, 0, 22, 19, 20, FLOWER, 0, 0},
    {.shape = PIECE_END},
};

static const LandscapePiece HARBOUR[] = {
    {PIECE_BAND, BREAKOUT_STYLE_SKY2, 0, 7, 0, 4, NULL, 0, 0},
    {PIECE_BAND, BREAKOUT_STYLE_SKY3, 0, 11, 0, 2, NULL, 0, 0},
    {PIECE_BAND, BREAKOUT_STYLE_SKY4, 0, 13, 0, 2, NULL, 0, 0},
    {PIECE_BAND, BREAKOUT_STYLE_SKY5, 0, 15, 0, 7, NULL, 0, 0},
    {PIECE_SCATTER, BREAKOUT_STYLE_STAR, 0, -24, 61, 29, STAR, 0, 0},
    {PIECE_DISC, BREAKOUT_STYLE_SUN, 22, 12, 16, 8, NULL, 0, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_CLOUD, 10, 13, 0, 0, STREAK, 47, 0.125f},
    {PIECE_SPRITE, BREAKOUT_STYLE_CLOUD, 37, 11, 0, 0, STREAK, 61, 0.25f},
    {PIECE_SPRITE, BREAKOUT_STYLE_NEAR, 33, 14, 0, 0, GULLS, 83, 0},
    {PIECE_HILLS, BREAKOUT_STYLE_FAR, 58, 14, 70, 4, NULL, 0, 0},
    {PIECE_BAND, BREAKOUT_STYLE_MIDDLE, 0, 17, 0, 0, NULL, 0, 0},
    {PIECE_BAND, BREAKOUT_STYLE_GROUND, 0, 20, 0, 0, NULL, 0, 0},
    {PIECE_SCATTER, BREAKOUT_STYLE_CLOUD, 0, 17, 17, 3, RIPPLE, 0, 0.5f},
    {PIECE_SCATTER, BREAKOUT_STYLE_MIDDLE, 0, 20, 13, 20, WAVE, 0, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_SUN, 22, 20, 0, 0, GLITTER, 0, 0},
    {PIECE_DISC, BREAKOUT_STYLE_NEAR, 52, 17.5f, 16, 3, NULL, 139, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_NEAR, 52, 18, 0, 0, LIGHTHOUSE, 139, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_NEAR, 7, 19, 0, 0, BOAT, 91, 0.125f},
    {.shape = PIECE_END},
};

static const LandscapePiece CASTLE[] = {
    {PIECE_BAND, BREAKOUT_STYLE_SKY2, 0, 3, 0, 4, NULL, 0, 0},
    {PIECE_BAND, BREAKOUT_STYLE_SKY3, 0, 7, 0, 5, NULL, 0, 0},
    {PIECE_BAND, BREAKOUT_STYLE_SKY4, 0, 12, 0, 3, NULL, 0, 0},
    {PIECE_BAND, BREAKOUT_STYLE_SKY5, 0, 15, 0, 7, NULL, 0, 0},
    {PIECE_SCATTER, BREAKOUT_STYLE_STAR, 0, -24, 37, 35, STAR, 0, 0},
    {PIECE_DISC, BREAKOUT_STYLE_SUN, 48, 10, 10, 5, CRATERS, 0, 0},
    {PIECE_PEAKS, BREAKOUT_STYLE_FAR, 2, 12, 22, 6, NULL, 0, 0},
    {PIECE_HILLS, BREAKOUT_STYLE_MIDDLE, 29, 17, 60, 3, NULL, 0, 0},
    {PIECE_BOX, BREAKOUT_STYLE_NEAR, 27, 17, 30, 4, STONES, 89, 0},
    {PIECE_BOX, BREAKOUT_STYLE_NEAR, 19, 16, 2, 1, NULL, 89, 0},
    {PIECE_BOX, BREAKOUT_STYLE_NEAR, 35, 16, 2, 1, NULL, 89, 0},
    {PIECE_BOX, BREAKOUT_STYLE_NEAR, 14, 15, 6, 5, WINDOWS, 89, 0},
    {PIECE_CONE, BREAKOUT_STYLE_NEAR, 14, 12, 6, 3, NULL, 89, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_NEAR, 14, 12, 0, 0, FLAG, 89, 0},
    {PIECE_BOX, BREAKOUT_STYLE_NEAR, 40, 15, 6, 5, WINDOWS, 89, 0},
    {PIECE_CONE, BREAKOUT_STYLE_NEAR, 40, 12, 6, 3, NULL, 89, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_NEAR, 40, 12, 0, 0, FLAG, 89, 0},
    {PIECE_BOX, BREAKOUT_STYLE_NEAR, 27, 13, 6, 7, WINDOWS, 89, 0},
    {PIECE_CONE, BREAKOUT_STYLE_NEAR, 27, 10, 6, 3, NULL, 89, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_NEAR, 27, 10, 0, 0, FLAG, 89, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_NEAR, 3, 20, 0, 0, PINE, 51, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_NEAR, 49, 20, 0, 0, PINE, 29, 0},
    {PIECE_BAND, BREAKOUT_STYLE_GROUND, 0, 20, 0, 0, NULL, 0, 0},
    {PIECE_SCATTER, BREAKOUT_STYLE_MIDDLE, 0, 21, 11, 20, RIPPLE, 0, 0},
    {.shape = PIECE_END},
};

static const LandscapePiece WORKS[] = {
    {PIECE_BAND, BREAKOUT_STYLE_SKY2, 0, 5, 0, 4, NULL, 0, 0},
    {PIECE_BAND, BREAKOUT_STYLE_SKY3, 0, 9, 0, 4, NULL, 0, 0},
    {PIECE_BAND, BREAKOUT_STYLE_SKY4, 0, 13, 0, 3, NULL, 0, 0},
    {PIECE_BAND, BREAKOUT_STYLE_SKY5, 0, 16, 0, 6, NULL, 0, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_CLOUD, 12, 13, 0, 0, SMOKE, 74, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_MIDDLE, -12, 9, 0, 0, COG, 83, 0},
    {PIECE_BOX, BREAKOUT_STYLE_FAR, 7, 13, 2, 7, STRIPES, 74, 0},
    {PIECE_BOX, BREAKOUT_STYLE_FAR, 24, 17, 14, 3, NULL, 31, 0},
    {PIECE_BOX, BREAKOUT_STYLE_FAR, 31, 15, 4, 5, NULL, 41, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_NEAR, 24, 17, 0, 0, CRANE, 79, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_MIDDLE, 50, 20, 0, 0, COG, 67, 0},
    {PIECE_BOX, BREAKOUT_STYLE_NEAR, 13, 17, 16, 3, SHED, 53, 0},
    {PIECE_CONE, BREAKOUT_STYLE_NEAR, 9, 15, 6, 2, NULL, 53, 0},
    {PIECE_CONE, BREAKOUT_STYLE_NEAR, 17, 15, 6, 2, NULL, 53, 0},
    {PIECE_BOX, BREAKOUT_STYLE_NEAR, 36, 18, 12, 2, SHED, 47, 0},
    {PIECE_BOX, BREAKOUT_STYLE_NEAR, 39, 14, 2, 4, STRIPES, 47, 0},
    {PIECE_BAND, BREAKOUT_STYLE_GROUND, 0, 20, 0, 0, NULL, 0, 0},
    {PIECE_BOX, BREAKOUT_STYLE_GROUND, 0, 20, 24, 1, PIPE, 24, 0},
    {.shape = PIECE_END},
};

static const LandscapePiece ORBIT[] = {
    {PIECE_HILLS, BREAKOUT_STYLE_SKY2, 10, 5, 90, 6, NULL, 0, 0},
    {PIECE_HILLS, BREAKOUT_STYLE_SKY3, 20, 10, 70, 6, NULL, 0, 0},
    {PIECE_SCATTER, BREAKOUT_STYLE_STAR, 0, -24, 19, 44, STAR, 0, 0},
    {PIECE_SCATTER, BREAKOUT_STYLE_STAR, 0, -24, 97, 41, BRIGHT_STAR, 0, 0},
    {PIECE_DISC, BREAKOUT_STYLE_SUN, 48, 11, 8, 4, STRIPES, 113, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_FLOWER, 48, 14, 0, 0, RINGS, 113, 0},
    {PIECE_DISC, BREAKOUT_STYLE_MIDDLE, -12, 4, 10, 5, CRATERS, 0, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_STAR, 8, 15, 0, 0, SATELLITE, 101, 0.25f},
    {PIECE_DISC, BREAKOUT_STYLE_SKY4, 24, 16.5f, 130, 30, NULL, 0, 0},
    {PIECE_DISC, BREAKOUT_STYLE_SKY5, 24, 17.5f, 124, 29, NULL, 0, 0},
    {PIECE_DISC, BREAKOUT_STYLE_GROUND, 24, 18.5f, 118, 28, NULL, 0, 0},
    {PIECE_DISC, BREAKOUT_STYLE_NEAR, 10, 20, 18, 4, NULL, 0, 0},
    {PIECE_DISC, BREAKOUT_STYLE_NEAR, 36, 21, 22, 5, NULL, 0, 0},
    {PIECE_DISC, BREAKOUT_STYLE_NEAR, -8, 24, 20, 5, NULL, 0, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_CLOUD, 56, 26, 0, 0, STREAK, 0, 0},
    {.shape = PIECE_END},
};

static const LandscapePiece CLASSIC[] = {
    {PIECE_BAND, BREAKOUT_STYLE_SKY2, 0, 12, 0, 2, NULL, 0, 0},
    {PIECE_BAND, BREAKOUT_STYLE_SKY3, 0, 14, 0, 1, NULL, 0, 0},
    {PIECE_BAND, BREAKOUT_STYLE_SKY4, 0, 15, 0, 1, NULL, 0, 0},
    {PIECE_BAND, BREAKOUT_STYLE_SKY5, 0, 16, 0, 6, NULL, 0, 0},
    {PIECE_SCATTER, BREAKOUT_STYLE_STAR, 0, -24, 43, 35, STAR, 0, 0},
    {PIECE_DISC, BREAKOUT_STYLE_SUN, 29, 12, 20, 10, STRIPES, 0, 0},
    {PIECE_PEAKS, BREAKOUT_STYLE_FAR, 5, 14, 16, 3, NULL, 0, 0},
    {PIECE_BAND, BREAKOUT_STYLE_GROUND, 0, 17, 0, 0, NULL, 0, 0},
    {PIECE_GRID, BREAKOUT_STYLE_NEAR, 29, 17, 4, 0, NULL, 0, 0},
    {.shape = PIECE_END},
};

static const LandscapePiece NIGHT[] = {
    {PIECE_BAND, BREAKOUT_STYLE_SKY2, 0, 6, 0, 5, NULL, 0, 0},
    {PIECE_BAND, BREAKOUT_STYLE_SKY3, 0, 11, 0, 3, NULL, 0, 0},
    {PIECE_BAND, BREAKOUT_STYLE_SKY4, 0, 14, 0, 2, NULL, 0, 0},
    {PIECE_BAND, BREAKOUT_STYLE_SKY5, 0, 16, 0, 6, NULL, 0, 0},
    {PIECE_SCATTER, BREAKOUT_STYLE_STAR, 0, -24, 29, 38, STAR, 0, 0},
    {PIECE_DISC, BREAKOUT_STYLE_SUN, 11, 11, 10, 5, CRATERS, 0, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_CLOUD, 30, 14, 0, 0, STREAK, 67, 0.25f},
    {PIECE_PEAKS, BREAKOUT_STYLE_FAR, 40, 13, 24, 6, NULL, 0, 0},
    {PIECE_HILLS, BREAKOUT_STYLE_MIDDLE, 10, 17, 48, 3, NULL, 0, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_NEAR, 5, 20, 0, 0, PINE, 43, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_NEAR, 11, 21, 0, 0, PINE, 31, 0},
    {PIECE_SPRITE, BREAKOUT_STYLE_NEAR, 53, 20, 0, 0, PINE, 59, 0},
    {PIECE_HILLS, BREAKOUT_STYLE_GROUND, 50, 19, 60, 2, NULL, 0, 0},
    {.shape = PIECE_END},
};

const LandscapePiece *breakout_landscape_of(const char *theme)
{
    static const struct {
        const char *name;
        const LandscapePiece *pieces;
    } LANDSCAPES[] = {{"meadow", MEADOW}, {"harbour", HARBOUR}, {"castle", CASTLE},
                      {"works", WORKS},   {"orbit", ORBIT},     {"classic", CLASSIC}};

    for (size_t i = 0; i < COUNT_OF(LANDSCAPES); i++)
        if (strncmp(theme, LANDSCAPES[i].name, strlen(LANDSCAPES[i].name)) == 0)
            return LANDSCAPES[i].pieces;
    return NIGHT;
}

#include "games/platformer/draw/themes.h"

/* clang-format off */
static const char SUN[] =
    "   \\ | /\n"
    " -- ( ) --\n"
    "   / | \\";

static const char CLOUDS[] =
    "   .--.                                                        .-.\n"
    " _(    )-.               .--.                                _(___)_\n"
    "(_________)            _(____)_";

static const char MOUNTAINS[] =
    "                 /\\\n"
    "                /  \\\n"
    "               /\\/\\/\\    /\\\n"
    "         /\\   /      \\  /  \\\n"
    "        /  \\ /        \\/    \\                            _.-----._\n"
    "       /    '          \\     \\             _.----._  _.-'         '-._\n"
    "   _.-'                 '     '-._     _.-'        ''                 '-._\n"
    ".-'                               '---'                                   '-.";

static const char VAULTS[] =
    "'-.      .-''-.    .-'                 '-.        .-'           '.  .'\n"
    "   \\    /      \\  /                       \\      /                \\/\n"
    "    \\  /        )(                         '.  .'\n"
    "     \\/         ::                           \\/\n"
    "                )(\n"
    "              .'  '.";

static const char GLOW_WORMS[] =
    "        .                           .\n"
    "                     .                          '\n"
    "   '                          .";

static const char MOON[] =
    "  .-.            .                        .\n"
    " ( (                          .\n"
    "  '-'     .                                        .";

static const char CLOUD_CASTLE[] =
    "             |>\n"
    "         _  _|_  _\n"
    "        | |_| |_| |\n"
    "        |    _    |\n"
    "     .--'---' '---'--.\n"
    "  .-(                 )--.                                 .---.\n"
    " (________________________)                            .--(     )-.\n"
    "                                                      (____________)";

static const char SMOKE[] =
    "       .-~~~~~~~-.                       .-~~~~-.\n"
    "   .-~~           ~~-.               .-~~        ~~~-.";

static const char WORKS[] =
    "       ( )\n"
    "      ()\n"
    "     .-.                                        .-.\n"
    "     | |  .-.                               .--(   )\n"
    "     | |  | |  .-'| .-'| .-'|               :   '-'.\n"
    "     | '--' '-'   '-    '-  |               J   :  :\n"
    ".  . '    .   .   .   .     ' .  .            . '  ' .";

const WorldTheme PLATFORMER_THEMES[WORLD_COUNT] = {
    [WORLD_MEADOW] = {
     .surface = {"\"\"\"", INK_GREEN | INK_REVERSE},
     .fill = {"|:|", INK_YELLOW}, .false_fill = ';',
     .tree = " .---.\n(     )\n '-.-'\n   |", .shrub = ",v,",
     .cloud = "  .--.\n(______)", .plant_ink = INK_GREEN,
     .layers = {{SUN, INK_YELLOW, .column = 44, .height = 20, .period = 600},
                {CLOUDS, INK_PLAIN, .column = 3, .height = 20, .period = 91},
                {MOUNTAINS, INK_BLUE, .height = 17, .period = 77, .distance = 12}}},
    [WORLD_CAVERN] = {
     .surface = {"___", INK_CYAN | INK_REVERSE},
     .fill = {"###", INK_BLUE}, .false_fill = '%',
     .tree = " .---.\n(_____)\n  | |", .shrub = ".n.",
     .cloud = ":\n:\n.", .plant_ink = INK_GREEN,
     .layers = {{GLOW_WORMS, INK_GREEN, .height = 14, .period = 57},
                {VAULTS, INK_BLUE, .height = 18, .period = 77, .distance = 12}}},
    [WORLD_SKY] = {
     .surface = {"(_)", INK_REVERSE},
     .fill = {"(:)", INK_CYAN}, .false_fill = ';',
     .tree = "\\___/\n | |\n | |\n_|_|_", .shrub = "_i_",
     .cloud = " .-~~-.\n(______)", .plant_ink = INK_CYAN,
     .layers = {{MOON, INK_PLAIN, .column = 4, .height = 20, .period = 600},
                {CLOUD_CASTLE, INK_BLUE, .column = 20, .height = 18, .period = 96, .distance = 12}}},
    [WORLD_FOUNDRY] = {
     .surface = {"///", INK_YELLOW | INK_REVERSE},
     .fill = {"[+]", INK_PLAIN}, .false_fill = 'x',
     .tree = " _n_\n|(/)|\n|___|", .shrub = "_n_",
     .cloud = " :\n :\n(_)", .plant_ink = INK_CYAN,
     .layers = {{SMOKE, INK_BLUE, .column = 6, .height = 20, .period = 71},
                {WORKS, INK_BLUE, .height = 17, .period = 70, .distance = 12}}},
};
/* clang-format on */

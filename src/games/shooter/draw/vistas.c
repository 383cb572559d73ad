/* The picture round the field. It shows the stage's place from the side, so that nobody takes it
 * for more of the field, and it is still, so that it costs no output. Its subject stands to the
 * left of the field, where the HUD leaves the most room. */
#include "base/reader.h"

#include "games/shooter/draw/landscapes.h"
#include "games/shooter/draw/styles.h"

/* A layer's first members. `tone` is the number of its vista style. */
#define TONED(its_shape, tone) .shape = SCENERY_##its_shape, .style = SHOOTER_VISTA + (tone)
#define BAND(tone, row) TONED(SKY, tone), .y = (row)
#define RANGE(shape, tone, row, by, columns, its_seed)                                             \
    TONED(shape, tone), .y = (row), .rough = (by), .width = (columns), .seed = (its_seed)
#define DISC(tone, column, row, rows) TONED(OVAL, tone), AT(column, row), SIZE(2 * (rows), rows)
#define PICTURE(column, row, digits) TONED(PICTURE, 0), AT(column, row), .texture = (digits)

#define STARS                                                                                      \
    "   .                    '              .       \n"                                            \
    "              .                  .             \n"                                            \
    "                                            +  \n"                                            \
    "       '            .                          \n"                                            \
    "                              .        `       \n"                                            \
    " .          +                                  \n"                                            \
    "                        .                 .    \n"
#define SWELL "~~      ~~~        \n     ~        ~~   \n  ~~~     ~        \n"
#define LIT_ROOMS " = =   =  \n          \n =   = = =\n          \n   = =   =\n          \n"
#define FAR_ROOMS ". .   . \n  . . . \n.   .   \n"

static const char LIGHTHOUSE[] = "   77   \n"
                                 " 777777 \n"
                                 "  9999  \n"
                                 " 777777 \n"
                                 "  8888  \n"
                                 "  7777  \n"
                                 "  8888  \n"
                                 " 777777 \n"
                                 " 888888 \n"
                                 " 888888 \n"
                                 " 887788 \n";

static const char CACTUS[] = "   88   \n"
                             "   88 88\n"
                             "88 88 88\n"
                             "88 8888 \n"
                             " 8888   \n"
                             "   88   \n"
                             "   88   \n";

static const char LIGHTNING[] = "        555  \n"
                                "       555   \n"
                                "      555    \n"
                                "     555     \n"
                                "    5555555  \n"
                                "       555 8 \n"
                                "      555   8\n"
                                "     55    8 \n"
                                "    55      8\n"
                                "   55555     \n"
                                "  8  55      \n"
                                " 8  55       \n"
                                "8   5        \n"
                                "   5         \n"
                                "  5          \n";

static const char ROCK[] = " 9977 \n"
                           "977778\n"
                           " 7788 \n";

static const char BROOD_CELL[] = " 111111 \n"
                                 "11677611\n"
                                 "11666611\n"
                                 " 111111 \n";

static const char HONEY_CELL[] = " 222222 \n"
                                 "22343322\n"
                                 "22333322\n"
                                 " 222222 \n";

static const char EMPTY_CELL[] = " 111111 \n"
                                 "11555511\n"
                                 "11555511\n"
                                 " 111111 \n";

static const char WARSHIP[] = "    6            \n"
                              "   6766          \n"
                              "  555555  666    \n"
                              " 66666666666666  \n"
                              "75575757575555555\n"
                              " 444444444444    \n";

static const char ESCORT[] = "  88      \n"
                             "988888888 \n"
                             " 4444     \n";

static const char WINDOW[] = "    22    \n"
                             "  223322  \n"
                             " 23388332 \n"
                             "2333883332\n"
                             "2222222222\n"
                             "2333223332\n"
                             "2333223332\n"
                             "2444224442\n"
                             "2444224442\n"
                             "2222222222\n";

static const char BANNER[] = "666666666\n"
                             " 5555555 \n"
                             " 5656565 \n"
                             " 5666665 \n"
                             " 5555555 \n"
                             " 555 555 \n"
                             " 55   55 \n";

static const char WINDMILL[] = "88         88\n"
                               "8888     8888\n"
                               "  888 9 888  \n"
                               "    88888    \n"
                               "  888999888  \n"
                               "8888 999 8888\n"
                               "88  99999  88\n"
                               "    99899    \n"
                               "   9999999   \n"
                               "   9998999   \n";

/* A blue world over the plains of its moon. */
static const SceneryLayer MOON[] = {
    {BAND(0, 0), .texture = STARS},
    {BAND(1, 11), .texture = STARS},
    {DISC(2, -11, 6, 7)},
    {DISC(3, -11.5f, 5.75f, 6), .texture = BILLOWS},
    {DISC(4, -13, 5, 3), .texture = BILLOWS},
    {RANGE(HILLS, 7, 16, 2.5f, 6, 3)},
    {RANGE(HILLS, 5, 19, 1.5f, 9, 1), .texture = SCREE},
    {RANGE(HILLS, 6, 22.5f, 1, 12, 2), .texture = SCREE},
    {TONED(OVAL, 8), AT(6, 21), SIZE(9, 1.5f), .across = 19},
    END,
};

/* A lighthouse, as the night ends. */
static const SceneryLayer COAST[] = {
    {BAND(0, 0), .texture = STARS},
    {BAND(1, 3), .texture = STARS},
    {BAND(2, 7)},
    {BAND(3, 10)},
    {BAND(4, 13)},
    {DISC(9, -15, 0, 4)},
    {DISC(0, -12.5f, -0.5f, 3.5f)},
    {RANGE(HILLS, 2, 15, 2, 7, 4)},
    {RANGE(HILLS, 5, 15, 0, 1, 0), .texture = SWELL},
    {RANGE(HILLS, 1, 18, 0, 1, 0), .texture = SWELL},
    {RANGE(HILLS, 6, 21, 0, 1, 0), .texture = SWELL},
    {TONED(OVAL, 7), AT(-9, 18), SIZE(15, 3), .rough = 1, .texture = SCREE},
    {DISC(3, -9, 8, 5)},
    {DISC(4, -9, 8, 3)},
    {PICTURE(-9, 11.5f, LIGHTHOUSE)},
    END,
};

/* Mesas at sunset. */
static const SceneryLayer MESAS[] = {
    {BAND(0, 0), .texture = STARS},
    {BAND(1, 2)},
    {BAND(2, 5)},
    {BAND(3, 8)},
    {DISC(4, -11, 8, 6)},
    {TONED(OVAL, 2), AT(12, 4), SIZE(13, 1), .across = 31},
    {RANGE(TOWERS, 5, 11.5f, 3, 5, 2), .texture = STRATA},
    {RANGE(TOWERS, 6, 15.5f, 3, 7, 5), .texture = STRATA},
    {RANGE(HILLS, 9, 19.5f, 1, 8, 1), .texture = SCREE},
    {PICTURE(-13, 18.5f, CACTUS), .across = 49},
    {RANGE(HILLS, 7, 22.5f, 1, 6, 6), .texture = SCREE},
    END,
};

/* Lightning between the clouds and the sea. */
static const SceneryLayer SQUALL[] = {
    {BAND(0, 0), .texture = RAIN},
    {TONED(OVAL, 6), AT(-11, 11), SIZE(20, 17), .rough = 2, .texture = RAIN},
    {PICTURE(-11, 12, LIGHTNING), .across = 96},
    {RANGE(HILLS, 1, 5.5f, 1.5f, 4, 1), .hangs = true, .texture = BILLOWS},
    {RANGE(HILLS, 2, 2.5f, 1.5f, 5, 2), .hangs = true, .texture = BILLOWS},
    {RANGE(HILLS, 3, -0.5f, 1.5f, 5, 3), .hangs = true, .texture = BILLOWS},
    {RANGE(HILLS, 7, 19.5f, 1, 3, 4), .texture = SWELL},
    {RANGE(HILLS, 4, 23, 1, 4, 5), .texture = SWELL},
    END,
};

/* Towers under a full moon. */
static const SceneryLayer SKYLINE[] = {
    {BAND(0, 0), .texture = STARS},
    {BAND(1, 4), .texture = STARS},
    {BAND(2, 8)},
    {BAND(3, 11)},
    {DISC(4, -12, 3, 5)},
    {DISC(9, -10.5f, 2.5f, 1)},
    {DISC(9, -14, 4, 1)},
    {RANGE(TOWERS, 5, 11, 4, 3, 1), .texture = FAR_ROOMS},
    {RANGE(TOWERS, 8, 15, 4, 4, 7), .texture = FAR_ROOMS},
    {RANGE(TOWERS, 6, 17, 4, 5, 2), .texture = LIT_ROOMS},
    {RANGE(TOWERS, 7, 21.5f, 3, 6, 3), .texture = LIT_ROOMS},
    END,
};

/* A nebula and a moon, over the largest of the rocks. */
static const SceneryLayer NEBULA[] = {
    {BAND(0, 0), .texture = STARS},
    {RANGE(HILLS, 1, 8, 3, 17, 1), .texture = STARS},
    {RANGE(HILLS, 2, 12, 3, 15, 2), .texture = STARS},
    {RANGE(HILLS, 3, 16, 2, 13, 3), .texture = STARS},
    {DISC(4, -11, 4, 7)},
    {DISC(5, -11.75f, 3.5f, 5.5f), .texture = STRATA},
    {DISC(6, -13, 2.5f, 2.5f)},
    {PICTURE(-15, 11, ROCK), .across = 47},
    {PICTURE(-6, 14, ROCK), .across = 23},
    {RANGE(HILLS, 7, 19, 2, 4, 4), .texture = SCREE},
    {RANGE(HILLS, 8, 22, 1.5f, 6, 5), .texture = SCREE},
    END,
};

/* A wall of cells, with honey or eggs in them. */
static const SceneryLayer NEST[] = {
    {BAND(0, 0), .texture = COMB},
    {PICTURE(3, 0.5f, HONEY_CELL), .across = 18, .every = 10},
    {PICTURE(3, 5.5f, EMPTY_CELL), .across = 18, .every = 10},
    {PICTURE(12, 3, BROOD_CELL), .across = 18, .every = 10},
    {PICTURE(12, 8, HONEY_CELL), .across = 18, .every = 10},
    {RANGE(HILLS, 1, -0.5f, 2, 2, 1), .hangs = true, .texture = COMB},
    {RANGE(HILLS, 2, 21, 1, 6, 2), .texture = SWELL},
    {RANGE(HILLS, 8, 23.5f, 1, 6, 3), .texture = COMB},
    END,
};

/* The fleet, above the rim of a planet. */
static const SceneryLayer FLEET[] = {
    {BAND(0, 0), .texture = STARS},
    {TONED(OVAL, 1), AT(29, 47), SIZE(200, 72), .texture = STARS},
    {TONED(OVAL, 3), AT(29, 47), SIZE(190, 67)},
    {TONED(OVAL, 2), AT(29, 47), SIZE(186, 65), .texture = BILLOWS},
    {PICTURE(-11, 7, WARSHIP), .across = 100},
    {PICTURE(-14, 0.5f, ESCORT), .across = 100},
    {PICTURE(-7, 13.5f, ESCORT), .across = 100},
    {PICTURE(-28, 12, ESCORT), .across = 140},
    END,
};

/* The hall's wall: windows and banners between pillars. */
static const SceneryLayer HALL[] = {
    {BAND(0, 0), .texture = MASONRY},
    {PICTURE(-10, 4, WINDOW), .across = 19},
    {PICTURE(-9.5f, 14.5f, BANNER), .across = 19},
    {TONED(BOX, 1), AT(-0.5f, 0), SIZE(4, 42), .across = 19, .texture = " |\n"},
    {TONED(BOX, 2), AT(-0.5f, 20), SIZE(6, 1), .across = 19},
    {RANGE(HILLS, 7, 20.5f, 0, 1, 0), .texture = MASONRY},
    {RANGE(HILLS, 6, 23, 0, 1, 0)},
    {RANGE(HILLS, 5, 23.5f, 0, 1, 0), .texture = "/\\\n\\/\n"},
    END,
};

/* A windmill in the hills, at dusk. */
static const SceneryLayer FARM[] = {
    {BAND(0, 0), .texture = STARS},
    {BAND(1, 3)},
    {BAND(2, 7)},
    {BAND(3, 10)},
    {DISC(4, -22, 12, 5)},
    {RANGE(HILLS, 5, 14, 2, 9, 1)},
    {PICTURE(-9, 13, WINDMILL)},
    {RANGE(HILLS, 6, 17, 1, 12, 2), .texture = FURROWS},
    {RANGE(HILLS, 7, 21, 1.5f, 9, 3), .texture = TREES},
    END,
};

static const struct {
    const char *name;
    const SceneryLayer *layers;
} VISTAS[] = {
    {"dawn", COAST}, {"canyon", MESAS},   {"storm", SQUALL}, {"city", SKYLINE}, {"belt", NEBULA},
    {"hive", NEST},  {"blockade", FLEET}, {"throne", HALL},  {"fields", FARM},
};

const SceneryLayer *shooter_vista_of(const char *theme)
{
    const int found = names_find(NAMES_OF(VISTAS), span_of(theme));
    return found < 0 ? MOON : VISTAS[found].layers;
}

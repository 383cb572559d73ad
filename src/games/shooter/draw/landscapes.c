/* The landscape of each theme. Every edge that scrolls costs output, so the middle of the field is
 * kept plain, which also keeps the bullets clear. */
#include "games/shooter/draw/landscapes.h"

#include <string.h>

#include "games/shooter/draw/styles.h"

/* A layer's first members. Any others follow by name. */
#define LAYER(its_shape, its_style, its_speed)                                                     \
    .shape = SCENERY_##its_shape, .style = SHOOTER_##its_style, .speed = (its_speed)

#define SKY(style, row)                                                                            \
    {                                                                                              \
        LAYER(SKY, style, 0), .y = (row)                                                           \
    }
#define MARKS(style, speed, rows, seed, art)                                                       \
    LAYER(MARK, style, speed), .x = 29, STREWN(rows, seed), .texture = art "\n"

#define WINDOWS "           \n \" \"   \" \" \n \"   \" \"   \n   \" \"   \" \n"
#define PLATES "|       \n|  .  . \n|       \n|_______\n"
#define GANTRY "_____\n|____\n"

const SceneryLayer SHOOTER_STARFIELD[] = {
    SKY(SKY_1, 0),
    SKY(SKY_2, 9),
    SKY(SKY_3, 16),
    {MARKS(GLINT_1, 25, 1, 1, ".")},
    {MARKS(GLINT_2, 50, 3, 2, ".")},
    END,
};

/* Islands come over the horizon, under a rising sun. */
static const SceneryLayer DAWN[] = {
    SKY(SKY_1, 0),
    SKY(SKY_2, 1),
    SKY(SKY_3, 2),
    SKY(SKY_4, 3),
    {LAYER(OVAL, FAR_1, 0), AT(41, 4), SIZE(13, 6), .texture = " \n_\n"},
    {LAYER(OVAL, FAR_2, 0), AT(10, 4), SIZE(22, 2)},
    {LAYER(OVAL, FAR_2, 0), AT(8, 4), SIZE(10, 4)},
    {LAYER(SKY, SKY_5, 0), .y = 4},
    SKY(NEAR_1, 6),
    SKY(NEAR_2, 12),
    {LAYER(OVAL, FAR_3, 0), AT(41, 4), SIZE(11, 12), .rough = 2, .horizon = 4,
     .texture = "~~ ~~~  \n ~   ~~ \n"},
    {MARKS(GLINT_1, 100, 3, 1, "~~"), .horizon = 5},
    {MARKS(GLINT_1, 100, 2, 7, "_.-~-._"), .horizon = 5, .large_only = true},
    {LAYER(OVAL, LAND_1, 100), AT(29, 13), SIZE(21, 7), STREWN(15, 3), .rough = 2, .horizon = 4},
    {LAYER(OVAL, LAND_2, 100), AT(29, 13), SIZE(15, 5), STREWN(15, 3), .rough = 2, .horizon = 4,
     .large_only = true},
    {LAYER(OVAL, LAND_3, 100), AT(29, 13), SIZE(12, 4), STREWN(15, 3), .rough = 2, .horizon = 4,
     .texture = TREES},
    END,
};

/* Three ledges of rock, the higher the faster, above a river. */
static const SceneryLayer CANYON[] = {
    SKY(SKY_1, 0),
    {LAYER(RIVER, FAR_1, 50), WINDING(29, 8, 12, 4), .width = 12, .large_only = true},
    {LAYER(RIVER, FAR_2, 50), WINDING(29, 8, 12, 4), .width = 6},
    {MARKS(GLINT_1, 50, 3, 1, ".,")},
    {LAYER(CLIFF, LAND_1, 50), WINDING(13, 3, 6, 1), .edged = true, .texture = SCREE},
    {LAYER(CLIFF, LAND_2, 75), WINDING(7.5f, 2.5f, 6, 2), .edged = true},
    {LAYER(CLIFF, LAND_3, 100), WINDING(3, 2.5f, 5, 3), .edged = true, .texture = STRATA},
    {LAYER(CLIFF, LAND_4, 100), WINDING(-8, 4, 5, 5), .edged = true, .texture = SCREE},
    END,
};

/* Banks of cloud, lit from above, with lightning far below. */
static const SceneryLayer STORM[] = {
    SKY(SKY_1, 0),
    {LAYER(OVAL, FAR_1, 25), AT(29, 0), SIZE(34, 6), STREWN(7, 1), .rough = 4, .texture = RAIN},
    {MARKS(GLINT_2, 25, 13, 5, "  _/ \n /   \n/__  \n  /\\ \n /  \\")},
    {LAYER(CLIFF, LAND_1, 75), WINDING(7, 6, 3, 2)},
    {LAYER(OVAL, NEAR_1, 125), AT(1, 2.5f), SIZE(22, 5), .every = 13, .scatter = 9, .seed = 3,
     .rough = 2},
    {LAYER(OVAL, NEAR_2, 125), AT(0, 1.5f), SIZE(18, 4), .every = 13, .scatter = 9, .seed = 3,
     .rough = 2, .texture = BILLOWS},
    {LAYER(OVAL, NEAR_1, 125), AT(57, 9), SIZE(22, 5), .every = 13, .scatter = 9, .seed = 4,
     .rough = 2},
    {LAYER(OVAL, NEAR_2, 125), AT(56, 8), SIZE(18, 4), .every = 13, .scatter = 9, .seed = 4,
     .rough = 2, .texture = BILLOWS},
    END,
};

/* An avenue between low roofs, and towers that pass above them. */
static const SceneryLayer CITY[] = {
    SKY(SKY_1, 0),
    {LAYER(RIVER, FAR_1, 0), WINDING(29, 0, 1, 0), .width = 14},
    {LAYER(BOX, FAR_1, 50), AT(29, 0), SIZE(58, 2), .every = 12},
    {LAYER(BOX, GLINT_1, 50), AT(29, 0), SIZE(1, 1), .every = 3, .texture = "|\n"},
    {LAYER(BOX, LAND_1, 50), AT(15, 4), SIZE(10, 4), .every = 12, .twin = true, .texture = WINDOWS},
    {LAYER(BOX, LAND_2, 50), AT(14, 8.5f), SIZE(12, 3), .every = 12, .twin = true,
     .texture = WINDOWS},
    {LAYER(BOX, NEAR_1, 100), AT(3, 3), SIZE(10, 7), .every = 9, .scatter = 5, .seed = 1,
     .texture = WINDOWS},
    {LAYER(BOX, LAND_3, 100), AT(3, 0), SIZE(10, 1), .every = 9, .scatter = 5, .seed = 1,
     .texture = "=\n"},
    {LAYER(BOX, NEAR_2, 100), AT(55, 7), SIZE(10, 7), .every = 10, .scatter = 5, .seed = 2,
     .texture = WINDOWS},
    {LAYER(BOX, LAND_4, 100), AT(55, 4), SIZE(10, 1), .every = 10, .scatter = 5, .seed = 2,
     .texture = "=\n"},
    END,
};

/* A nebula and a ringed planet, behind stars at three speeds. */
static const SceneryLayer BELT[] = {
    SKY(SKY_1, 0),
    {LAYER(RIVER, FAR_1, 10), WINDING(14, 12, 7, 8), .width = 24},
    {LAYER(RIVER, FAR_2, 10), WINDING(13, 14, 7, 8), .width = 9, .texture = SCREE},
    {MARKS(GLINT_1, 25, 1, 1, ".")},
    {LAYER(OVAL, LAND_4, 0), AT(45, 13.5f), SIZE(42, 3), .texture = "=\n"},
    {LAYER(OVAL, LAND_1, 0), AT(45, 13), SIZE(24, 12)},
    {LAYER(OVAL, LAND_2, 0), AT(43.5f, 12.5f), SIZE(20, 10), .texture = STRATA},
    {LAYER(OVAL, LAND_3, 0), AT(41.5f, 11), SIZE(12, 5), .texture = STRATA},
    {LAYER(OVAL, LAND_4, 0), AT(45, 13.5f), SIZE(42, 3), .horizon = 14, .texture = "=\n"},
    {MARKS(GLINT_2, 100, 3, 2, ".")},
    {MARKS(GLINT_1, 300, 7, 3, "'"), .large_only = true},
    END,
};

/* A shaft lined with comb, with pools of honey on its floor. */
static const SceneryLayer HIVE[] = {
    {LAYER(SKY, SKY_1, 0)},
    {LAYER(CLIFF, FAR_1, 40), WINDING(17, 5, 5, 1), .texture = COMB},
    {LAYER(OVAL, FAR_2, 40), AT(29, 0), SIZE(9, 2), .every = 9, .scatter = 18, .seed = 4,
     .rough = 1, .texture = "~\n", .large_only = true},
    {LAYER(CLIFF, LAND_1, 70), WINDING(8, 3, 4, 2), .texture = COMB},
    {LAYER(CLIFF, LAND_2, 100), WINDING(2.5f, 3, 4, 3), .texture = COMB},
    END,
};

/* A trench between two warships, with stars and gantries far below. */
static const SceneryLayer BLOCKADE[] = {
    SKY(SKY_1, 0),
    {MARKS(GLINT_1, 15, 1, 1, ".")},
    {LAYER(BOX, FAR_1, 35), AT(29, 0), SIZE(58, 2), .every = 13, .texture = GANTRY},
    {LAYER(WALL, LAND_1, 60), WINDING(10, 3, 6, 1), .edged = true},
    {LAYER(BOX, LAND_3, 60), AT(6.5f, 0), SIZE(1, 2), .every = 6, .twin = true, .texture = "=\n"},
    {LAYER(WALL, LAND_2, 100), WINDING(3.5f, 2, 8, 2), .edged = true, .texture = PLATES},
    END,
};

/* A hall: a long carpet, and pillars with torches. */
static const SceneryLayer THRONE[] = {
    SKY(SKY_1, 0),
    {LAYER(WALL, FAR_1, 15), WINDING(19, 0, 1, 0), .texture = MASONRY},
    {LAYER(RIVER, FAR_2, 0), WINDING(29, 0, 1, 0), .width = 16, .texture = "|\n"},
    {LAYER(RIVER, FAR_3, 0), WINDING(29, 0, 1, 0), .width = 14},
    {LAYER(MARK, GLINT_1, 15), AT(29, 0), .every = 8, .texture = " /\\ \n<  >\n \\/ \n",
     .large_only = true},
    {LAYER(OVAL, LAND_1, 100), AT(8, 6.5f), SIZE(10, 4), .every = 13, .twin = true,
     .large_only = true},
    {LAYER(MARK, GLINT_2, 100), AT(8, 6.5f), .every = 13, .twin = true, .texture = " ) \n\\_/\n"},
    {LAYER(WALL, LAND_2, 0), WINDING(4, 0, 1, 0), .texture = "| \n"},
    {LAYER(BOX, LAND_3, 100), AT(2, 0), SIZE(8, 2), .every = 13, .twin = true, .texture = "=\n"},
    END,
};

/* Farmland at dusk, seen from above the clouds. */
static const SceneryLayer FIELDS[] = {
    SKY(SKY_1, 0),
    {LAYER(BOX, LAND_1, 50), AT(29, 0), SIZE(16, 4), STREWN(5, 1), .texture = FURROWS},
    {LAYER(OVAL, LAND_2, 50), AT(29, 2), SIZE(14, 4), STREWN(8, 2), .rough = 2, .texture = TREES},
    {LAYER(RIVER, FAR_1, 50), WINDING(29, 18, 14, 3), .width = 7},
    {LAYER(OVAL, NEAR_1, 125), AT(29, 1), SIZE(20, 3), STREWN(19, 4), .rough = 2,
     .texture = BILLOWS},
    END,
};

static const struct {
    const char *theme;
    const SceneryLayer *layers;
} LANDSCAPES[] = {
    {"dawn", DAWN}, {"canyon", CANYON},     {"storm", STORM},   {"city", CITY},     {"belt", BELT},
    {"hive", HIVE}, {"blockade", BLOCKADE}, {"throne", THRONE}, {"fields", FIELDS},
};

const SceneryLayer *shooter_landscape_of(const char *theme)
{
    for (size_t i = 0; i < COUNT_OF(LANDSCAPES); i++)
        if (strcmp(theme, LANDSCAPES[i].theme) == 0)
            return LANDSCAPES[i].layers;
    return NULL;
}

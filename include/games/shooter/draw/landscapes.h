/* The scenery that belongs to each theme. A theme without any of its own has stars. */
#ifndef GAMES_SHOOTER_DRAW_LANDSCAPES_H
#define GAMES_SHOOTER_DRAW_LANDSCAPES_H

#include "games/shooter/draw/scenery.h"

/* The layers of a theme's own landscape, from the farthest on. NULL if it has none. */
const SceneryLayer *shooter_landscape_of(const char *theme);

/* What lies behind a stage's own backdrop picture. */
extern const SceneryLayer SHOOTER_STARFIELD[];

/* The layers of the still picture round the field. */
const SceneryLayer *shooter_vista_of(const char *theme);

/* For writing tables of layers. */
#define AT(column, row) .x = (column), .y = (row)
#define SIZE(columns, rows) .width = (columns), .height = (rows)
#define STREWN(rows, its_seed) .every = (rows), .scatter = 58, .seed = (its_seed)
#define WINDING(column, by, rows, its_seed)                                                        \
    .x = (column), .rough = (by), .height = (rows), .seed = (its_seed)
#define END                                                                                        \
    {                                                                                              \
        .shape = SCENERY_END                                                                       \
    }

#define STRATA "__     ___    \n    _       _ \n  __    -     \n       __   __\n"
#define SCREE " .    ,    `  \n    `    .    \n,      .     ,\n"
#define BILLOWS "   .-~-.          \n-~'     `~    .-~~\n          .-~'    \n                  \n"
#define RAIN "  /        \n       /   \n/          \n     /    /\n"
#define COMB "/  \\__\n\\__/  \n"
#define MASONRY "     |      \n_____|______\n           |\n___________|\n"
#define TREES "  ^    \"  \n\"    ^   ^\n   \"   ^  \n"
#define FURROWS "- - \n"

#endif

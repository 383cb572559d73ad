/* Puts a wall and its escort together as the text of a level. levels/breakout/walls.pieces explains
 * their format. */
#ifndef GAMES_BREAKOUT_GAUNTLET_COMPOSE_H
#define GAMES_BREAKOUT_GAUNTLET_COMPOSE_H

#include "base/buffer.h"
#include "engine/pieces.h"

typedef struct {
    const Piece *wall;
    const Piece *escort; /* some rows that pass below the wall, or NULL */
    bool mirrored;
    Random random; /* places the gifts and the changed bricks */

    int speed, paddle, reload_tenths, core_hits, armour;
    int dynamite, cannons; /* this many pairs of plain bricks become those */
    int belt_speed;        /* if not 0, the wall's rows run on two belts */
    int lives;             /* if not 0, the player has this many */
} WallRecipe;

void breakout_compose_wall(WallRecipe recipe, Buffer *text);

#endif

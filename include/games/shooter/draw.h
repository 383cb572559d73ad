/* The picture of the field. */
#ifndef GAMES_SHOOTER_DRAW_H
#define GAMES_SHOOTER_DRAW_H

#include "games/shooter/battle.h"

/* Nothing else on the field is drawn with the bullet's glyph. */
enum { BULLET_GLYPH = '*', LASER_GLYPH = '#', SIGHT_GLYPH = ':', WARNING_GLYPH = '!' };

enum {
    DANGER_INK = INK_RED | INK_BOLD,
    SHIP_INK = INK_CYAN,
    PACK_INK = INK_GREEN | INK_REVERSE,
};

void shooter_draw(const void *state, const Level *level, Canvas *canvas);

#endif

/* The glyphs and inks that the field and the legend share. */
#ifndef GAMES_SHOOTER_DRAW_INKS_H
#define GAMES_SHOOTER_DRAW_INKS_H

#include "render/canvas.h"

/* Nothing else on the field is drawn with the bullet's glyph. */
enum { BULLET_GLYPH = '*', LASER_GLYPH = '#', LASER_SIGHT_GLYPH = ':', GUN_WARNING_GLYPH = '!' };

/* Everything but the backdrop is bold. That tells the two apart without colour, and a frame in
 * which the backdrop stands still needs no change of weight. Red means danger, and cyan the ship.
 */
enum {
    ENEMY_FIRE_INK = INK_RED | INK_BOLD,
    SHIP_INK = INK_CYAN | INK_BOLD,
    BLAST_INK = INK_YELLOW | INK_BOLD,
    POWERUP_INK = INK_GREEN | INK_BOLD | INK_REVERSE,
};

#endif

/* How things look: their inks, and the explosions and banners that the rules never read. */
#ifndef GAMES_SHOOTER_RULES_EFFECTS_H
#define GAMES_SHOOTER_RULES_EFFECTS_H

#include "games/shooter/rules/state.h"

/* Nothing else on the field is drawn with the bullet's glyph. */
enum { BULLET_GLYPH = '*', LASER_GLYPH = '#', SIGHT_GLYPH = ':', WARNING_GLYPH = '!' };

/* All but the backdrop is bold. That sets the two apart without colour, and a frame in which the
 * backdrop stands still needs no change of weight. Red is kept for danger, and cyan for the ship.
 */
enum {
    DANGER_INK = INK_RED | INK_BOLD,
    SHIP_INK = INK_CYAN | INK_BOLD,
    FIRE_INK = INK_YELLOW | INK_BOLD,
    PACK_INK = INK_GREEN | INK_BOLD | INK_REVERSE,
};

void shooter_show_banner(Effects *effects, BannerKind banner, int subject);
void shooter_show_impact(Effects *effects, Vec2 position, bool harmed);
void shooter_show_blast(Effects *effects, Vec2 position, Ink ink);
void shooter_show_wreck(Effects *effects, const Stage *stage, const Enemy *enemy);

void shooter_effects_tick(Battle *battle, const Stage *stage);

/* Rows that the backdrop has moved. */
int64_t shooter_rows_scrolled(const Effects *effects, const Stage *stage);

/* Belongs beneath all that can hurt. */
void shooter_effects_draw(const Battle *battle, const Stage *stage, Canvas *canvas);

#endif

/* How things look: their inks, and the explosions and banners that the rules never read. */
#ifndef GAMES_SHOOTER_RULES_EFFECTS_H
#define GAMES_SHOOTER_RULES_EFFECTS_H

#include "games/shooter/rules/state.h"

/* Nothing else on the field is drawn with the bullet's glyph. */
enum { BULLET_GLYPH = '*', LASER_GLYPH = '#', LASER_SIGHT_GLYPH = ':', GUN_WARNING_GLYPH = '!' };

/* All but the backdrop is bold. That sets the two apart without colour, and a frame in which the
 * backdrop stands still needs no change of weight. Red is kept for danger, and cyan for the ship.
 */
enum {
    ENEMY_FIRE_INK = INK_RED | INK_BOLD,
    SHIP_INK = INK_CYAN | INK_BOLD,
    BLAST_INK = INK_YELLOW | INK_BOLD,
    POWERUP_INK = INK_GREEN | INK_BOLD | INK_REVERSE,
};

void shooter_show_banner(ShooterEffects *effects, StageBanner banner, int subject);
void shooter_show_impact(ShooterEffects *effects, Vec2 position, bool harmed);
void shooter_show_blast(ShooterEffects *effects, Vec2 position, Ink ink);
void shooter_show_enemy_death(ShooterEffects *effects, const ShooterStage *stage,
                              const ShooterEnemy *enemy);

void shooter_effects_tick(ShooterState *state, const ShooterStage *stage);

/* Rows that the backdrop has moved. */
int64_t shooter_rows_scrolled(const ShooterEffects *effects, const ShooterStage *stage);

/* Belongs beneath all that can hurt. */
void shooter_effects_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas);

#endif

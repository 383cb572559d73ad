/* Everything that the player sees of the shooter. */
#ifndef GAMES_SHOOTER_DRAW_DRAW_H
#define GAMES_SHOOTER_DRAW_DRAW_H

#include "games/shooter/rules/state.h"
#include "render/report.h"

enum { LASER_GLYPH = '#', LASER_SIGHT_GLYPH = ':', GUN_WARNING_GLYPH = '!' };
enum { GOLD_GLYPH = '$', GRAZE_GLYPH = '+' };

/* See Game in engine/game.h. `data` is a ShooterState. */
void shooter_draw(const void *data, const Level *level, Canvas *canvas);
void shooter_draw_ghost(const void *state, const void *ghost, const Level *level, Canvas *canvas);
void shooter_draw_margins(const void *data, const Level *level, Canvas *screen, Box field);
void shooter_report(const void *data, const Level *level, Report *report);
void shooter_legend(const Level *level, Legend *legend);

/* The layers that shooter_draw() paints, from the lowest up. */
void shooter_backdrop_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas);
void shooter_explosions_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas);
void shooter_events_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas);
void shooter_gold_draw(const ShooterState *state, Canvas *canvas);
void shooter_shots_draw(const ShooterState *state, Canvas *canvas);
void shooter_upgrades_draw(const ShooterState *state, Canvas *canvas);
void shooter_hud_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas);
void shooter_packs_draw(const ShooterState *state, Canvas *canvas);
void shooter_warnings_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas);
void shooter_ship_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas);
void shooter_enemies_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas);
void shooter_fire_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas);
void shooter_cockpit_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas);

/* Enemies pass behind the boss's bar, unless the ship is near enough to run into them there. */
bool shooter_bar_hides_enemies(const ShooterState *state);

Style shooter_pack_style(PowerUpKind kind);

/* A picture's glyph, or one that looks like it if it is a bullet's. */
static inline char shooter_unlike_bullets(char glyph)
{
    return (char)(glyph == 'Q' ? 'O' : glyph == '&' ? '8' : glyph == 'Y' ? 'V' : glyph);
}

/* The top left of the cell that holds `position`. Whatever collides is drawn from there. */
static inline void shooter_corner_of(const Canvas *canvas, Vec2 position, int *x, int *y)
{
    *x = cell_of(position.x) * canvas->scale;
    *y = cell_of(position.y) * canvas->scale;
}

/* A pack's name or meaning, with a blank at each end to keep shots from joining the words. */
void shooter_pack_text_draw(Canvas *canvas, int x, int y, const char *text);

/* Fills one cell of the field: with `small`, or at twice the size with the four of `large`. */
void shooter_cell_draw(Canvas *canvas, Vec2 position, char small, const char large[4], Style style);

/* The same for each cell of a box. */
void shooter_cells_draw(Canvas *canvas, Box cells, char small, const char large[4], Style style);

#endif

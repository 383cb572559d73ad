/* Draws the field, harmless things first and deadly ones last, so that nothing hides a danger. */
#include "games/shooter/draw/draw.h"

#include "games/shooter/draw/styles.h"
#include "render/effects.h"

void shooter_cell_draw(Canvas *canvas, Vec2 position, char small, const char large[4], Style style)
{
    int x;
    int y;

    shooter_corner_of(canvas, position, &x, &y);
    if (canvas->scale == 1)
        canvas_put(canvas, x, y, small, style);
    else
        for (int i = 0; i < 4; i++)
            canvas_put(canvas, x + i % 2, y + i / 2, large[i], style);
}

void shooter_cells_draw(Canvas *canvas, Box cells, char small, const char large[4], Style style)
{
    for (int y = (int)cells.min.y; y < (int)cells.max.y; y++)
        for (int x = (int)cells.min.x; x < (int)cells.max.x; x++)
            shooter_cell_draw(canvas, middle_of_cell(x, y), small, large, style);
}

/* Where the last shot struck: a spark if it did harm, and a dull dash if not. */
static void draw_impact(const ShooterEffects *effects, Canvas *canvas)
{
    if (effects->impact_ticks == 0 || canvas->sparse)
        return;
    if (effects->impact_harmed)
        shooter_cell_draw(canvas, effects->impact, '"', "\\/''", SHOOTER_FLASH);
    else
        shooter_cell_draw(canvas, effects->impact, '-', "--  ", SHOOTER_FLASH);
}

void shooter_draw(const void *data, const Level *level, Canvas *canvas)
{
    const ShooterState *state = data;
    const ShooterStage *stage = (const ShooterStage *)level;
    const bool has_ship = state->carry.lives > 0;

    shooter_backdrop_draw(state, stage, canvas);
    shooter_explosions_draw(state, stage, canvas);
    shooter_gold_draw(state, canvas);
    shooter_shots_draw(state, canvas);
    shooter_upgrades_draw(state, canvas);
    shooter_events_draw(state, stage, canvas);
    popups_draw(&state->effects.popups, canvas, (Vec2){0, -1});
    shooter_hud_draw(state, stage, canvas);
    shooter_packs_draw(state, canvas);
    shooter_warnings_draw(state, stage, canvas);
    if (has_ship)
        shooter_ship_draw(state, stage, canvas);
    shooter_enemies_draw(state, stage, canvas);
    draw_impact(&state->effects, canvas);
    shooter_fire_draw(state, stage, canvas);
    if (has_ship)
        shooter_cockpit_draw(state, stage, canvas);
}

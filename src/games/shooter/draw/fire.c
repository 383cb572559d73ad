/* Draws the enemies' bullets and lasers, and the warnings that come before them. */
#include "games/shooter/draw/draw.h"

#include "games/shooter/draw/styles.h"
#include "games/shooter/rules/gun.h"

static const struct {
    char large[5];
    Style style;
} BULLETS[] = {
    [BULLET_STAR] = {"****", SHOOTER_BULLET},
    [BULLET_ORB] = {"/\\\\/", SHOOTER_BULLET_ORB},
    [BULLET_SWIRL] = {"&&&&", SHOOTER_BULLET_SWIRL},
    [BULLET_DART] = {"\\/\\/", SHOOTER_BULLET},
};

static void draw_laser(const GunState *gun, Canvas *canvas)
{
    const Box cells = shooter_laser_cells(gun);
    const int scale = canvas->scale;
    const int x = (int)cells.min.x * scale;
    const int y = (int)cells.min.y * scale;
    const int width = (int)cells.max.x * scale - x;
    const int height = (int)cells.max.y * scale - y;

    if (gun->mode == GUN_WARNING) {
        canvas_fill(canvas, x, y, width, height, LASER_SIGHT_GLYPH, SHOOTER_LASER_SIGHT);
        return;
    }
    canvas_fill(canvas, x, y, width, height, LASER_GLYPH, SHOOTER_LASER);
    for (int row = y; row < y + height && !canvas->sparse; row++) {
        for (int i = 0; i < scale; i++) {
            const Style light = i + 1 < scale ? SHOOTER_HURT_LIGHT : SHOOTER_HURT_GLOW;
            canvas_tint(canvas, x - 1 - i, row, light);
            canvas_tint(canvas, x + width + i, row, light);
        }
    }
}

static void draw_guns(const ShooterState *state, const ShooterStage *stage,
                      const ShooterEnemy *enemy, Canvas *canvas, GunMode mode)
{
    for (int i = 0; i < stage->enemy_defs[enemy->kind].gun_count; i++) {
        const GunState gun = shooter_gun_state(state, stage, enemy, i);
        if (gun.mode != mode)
            continue;
        if (gun.params->shape == PATTERN_LASER)
            draw_laser(&gun, canvas);
        else if (mode == GUN_WARNING)
            shooter_cell_draw(canvas, gun.muzzle, GUN_WARNING_GLYPH, "!!!!", SHOOTER_WARNING);
    }
}

static void draw_side_warning(const ShooterStage *stage, const ShooterEnemy *enemy, Canvas *canvas)
{
    const Vec2 edge = {enemy->mirrored ? FIELD_COLUMNS - 1 : 0, enemy->position.y};

    if (enemy->parent != NO_INDEX || enemy->wait == 0 || enemy->wait > SIDE_WARNING_TICKS ||
        !stage->paths[enemy->path].from_side)
        return;
    shooter_cell_draw(canvas, edge, GUN_WARNING_GLYPH, "!!!!", SHOOTER_WARNING);
    if (enemy->mirrored)
        shooter_cell_draw(canvas, vec_add(edge, (Vec2){-1, 0}), '<', "/ \\ ", SHOOTER_WARNING);
    else
        shooter_cell_draw(canvas, vec_add(edge, (Vec2){1, 0}), '>', " \\ /", SHOOTER_WARNING);
}

void shooter_warnings_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    for (int i = 0; i < state->enemy_slots; i++) {
        const ShooterEnemy *enemy = &state->enemies[i];
        if (enemy->on_field)
            draw_guns(state, stage, enemy, canvas, GUN_WARNING);
        else if (enemy->alive)
            draw_side_warning(stage, enemy, canvas);
    }
}

void shooter_fire_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    for (int i = 0; i < state->enemy_slots; i++)
        if (state->enemies[i].on_field)
            draw_guns(state, stage, &state->enemies[i], canvas, GUN_FIRING);
    for (int i = 0; i < state->bullet_count; i++) {
        const int shape = state->bullets[i].shape;
        shooter_cell_draw(canvas, state->bullets[i].position, SHOOTER_BULLET_GLYPHS[shape],
                          BULLETS[shape].large, BULLETS[shape].style);
    }
}

/* Draws what lies behind the action: the theme's landscape, or else the stage's own picture. The
 * theme's vista goes round it. */
#include "games/shooter/draw/draw.h"

#include "games/shooter/draw/landscapes.h"
#include "games/shooter/draw/styles.h"
#include "games/shooter/rules/effects.h"
#include "render/effects.h"
#include "render/layer.h"

enum { SHAKE_TICKS = 16 };

/* A picture that stands in for a landscape scrolls this many times slower, because each step sends
 * all of it again. */
enum { STAND_IN_SLOWNESS = 4 };

static void draw_picture(const ShooterStage *stage, double rows_scrolled, int left, Canvas *canvas)
{
    if (stage->backdrop == NO_INDEX || stage->sprites[stage->backdrop].height == 0 ||
        canvas->sparse)
        return;

    const StageSprite *picture = &stage->sprites[stage->backdrop];
    const int scale = canvas->scale;
    const int shift = (int)((int64_t)(rows_scrolled * scale) % ((int64_t)picture->height * scale));
    for (int row = -picture->height; row < FIELD_ROWS; row++) {
        const char *glyphs =
            stage->art[picture->first_row + (row + picture->height) % picture->height];
        const int y = row * scale + shift;
        for (int x = 0; x < picture->width && y > -scale && y < canvas->height; x++)
            if (glyphs[x] > ' ')
                canvas_put_scaled(canvas, left + x * scale, y, shooter_unlike_bullets(glyphs[x]),
                                  (Style)(SHOOTER_BACKDROP_HUE + stage->backdrop_hue));
    }
}

/* A lost life shakes the backdrop alone, so that every danger stays where it hits. */
static int shake_of(const ShooterState *state, const Canvas *canvas)
{
    const ShooterEffects *effects = &state->effects;
    return effects->hit_took_life
               ? effects_shake(canvas, SHAKE_TICKS - (state->ticks - effects->hit_tick))
               : 0;
}

void shooter_backdrop_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    const SceneryLayer *landscape = shooter_landscape_of(stage->level.theme);
    const double rows_scrolled = shooter_rows_scrolled(&state->effects, stage);
    const int left = shake_of(state, canvas);

    shooter_scenery_draw_field(landscape ? landscape : SHOOTER_STARFIELD, rows_scrolled, left,
                               canvas);
    if (!landscape)
        draw_picture(stage, rows_scrolled, left, canvas);
    else if (!canvas_shows(canvas, SHOOTER_SKY_1))
        draw_picture(stage, rows_scrolled / STAND_IN_SLOWNESS, left, canvas);
}

void shooter_draw_margins(const void *data, const Level *level, Canvas *screen, Box field)
{
    const SceneryLayer *layers = shooter_vista_of(level->theme);
    const LayerKey key = {layers,
                          {(int)field.min.x, (int)field.min.y, (int)field.max.x, (int)field.max.y}};

    (void)data;
    if (layer_recall(screen, &key))
        return;
    shooter_scenery_draw(layers, 0, (int)field.min.x, (int)field.min.y, screen);
    layer_keep(screen, &key);
}

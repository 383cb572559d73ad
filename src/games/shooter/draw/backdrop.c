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

enum { NO_PICTURE = -1 };

/* The rows of the canvas by which the stage's own picture has moved, or NO_PICTURE. */
static int picture_shift(const ShooterStage *stage, bool has_landscape, double rows_scrolled,
                         const Canvas *canvas)
{
    if (stage->backdrop == NO_INDEX || stage->sprites[stage->backdrop].height == 0 ||
        canvas->sparse || (has_landscape && canvas_shows(canvas, SHOOTER_SKY_1)))
        return NO_PICTURE;

    const double rows = has_landscape ? rows_scrolled / STAND_IN_SLOWNESS : rows_scrolled;
    return (int)((int64_t)(rows * canvas->scale) %
                 ((int64_t)stage->sprites[stage->backdrop].height * canvas->scale));
}

static void draw_picture(const ShooterStage *stage, int shift, int left, Canvas *canvas)
{
    const StageSprite *picture = &stage->sprites[stage->backdrop];
    const int scale = canvas->scale;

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
    const SceneryLayer *layers = landscape ? landscape : SHOOTER_STARFIELD;
    const int shift = picture_shift(stage, landscape != NULL, rows_scrolled, canvas);
    const LayerKey key = {layers,
                          {shooter_scenery_step(layers, rows_scrolled, canvas), left, shift,
                           (int)stage->backdrop_hash, (int)(stage->backdrop_hash >> 32)}};

    if (layer_recall(canvas, &key))
        return;
    shooter_scenery_draw(layers, rows_scrolled, left, 0, canvas);
    if (shift != NO_PICTURE)
        draw_picture(stage, shift, left, canvas);
    layer_keep(canvas, &key);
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

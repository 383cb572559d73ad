/* Draws the enemies as solid, shaded hulls. */
#include "games/shooter/draw/draw.h"

#include <string.h>

#include "games/shooter/draw/sprite.h"
#include "games/shooter/draw/styles.h"
#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/sprite.h"

enum {
    LOW_HP_COLOR_MIN = 12, /* an enemy with this many hit points turns red near its end */
    FUSE_WARNING_TICKS = 40,
    HUE_RED = 1,
};

typedef struct {
    Style hull, shade, outline, accent;
} Livery;

static Livery livery_of(const ShooterState *state, const ShooterStage *stage,
                        const ShooterEnemy *enemy, const Canvas *canvas)
{
    const EnemyDef *def = &stage->enemy_defs[enemy->kind];
    const int full_hp = shooter_enemy_full_hp(state, def);
    const bool is_nearly_dead =
        !def->boss && full_hp >= LOW_HP_COLOR_MIN && enemy->hp * 3 <= full_hp;
    const int hue = is_nearly_dead ? HUE_RED : def->hue;
    Livery livery = {(Style)(SHOOTER_ENEMY_HUE + hue), (Style)(SHOOTER_SHADE_HUE + hue),
                     (Style)(SHOOTER_OUTLINE_HUE + hue),
                     (Style)(SHOOTER_ACCENT_HUE + def->accent_hue)};

    if (def->fuse > 0 && seconds_to_ticks(def->fuse) - enemy->age < FUSE_WARNING_TICKS)
        livery.hull = livery.shade = SHOOTER_ENEMY_FUSE;
    else if (enemy->flash > 0 && !canvas->calm && shooter_sprite_is_small(stage, enemy->sprite))
        livery.hull = livery.shade = SHOOTER_ENEMY_HIT;
    return livery;
}

/* A line along the top of a hull has nothing behind it. The lower part lies in shade. */
static Style style_at(const SpriteImage *image, int x, int y, const Livery *livery)
{
    if (image->glyphs[y][x] == '_' && (y == 0 || !image->glyphs[y - 1][x]) && y + 1 < image->height)
        return livery->outline;
    return 5 * y >= 3 * image->height ? livery->shade : livery->hull;
}

static bool is_accented(const ShooterStage *stage, const ShooterEnemy *enemy, int column, int row)
{
    const char *accented = stage->enemy_defs[enemy->kind].accented;
    const char glyph = (char)(accented[0] ? shooter_sprite_glyph(stage, enemy->sprite,
                                                                 enemy->mirrored, column, row)
                                          : '\0');

    return glyph > ' ' && strchr(accented, glyph);
}

static Style style_of_paint(char paint, const Livery *livery)
{
    switch (paint) {
    case SPRITE_SHADE:
        return livery->shade;
    case SPRITE_ACCENT:
        return livery->accent;
    case SPRITE_HOLLOW:
        return SHOOTER_ENEMY_HOLLOW;
    case SPRITE_OUTLINE:
        return livery->outline;
    default:
        return livery->hull;
    }
}

/* Bare hull does no harm, so it covers only what is harmless too. */
static bool may_cover(const Canvas *canvas, int x, int y, char glyph)
{
    return glyph > ' ' || (glyph == ' ' && canvas_get(canvas, x, y).paint.role < ROLE_PLAYER);
}

static void draw_enemy(const ShooterState *state, const ShooterStage *stage,
                       const ShooterEnemy *enemy, Canvas *canvas)
{
    const Livery livery = livery_of(state, stage, enemy, canvas);
    const int scale = canvas->scale;
    const LargeArt art = scale > 1 ? shooter_large_art(stage, enemy->sprite) : (LargeArt){0};
    const int first_row = shooter_bar_hides_enemies(state) ? 1 : 0;
    SpriteImage image;
    SpriteImage paints;
    int left;
    int top;

    shooter_corner_of(canvas, enemy->cells.min, &left, &top);
    shooter_sprite_image(&image, stage, enemy->sprite, enemy->mirrored, art.glyphs, scale);
    if (art.paints)
        shooter_sprite_image(&paints, stage, enemy->sprite, enemy->mirrored, art.paints, scale);
    for (int y = max_int(0, first_row - top); y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            if (may_cover(canvas, left + x, top + y, image.glyphs[y][x]))
                canvas_put(canvas, left + x, top + y, image.glyphs[y][x],
                           art.paints ? style_of_paint(paints.glyphs[y][x], &livery)
                           : is_accented(stage, enemy, x / scale, y / scale)
                               ? livery.accent
                               : style_at(&image, x, y, &livery));
}

void shooter_enemies_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    for (int i = 0; i < state->enemy_slots; i++)
        if (state->enemies[i].on_field)
            draw_enemy(state, stage, &state->enemies[i], canvas);
}

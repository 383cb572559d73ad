/* Draws explosions and sparks. They are hollow rays in a pool of light, unlike any enemy. */
#include "games/shooter/draw/draw.h"

#include "base/hash.h"
#include "games/shooter/draw/sprite.h"
#include "games/shooter/draw/styles.h"
#include "games/shooter/rules/sprite.h"
#include "render/effects.h"

enum { CELL_BURN_TICKS = 18, TICKS_PER_ROW_SUNK = 18, WRECK_BLAST_TICKS = 24, BLAST_FRAMES = 3 };

/* Columns of a wreck for each blast that burns on it at one time. */
enum { WRECK_COLUMNS_PER_BLAST = 9 };

#define BLAST_SIZE 3.6f
#define WRECK_BLAST_SIZE 5.5f

/* Five columns by three rows, and eleven by five. */
static const char *const BLASTS[2][BLAST_FRAMES] = {
    {" \\|/\n-- --\n /|\\", "\\ ' /\n-   -\n/ , \\", "`   '\n\n,   ,"},
    {"\n   \\\\|//\n -==   ==-\n   //|\\\\",
     "  \\  |  /\n `  ' '  '\n--  ~ ~  --\n ,  , ,  ,\n  /  |  \\",
     "`    '    '\n   ~   ~\n~         ~\n   ~   ~\n,    ,    ,"},
};

static Style spark_style(int kind)
{
    if (kind >= EXPLOSION_FIREWORK)
        return (Style)(SHOOTER_FIREWORK_1 + kind - EXPLOSION_FIREWORK);
    return kind == EXPLOSION_SHIP_DEBRIS ? SHOOTER_WRECK : SHOOTER_FIRE;
}

static void draw_rays(Canvas *canvas, Vec2 center, int frame, Style style)
{
    const int scale = canvas->scale;

    if (frame == 0 || !canvas->sparse)
        canvas_sprite(canvas, canvas_cell_of(canvas, center.x) - (3 * scale - 1),
                      canvas_cell_of(canvas, center.y) - scale, BLASTS[scale - 1][frame], style);
}

/* A fireball `age` of the way through its life, from 0 to 1. `size` is its light's radius. */
static void draw_fireball(Canvas *canvas, Vec2 center, float age, float size)
{
    const int frame = (int)(age * BLAST_FRAMES);
    const float scale = (float)canvas->scale;
    const Vec2 middle = vec_scale(
        middle_of_cell(canvas_cell_of(canvas, center.x), canvas_cell_of(canvas, center.y)),
        1 / scale);

    if (frame < BLAST_FRAMES - 1)
        effects_light(canvas, middle, size, frame == 0 ? SHOOTER_FIRE_LIGHT : SHOOTER_FIRE_GLOW,
                      SHOOTER_FIRE_GLOW);
    draw_rays(canvas, center, frame, (Style)(SHOOTER_FLASH + frame));
}

/* Blasts break out here and there, for as long as the wreck lasts. */
static void draw_wreck_blasts(Box cells, int age, Canvas *canvas)
{
    const int width = (int)(cells.max.x - cells.min.x);
    const int height = (int)(cells.max.y - cells.min.y);
    const int count = max_int(1, width / WRECK_COLUMNS_PER_BLAST);

    for (int i = 0; i < count; i++) {
        const int time = age + i * WRECK_BLAST_TICKS / count;
        const uint64_t hash = hash_int((uint64_t)i, time / WRECK_BLAST_TICKS);
        const Vec2 offset =
            middle_of_cell((int)(hash % (unsigned)width), (int)((hash >> 16) % (unsigned)height));
        draw_fireball(canvas, count == 1 ? box_center(cells) : vec_add(cells.min, offset),
                      (float)(time % WRECK_BLAST_TICKS) / WRECK_BLAST_TICKS, WRECK_BLAST_SIZE);
    }
}

/* The sprite sinks as grey lines, and each cell glows and vanishes at a time of its own. */
static void draw_wreck(const ShooterExplosion *explosion, const ShooterStage *stage, Canvas *canvas)
{
    const Box cells =
        shooter_sprite_cells(stage, explosion->sprite, explosion->mirrored, explosion->position);
    const int age = explosion->ticks - explosion->ticks_left;
    SpriteImage image;
    int left;
    int top;

    shooter_corner_of(canvas, cells.min, &left, &top);
    shooter_sprite_image(&image, stage, explosion->sprite, explosion->mirrored,
                         shooter_campaign_art(shooter_sprite_hash(stage, explosion->sprite)).glyphs,
                         canvas->scale);
    top += age * canvas->scale / TICKS_PER_ROW_SUNK;
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            if (image.glyphs[y][x] <= ' ')
                continue;
            const int life = (int)(hash_int((uint64_t)y, x) % (unsigned)explosion->ticks) - age;
            if (life >= CELL_BURN_TICKS)
                canvas_put(canvas, left + x, top + y, image.glyphs[y][x], SHOOTER_SMOKE);
            else if (life > 0)
                canvas_put(canvas, left + x, top + y, '~', SHOOTER_FIRE);
        }
    }
    if (!canvas->sparse)
        draw_wreck_blasts(cells, age, canvas);
}

void shooter_explosions_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    for (int i = 0; i < SHOOTER_EXPLOSIONS_MAX; i++) {
        const ShooterExplosion *explosion = &state->effects.explosions[i];
        if (explosion->ticks_left == 0)
            continue;

        const float age = 1 - (float)explosion->ticks_left / (float)explosion->ticks;
        if (explosion->sprite != NO_INDEX)
            draw_wreck(explosion, stage, canvas);
        else if (explosion->kind >= EXPLOSION_FIREWORK)
            draw_rays(canvas, explosion->position, (int)(age * BLAST_FRAMES),
                      spark_style(explosion->kind));
        else
            draw_fireball(canvas, explosion->position, age, BLAST_SIZE);
    }
    particles_draw(&state->effects.particles, canvas, (Vec2){0, 0}, spark_style);
}

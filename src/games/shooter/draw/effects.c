/* Draws explosions, particles, the bomb's ring and the finale. */
#include "games/shooter/draw/draw.h"

#include "base/hash.h"
#include "games/shooter/draw/inks.h"
#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/sprite.h"
#include "render/effects.h"

enum { CELL_BURN_TICKS = 18, TICKS_PER_ROW_SUNK = 18, BOMB_RING_DOTS = 40 };

#define BOMB_RING_SPEED 70.0f /* columns a second */

/* Each frame is five columns by three rows. */
static const char *const BLAST_FRAMES[] = {
    "\n >%<",
    " \\ /\n- % -\n / \\",
    "`   '\n\n,   ,",
};

static Ink explosion_ink(int kind)
{
    static const Ink FIREWORK_INKS[FIREWORK_VARIANTS] = {BLAST_INK, SHIP_INK, INK_GREEN | INK_BOLD,
                                                         INK_MAGENTA | INK_BOLD};

    if (kind >= EXPLOSION_FIREWORK)
        return FIREWORK_INKS[kind - EXPLOSION_FIREWORK];
    return kind == EXPLOSION_SHIP_DEBRIS ? SHIP_INK : BLAST_INK;
}

static void draw_blast(const ShooterExplosion *explosion, Canvas *canvas)
{
    const int age = explosion->ticks - explosion->ticks_left;
    const int frame = age * (int)COUNT_OF(BLAST_FRAMES) / explosion->ticks;

    if (frame == 0 || !canvas->sparse)
        canvas_sprite(canvas, cell_of(explosion->position.x) - 2,
                      cell_of(explosion->position.y) - 1, BLAST_FRAMES[frame],
                      explosion_ink(explosion->kind));
}

/* The sprite sinks, and each cell burns briefly and vanishes at a time of its own. */
static void draw_crumbling(const ShooterExplosion *explosion, const ShooterStage *stage,
                           Canvas *canvas)
{
    const StageSprite *sprite = &stage->sprites[explosion->sprite];
    const Vec2 corner =
        shooter_sprite_cells(stage, explosion->sprite, explosion->mirrored, explosion->position)
            .min;
    const int age = explosion->ticks - explosion->ticks_left;

    for (int row = 0; row < sprite->height; row++) {
        for (int column = 0; column < sprite->width; column++) {
            const char glyph =
                shooter_sprite_glyph(stage, explosion->sprite, explosion->mirrored, column, row);
            const int life =
                (int)(hash_int(0, row * FIELD_COLUMNS + column) % (unsigned)explosion->ticks);
            if (glyph > ' ' && age < life)
                canvas_put(canvas, (int)corner.x + column,
                           (int)corner.y + row + age / TICKS_PER_ROW_SUNK,
                           (char)(life - age < CELL_BURN_TICKS ? '%' : glyph),
                           explosion_ink(explosion->kind));
        }
    }
}

static void draw_bomb(const ShooterState *state, Canvas *canvas)
{
    const float radius =
        (float)(SHIP_BOMB_TICKS - state->ship.bomb_ticks + 3) * TICK_SECONDS * BOMB_RING_SPEED;

    for (int i = 0; i < BOMB_RING_DOTS; i += canvas->sparse ? 4 : 1) {
        const Vec2 at = vec_add(state->effects.bomb_center,
                                vec_heading(360.0f * (float)i / BOMB_RING_DOTS, radius));
        canvas_text(canvas, cell_of(at.x), cell_of(at.y), "++", SHIP_INK);
    }
}

/* The picture appears from the left, one column a tick. */
static void draw_finale(const ShooterStage *stage, int age, Canvas *canvas)
{
    const StageSprite *picture = &stage->sprites[stage->finale];
    const int left = (FIELD_COLUMNS - picture->width) / 2;
    const int top = (STAGE_SPRITE_ROWS_MAX - picture->height) / 2;

    for (int row = 0; row < picture->height; row++) {
        for (int column = 0; column < min_int(picture->width, age); column++) {
            const char glyph = shooter_sprite_glyph(stage, stage->finale, false, column, row);
            if (glyph != '\0')
                canvas_put(canvas, left + column, top + row, glyph, BLAST_INK);
        }
    }
}

void shooter_effects_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    for (int i = 0; i < SHOOTER_EXPLOSIONS_MAX; i++) {
        const ShooterExplosion *explosion = &state->effects.explosions[i];
        if (explosion->ticks_left > 0 && explosion->sprite == NO_INDEX)
            draw_blast(explosion, canvas);
        else if (explosion->ticks_left > 0)
            draw_crumbling(explosion, stage, canvas);
    }
    if (state->ship.bomb_ticks > 0)
        draw_bomb(state, canvas);
    particles_draw(&state->effects.particles, canvas, (Vec2){0, 0}, explosion_ink);
    if (shooter_finale_age(state, stage) >= 0)
        draw_finale(stage, shooter_finale_age(state, stage), canvas);
}

/* What shows that something has happened: dust, blasts, shock waves, lightning and fireworks. */
#include "games/breakout/draw/layers.h"

#include <stdlib.h>

#include "games/breakout/draw/looks.h"
#include "games/breakout/rules/arcs.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/wall.h"
#include "render/effects.h"

enum { DUST_TICKS = 10, BLAST_TICKS = 12, CATCH_TICKS = 16, SERVE_TICKS = 24, LOSS_TICKS = 36 };
enum { CRACKLE_TICKS = 6 };
enum { CATCH_RAYS = 5, BALLS_WITH_SPLINTERS = 2 };
enum { RING_STEP_TICKS = 6 }; /* a shock wave grows in steps, since each costs output */

/* The radii are in columns. */
#define BLAST_RADIUS 4.5f
#define CORE_HIT_RADIUS 11.0f
#define CORE_END_RADIUS 34.0f
#define BOLT_LIGHT_RADIUS 1.8f
#define SERVE_RADIUS 10.0f
#define FALL_ROWS 6.0f /* a loose brick falls this far before it is gone */

static void tint_disc(Canvas *canvas, Vec2 center, float radius, Style style)
{
    effects_light(canvas, center, radius, style, style);
}

static void draw_dust(Canvas *canvas, Vec2 center, int age)
{
    const int width = BRICK_MIN_WIDTH * canvas->scale;
    const int left = canvas_cell_of(canvas, center.x) - width / 2;
    const int top = cell_of(center.y) * canvas->scale;

    for (int y = top; y < top + canvas->scale; y++)
        for (int x = left; x < left + width; x++)
            effects_put(canvas, x, y, 2 * age < DUST_TICKS ? '%' : ':', BREAKOUT_STYLE_DUST);
}

/* Rubble in the brick's colour, which cannot be taken for a brick or a drop. */
static void draw_fall(const BreakoutBurst *burst, int age, Canvas *canvas)
{
    const float progress = (float)age / BREAKOUT_BURST_TICKS;
    const int width = BRICK_MIN_WIDTH * canvas->scale;
    const int left = canvas_cell_of(canvas, burst->position.x) - width / 2;
    const int y = canvas_cell_of(canvas, burst->position.y + FALL_ROWS * progress * progress);

    for (int x = left; x < left + width; x++)
        effects_put(canvas, x, y, "##=:"[(int)(progress * 4)],
                    BREAKOUT_BRICK_LOOKS[burst->brick].spark);
}

static void draw_burst(const BreakoutBurst *burst, Canvas *canvas)
{
    const int age = BREAKOUT_BURST_TICKS - burst->ticks_left;
    const float progress =
        (float)(age - age % RING_STEP_TICKS + RING_STEP_TICKS) / BREAKOUT_BURST_TICKS;

    switch (burst->kind) {
    case BREAKOUT_BURST_BRICK:
        if (age < DUST_TICKS)
            draw_dust(canvas, burst->position, age);
        break;
    case BREAKOUT_BURST_BLAST:
        if (age < BLAST_TICKS)
            tint_disc(canvas, burst->position, BLAST_RADIUS, BREAKOUT_STYLE_FIRE_LIGHT);
        break;
    case BREAKOUT_BURST_FALL:
        draw_fall(burst, age, canvas);
        break;
    case BREAKOUT_BURST_CORE_HIT:
        effects_ring(canvas, burst->position, progress * CORE_HIT_RADIUS, ':',
                     BREAKOUT_STYLE_SHOCK);
        break;
    case BREAKOUT_BURST_CORE_END:
        effects_ring(canvas, burst->position, progress * CORE_END_RADIUS, '#',
                     BREAKOUT_STYLE_SHOCK);
        break;
    }
}

/* A dotted line shows where the next bolt will fall. */
static void draw_warning(const BreakoutState *state, const BreakoutLevel *level, Canvas *canvas)
{
    if (state->next_cannon == WALL_NO_SLOT ||
        state->wall.bricks[state->next_cannon].kind != BRICK_CANNON)
        return;

    const Vec2 muzzle = breakout_wall_center(&state->wall, level, state->next_cannon);
    const int x = canvas_cell_of(canvas, muzzle.x);
    for (int y = canvas->height - 2 * canvas->scale; y > canvas_cell_of(canvas, muzzle.y); y -= 3)
        effects_put(canvas, x, y, ':', BREAKOUT_STYLE_WARNING);
}

/* Rays rise from the paddle for a good drop. Fire covers it for a bad one, or a burn. */
static void draw_catch(const BreakoutState *state, Canvas *canvas)
{
    const BreakoutNotice *notice = &state->notice;
    const int age = BREAKOUT_NOTICE_TICKS - notice->ticks_left;
    const bool is_fresh = notice->kind == BREAKOUT_NOTICE_BONUS && age < CATCH_TICKS;
    const float x = breakout_paddle_x(&state->paddle);
    const float reach = breakout_paddle_half_length(&state->paddle);

    if ((state->paddle.flash_ticks > 0 && breakout_is_in_play(state)) ||
        (is_fresh && BREAKOUT_BONUSES[notice->value].category >= BONUS_CATEGORY_BAD)) {
        tint_disc(canvas, (Vec2){x, FIELD_ROWS}, reach + 1, BREAKOUT_STYLE_FIRE_LIGHT);
        return;
    }
    for (int ray = -CATCH_RAYS / 2; ray <= CATCH_RAYS / 2 && is_fresh; ray++) {
        const float rise = 0.3f + 2 * (float)age / CATCH_TICKS;
        const Vec2 at = {x + (float)ray * (reach + 2 * rise) * 2 / CATCH_RAYS, PADDLE_ROW - rise};

        for (int i = 0; i < canvas->scale; i++)
            effects_put(canvas, canvas_cell_of(canvas, at.x) + i * sign_of((float)ray),
                        canvas_cell_of(canvas, at.y) - i, "\\|/"[1 + sign_of((float)ray)],
                        BREAKOUT_STYLE_SPARKLE);
    }
}

/* Flames leap up all along the bottom of the field, and die down. */
static void draw_loss(const BreakoutState *state, Canvas *canvas)
{
    static const uint8_t FLAMES[] = {3, 5, 8, 6, 4, 2, 4, 7, 5, 3, 6, 9, 7, 4, 2, 3, 5};
    const int strength = max_int(0, LOSS_TICKS - state->phase_ticks) * canvas->scale;

    for (int x = 0; x < canvas->width; x++) {
        const int flame = FLAMES[x / canvas->scale % (int)COUNT_OF(FLAMES)];
        const int top = canvas->height - canvas->scale - flame * strength / (2 * LOSS_TICKS);

        for (int y = top; y < canvas->height; y++)
            canvas_tint(canvas, x, y, BREAKOUT_STYLE_FIRE_LIGHT);
        effects_put(canvas, x, top, '^', BREAKOUT_STYLE_FLAME);
    }
}

/* A ring closes in on each new ball. */
static void draw_serve(const BreakoutState *state, Canvas *canvas)
{
    if (state->phase_ticks > 0 && state->phase_ticks < SERVE_TICKS)
        effects_ring(canvas, state->balls[0].position,
                     SERVE_RADIUS * (1 - (float)state->phase_ticks / SERVE_TICKS), '.',
                     BREAKOUT_STYLE_DUST);
}

static void draw_fireworks(const BreakoutState *state, Canvas *canvas)
{
    static const struct {
        Vec2 center;
        int tick;
    } ROCKETS[] = {{{11, 4}, 0},   {{46, 3}, 10}, {{28, 2}, 22}, {{6, 14}, 30},
                   {{52, 13}, 38}, {{17, 3}, 46}, {{40, 4}, 54}};
    enum { RAYS = 12, ROCKET_TICKS = 26 };

    for (size_t i = 0; i < COUNT_OF(ROCKETS); i++) {
        const int age = state->phase_ticks - ROCKETS[i].tick;
        const Style style = (Style)(BREAKOUT_STYLE_SPARK_RED + i % BREAKOUT_FIREWORK_KINDS);

        for (int ray = 0; ray < RAYS && age > 0 && age < ROCKET_TICKS; ray++) {
            const Vec2 way = vec_heading(360.0f * (float)ray / RAYS, 1.7f * sqrtf((float)age));
            const char streak = "|//-\\\\"[ray % (RAYS / 2)];

            canvas_dot(canvas, vec_add(ROCKETS[i].center, vec_scale(way, 0.7f)),
                       (const char[]){streak, streak, streak}, style);
            canvas_dot(canvas, vec_add(ROCKETS[i].center, way), "***", style);
        }
    }
}

void breakout_draw_lightning(Canvas *canvas, Vec2 from, Vec2 to)
{
    const int x = canvas_cell_of(canvas, to.x);
    const int y = canvas_cell_of(canvas, to.y);
    const int across = canvas_cell_of(canvas, from.x) - x;
    const int down = canvas_cell_of(canvas, from.y) - y;
    const int steps = max_int(abs(across), abs(down));

    for (int i = 1; i <= steps; i++)
        canvas_put(canvas, x + across * i / steps, y + down * i / steps, "\\/"[i % 2],
                   BREAKOUT_STYLE_LIGHTNING);
    canvas_text(canvas, x - 2, y, "-**-", BREAKOUT_STYLE_LIGHTNING);
}

/* A charged ball crackles on both sides. */
static void draw_charge(const BreakoutState *state, Canvas *canvas)
{
    const char glyph = effects_blink(canvas, state->ticks, CRACKLE_TICKS) ? '~' : '*';

    for (const Ball *ball = state->balls; ball < state->balls + state->ball_count; ball++)
        for (int side = -1; side <= 1; side += 2)
            effects_put(canvas, canvas_cell_of(canvas, ball->position.x + (float)side),
                        canvas_cell_of(canvas, ball->position.y), glyph, BREAKOUT_STYLE_LIGHTNING);
}

static void draw_decoration(const BreakoutState *state, const BreakoutLevel *level, Canvas *canvas)
{
    const bool has_room = canvas->scale == 2 || !breakout_is_crowded(state);

    draw_warning(state, level, canvas);
    for (int i = 0; i < state->bolts.count && canvas->scale == 2; i++)
        tint_disc(canvas, state->bolts.positions[i], BOLT_LIGHT_RADIUS, BREAKOUT_STYLE_FIRE_LIGHT);
    if (has_room)
        draw_catch(state, canvas);
    if (breakout_balls_are_charged(state, level))
        draw_charge(state, canvas);
    for (int i = 0; i < BREAKOUT_BURSTS_MAX; i++)
        if (state->bursts[i].ticks_left > 0 &&
            (has_room || state->bursts[i].kind == BREAKOUT_BURST_CORE_END))
            draw_burst(&state->bursts[i], canvas);
    if (state->phase == BREAKOUT_PHASE_SERVE)
        draw_serve(state, canvas);
    else if (state->phase == BREAKOUT_PHASE_LIFE_LOST)
        draw_loss(state, canvas);
    else if (state->phase == BREAKOUT_PHASE_CLEARED && canvas_shows(canvas, BREAKOUT_STYLE_BANNER))
        draw_fireworks(state, canvas);
}

void breakout_draw_effects(const BreakoutState *state, const BreakoutLevel *level, Canvas *canvas)
{
    if (!canvas->sparse)
        draw_decoration(state, level, canvas);
    if (state->assist.flash_ticks > 0)
        breakout_draw_lightning(canvas, state->assist.strike_origin, state->assist.strike_position);
    if (state->ball_count <= BALLS_WITH_SPLINTERS && !breakout_is_crowded(state))
        particles_draw(&state->particles, canvas, (Vec2){0, 0}, breakout_particle_style);
}

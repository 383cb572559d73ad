/* What the upgrades add to the field. Nothing here is round, so nothing is taken for a ball. */
#include "games/breakout/draw/layers.h"

#include <stdlib.h>

#include "games/breakout/draw/styles.h"
#include "games/breakout/rules/course.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/wall.h"
#include "render/effects.h"

enum { TRAMPOLINE_SPACING = 3, TRACTOR_MARKS = 3, CROWD_MISSILES = 2 };
#define TRACTOR_MARK_SPACING 2.5f

/* The line that runs most nearly along `way`. */
static char line_along(Vec2 way)
{
    const float across = fabsf(way.x);
    const float down = fabsf(way.y) * CELL_ASPECT;

    if (across > 2 * down || down > 2 * across)
        return across > down ? '-' : '|';
    return way.x * way.y < 0 ? '/' : '\\';
}

static void mark(Canvas *canvas, Vec2 position, char glyph, Style style)
{
    effects_put(canvas, canvas_cell_of(canvas, position.x), canvas_cell_of(canvas, position.y),
                glyph, style);
}

static void draw_ray(const BreakoutRay *ray, Canvas *canvas)
{
    const Vec2 way = vec_sub(ray->to, ray->from);
    const int steps =
        max_int(abs(canvas_cell_of(canvas, way.x)), abs(canvas_cell_of(canvas, way.y)));

    if (ray->is_jagged) {
        breakout_draw_lightning(canvas, ray->from, ray->to);
        return;
    }
    for (int i = 0; i < steps; i++)
        mark(canvas, vec_add(ray->from, vec_scale(way, (float)i / (float)steps)), line_along(way),
             BREAKOUT_STYLE_ENERGY_TRAIL);
}

/* A missile is shown in steps of two rows or four columns, which saves most of its output. */
static void draw_missile(const BreakoutMissile *missile, Canvas *canvas)
{
    const bool is_flat = line_along(missile->heading) == '-';
    const float along = is_flat ? missile->position.x / 4 : missile->position.y / 2;
    const float pace = is_flat ? missile->heading.x / 4 : missile->heading.y / 2;
    const float step = pace > 0 ? floorf(along) : ceilf(along);
    const Vec2 at =
        vec_add(missile->position, vec_scale(missile->heading, (step + 0.01f - along) / pace));

    if (missile->kind == BREAKOUT_MISSILE_ROCKET) {
        mark(canvas, vec_sub(at, vec_scale(missile->heading, 2 / (float)canvas->scale)), '"',
             BREAKOUT_STYLE_BOMB_TRAIL);
        mark(canvas, at, 'A', BREAKOUT_STYLE_SHOT);
    } else {
        mark(canvas, at, line_along(missile->heading),
             missile->kind == BREAKOUT_MISSILE_SHOT ? BREAKOUT_STYLE_SHOT
                                                    : BREAKOUT_STYLE_SPARK_CYAN);
    }
}

static void draw_trampoline(const BreakoutState *state, Canvas *canvas)
{
    bool is_taut = false;

    for (int i = 0; i < state->ball_count; i++)
        is_taut |= state->balls[i].bounces > 0;
    for (int x = 0; x < FIELD_COLUMNS && is_taut; x += TRAMPOLINE_SPACING)
        mark(canvas, (Vec2){(float)x, (float)state->wall.remaining.bottom + 0.5f}, '~',
             BREAKOUT_STYLE_SPARK_GREEN);
}

/* Arrows point at the brick that the ball seeks, and a tether leads from the paddle toward it. */
static void draw_course(const BreakoutState *state, const BreakoutLevel *level, const Ball *ball,
                        Canvas *canvas)
{
    const Vec2 paddle = {breakout_paddle_x(&state->paddle), PADDLE_ROW};
    const Vec2 step = vec_resized(vec_sub(ball->position, paddle), TRACTOR_MARK_SPACING);

    if (breakout_ball_is_seeking(state, ball)) {
        const Vec2 center = breakout_wall_center(&state->wall, level, ball->target);
        canvas_text(canvas, canvas_cell_of(canvas, center.x) - canvas->scale,
                    canvas_cell_of(canvas, center.y), canvas->scale == 1 ? "><" : ">><<",
                    BREAKOUT_STYLE_FLASH);
    }
    for (int i = 1; i <= TRACTOR_MARKS && breakout_tractor_pulls(state, ball); i++)
        mark(canvas, vec_add(paddle, vec_scale(step, (float)i)), ':', BREAKOUT_STYLE_ENERGY_TRAIL);
}

static void draw_floor_guards(const BreakoutState *state, Canvas *canvas)
{
    const int scale = canvas->scale;
    FloorGuard guards[FLOOR_GUARD_COUNT];

    if (state->powers.nets > 0)
        canvas_fill(canvas, 0, FIELD_ROWS * scale - 1, canvas->width, 1, 'x',
                    BREAKOUT_STYLE_SPARK_GREEN);
    breakout_floor_guards(state, guards);
    for (const FloorGuard *guard = guards; guard < guards + FLOOR_GUARD_COUNT; guard++)
        canvas_fill(canvas, guard->left * scale, PADDLE_ROW * scale, guard->length * scale, scale,
                    '^', BREAKOUT_STYLE_FLOOR);
}

/* The upgrades' marks round the paddle. The paddle itself stays "[===]". */
static void draw_fittings(const BreakoutState *state, Canvas *canvas)
{
    const int scale = canvas->scale;
    const int y = PADDLE_ROW * scale;
    const float x = breakout_paddle_x(&state->paddle);
    const float half = breakout_paddle_half_length(&state->paddle);
    const float spot = breakout_sweet_spot(state);

    canvas_fill(canvas, canvas_cell_of(canvas, x - spot), y - 1, canvas_cell_of(canvas, 2 * spot),
                1, '_', BREAKOUT_STYLE_BOMB_TRAIL);
    if (breakout_taken(state, BREAKOUT_UP_TURRET) > 0)
        canvas_text(canvas, state->paddle.column * scale, y - 1, scale == 1 ? "^" : "/\\",
                    BREAKOUT_STYLE_SHOT);
    if (breakout_deflector_is_up(state)) {
        canvas_fill(canvas, canvas_cell_of(canvas, x - half) - 1, y, 1, scale, '{',
                    BREAKOUT_STYLE_ENERGY_TRAIL);
        canvas_fill(canvas, canvas_cell_of(canvas, x + half), y, 1, scale, '}',
                    BREAKOUT_STYLE_ENERGY_TRAIL);
    }
}

/* Lines of force on both sides of each drop that is being drawn in. */
static void draw_magnetism(const BreakoutState *state, Canvas *canvas)
{
    for (const BonusDrop *drop = state->drops; drop < state->drops + state->drop_count; drop++)
        for (int side = -1;
             side <= 1 && BREAKOUT_BONUSES[drop->bonus].category == BONUS_CATEGORY_GOOD; side += 2)
            mark(canvas,
                 vec_add(drop->position, (Vec2){(float)side * (BONUS_DROP_WIDTH + 1) / 2, 0}),
                 side < 0 ? '(' : ')', BREAKOUT_STYLE_SPARK_GREEN);
}

/* With little room it shows only the first few of each pool. */
static void draw_fire(const BreakoutPowers *powers, bool is_busy, Canvas *canvas)
{
    const int rays = is_busy ? canvas->scale : BREAKOUT_RAYS_MAX;
    const int missiles = is_busy ? CROWD_MISSILES * canvas->scale : BREAKOUT_MISSILES_MAX;

    for (int i = 0; i < rays; i++)
        if (powers->rays[i].ticks_left > 0)
            draw_ray(&powers->rays[i], canvas);
    for (int i = 0; i < min_int(missiles, powers->missile_count); i++)
        draw_missile(&powers->missiles[i], canvas);
}

void breakout_draw_upgrades(const BreakoutState *state, const BreakoutLevel *level, Canvas *canvas)
{
    const bool is_busy = breakout_is_crowded(state);

    if (!state->powers.has_any)
        return;
    draw_floor_guards(state, canvas);
    draw_trampoline(state, canvas);
    for (int i = 0; i < state->ball_count && !is_busy; i++)
        draw_course(state, level, &state->balls[i], canvas);
    if (!is_busy && !canvas->sparse && breakout_taken(state, BREAKOUT_UP_MAGNET) > 0)
        draw_magnetism(state, canvas);
    if (!is_busy || !canvas->sparse)
        draw_fire(&state->powers, is_busy, canvas);
    draw_fittings(state, canvas);
}

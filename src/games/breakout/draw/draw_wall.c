/* The bricks, with their shading and shadows, and the cores and cannons among them. */
#include "games/breakout/draw/layers.h"

#include <ctype.h>

#include "games/breakout/draw/light.h"
#include "games/breakout/draw/looks.h"
#include "games/breakout/rules/wall.h"
#include "render/effects.h"

enum {
    LARGE_WIDTH = 2 * BRICK_MIN_WIDTH,
    GLINT_TICKS = 45,
    GLINT_COLUMNS_PER_TICK = 2,
    GLINT_WIDTH = 5,
    LOST_LIFE_SHAKE_TICKS = 16,
    CORE_ANGRY_HITS = 2,
    CORE_PULSE_TICKS = 10,
    CORE_GAZE_COLUMNS = 6, /* its eye turns toward a ball that is this far to one side */
    EYE_WIDTH = 4,
};
#define DARKNESS_SIGHT_COLUMNS 8.0f

static const char LARGE_EYE[] = "/##\\\\##/"; /* two rows */

/* A brick in the canvas's cells. */
typedef struct {
    Canvas *canvas;
    int x, y, width;
} BrickArea;

typedef struct {
    const char *glyphs; /* for the canvas's scale, row after row */
    Style style;
} Face;

/* Only plain bricks have a dark side. A sliding brick has no dark side and no shadow, because each
 * change of colour in a row costs output. */
typedef enum { DEPTH_FLAT, DEPTH_TOP, DEPTH_BEVELLED } Depth;

static bool is_near_a_ball(const BreakoutState *state, Vec2 position)
{
    for (int i = 0; i < state->ball_count; i++)
        if (vec_length(vec_sub(state->balls[i].position, position)) < DARKNESS_SIGHT_COLUMNS)
            return true;
    return false;
}

static bool is_visible(const BreakoutState *state, const BreakoutLevel *level, int slot)
{
    const Brick *brick = &state->wall.bricks[slot];
    const BrickKind *kind = &BREAKOUT_BRICKS[brick->kind];

    if (brick->kind == BRICK_NONE ||
        (kind->flags & BRICK_FLAG_HIDDEN && brick->hits_left == kind->hits))
        return false;
    return !breakout_bonus_is_active(state, BONUS_DARKNESS) ||
           is_near_a_ball(state, breakout_wall_center(&state->wall, level, slot));
}

static bool is_burning(const Brick *brick)
{
    return !brick->loose && brick->fuse_ticks > 0 && brick->fuse_ticks <= BRICK_FUSE_TICKS;
}

static Face face_of(const BreakoutState *state, const BreakoutLevel *level, int slot, int scale)
{
    const Brick *brick = &state->wall.bricks[slot];
    const BrickGlyphs *gift = breakout_gift_glyphs(level, brick->kind, brick->bonus);
    const BrickGlyphs *glyphs = gift ? gift : breakout_brick_glyphs(brick->kind, brick->hits_left);
    Style style = BREAKOUT_BRICK_LOOKS[brick->kind].style;

    if (is_burning(brick)) {
        glyphs = &BREAKOUT_FUSE_GLYPHS;
        style = BREAKOUT_STYLE_FUSE;
    } else if (brick->fuse_ticks > 0 && !brick->loose &&
               !breakout_wall_is_collapsing(&state->wall)) {
        glyphs = &BREAKOUT_FLAME_GLYPHS;
        style = BREAKOUT_STYLE_DYNAMITE;
    } else if (slot == state->next_cannon) {
        glyphs = &BREAKOUT_FIRING_GLYPHS;
        style = BREAKOUT_STYLE_CANNON_FIRING;
    } else if (brick->flash_ticks > 0 &&
               (brick->kind == BRICK_CORE || !breakout_is_crowded(state))) {
        style = BREAKOUT_STYLE_FLASH;
    }
    return (Face){scale == 1 ? glyphs->small : glyphs->large, style};
}

/* On a belt a brick may run past the right side and go on at the left. */
static int column_of(const BrickArea *area, int i)
{
    const int field_width = FIELD_COLUMNS * area->canvas->scale;
    return area->x + i < field_width ? area->x + i : area->x + i - field_width;
}

/* A wide brick repeats its third glyph, or at scale 2 its second and its last but one. A count of
 * hits is never repeated. */
static int glyph_index(const BrickArea *area, Face face, int i)
{
    const int last = BRICK_MIN_WIDTH * area->canvas->scale - 1;

    if (i == 0 || i == area->width - 1)
        return i == 0 ? 0 : last;
    if (area->canvas->scale == 2)
        return clamp_int(i - (area->width - LARGE_WIDTH) / 2, 1, last - 1);
    return i == 1 || (i > 2 && isdigit((unsigned char)face.glyphs[2])) ? 1 : 2;
}

/* Light comes from the top left. */
static int bevel_at(const BrickArea *area, Depth depth, int i, int row)
{
    if (depth == DEPTH_BEVELLED && i == area->width - 1)
        return -1;
    return depth != DEPTH_FLAT && area->canvas->scale == 2 && row == 0;
}

static void draw_face(const BrickArea *area, Face face, Depth depth)
{
    for (int row = 0; row < area->canvas->scale; row++) {
        for (int i = 0; i < area->width; i++) {
            const char glyph = face.glyphs[row * LARGE_WIDTH + glyph_index(area, face, i)];
            const int x = column_of(area, i);
            const int bevel = bevel_at(area, depth, i, row);

            canvas_put(area->canvas, x, area->y + row, glyph, face.style);
            if (glyph == '$' || (glyph == '?' && face.style != BREAKOUT_STYLE_WILD_ROCK))
                canvas_put(area->canvas, x, area->y + row, glyph, BREAKOUT_STYLE_GIFT_MARK);
            if (bevel != 0)
                breakout_shade_cell(area->canvas, x, area->y + row, bevel);
        }
    }
}

/* The eye throbs when the core is nearly destroyed. At scale 2 it follows the first ball. */
static void draw_eye(const BreakoutState *state, const Brick *core, const BrickArea *area)
{
    Canvas *canvas = area->canvas;
    const bool is_angry =
        core->hits_left <= CORE_ANGRY_HITS &&
        effects_blink(canvas, canvas->sparse ? 0 : state->ticks, CORE_PULSE_TICKS);
    const Style style = is_angry ? BREAKOUT_STYLE_CORE_ANGRY : BREAKOUT_STYLE_CORE_EYE;
    const int away = cell_of(state->balls[0].position.x) - (area->x + area->width / 2) / 2;
    const int left = (area->width - EYE_WIDTH) / 2 + clamp_int(away / CORE_GAZE_COLUMNS, -1, 1);

    for (int i = 0; i < 2 * EYE_WIDTH && canvas->scale == 2; i++)
        canvas_put(canvas, column_of(area, left + i % EYE_WIDTH), area->y + i / EYE_WIDTH,
                   LARGE_EYE[i], style);
    for (int i = 1; i < area->width - 1 && canvas->scale == 1; i++) {
        const int x = column_of(area, i);
        canvas_put_glyph(canvas, x, area->y, canvas_get(canvas, x, area->y).glyph, style);
    }
}

/* A band of light crosses the wall as the level starts. */
static void draw_glint(const BreakoutState *state, const BrickArea *area)
{
    const int scale = area->canvas->scale;
    const int front = (state->ticks * GLINT_COLUMNS_PER_TICK - GLINT_WIDTH) * scale;

    for (int y = area->y; y < area->y + scale; y++) {
        for (int i = 0; i < area->width; i++) {
            const int behind = front - column_of(area, i) - 2 * y;
            if (behind >= 0 && behind < GLINT_WIDTH * scale)
                breakout_shade_cell(area->canvas, column_of(area, i), y, 2);
        }
    }
}

static void draw_shadow(const BrickArea *area)
{
    for (int i = 0; i < area->width; i++)
        canvas_tint(area->canvas, column_of(area, i) + 1, area->y + 2, BREAKOUT_STYLE_BRICK_SHADOW);
    canvas_tint(area->canvas, column_of(area, area->width - 1) + 1, area->y + 1,
                BREAKOUT_STYLE_BRICK_SHADOW);
}

static void draw_brick(const BreakoutState *state, const BreakoutLevel *level, int slot,
                       const BrickArea *area)
{
    const Brick *brick = &state->wall.bricks[slot];
    const Face face = face_of(state, level, slot, area->canvas->scale);
    const bool is_machine = breakout_brick_flags(brick) & (BRICK_FLAG_CORE | BRICK_FLAG_CANNON);
    const bool slides = level->motion_of_row[slot / WALL_COLUMNS] > 0;
    Depth depth =
        slides || !(breakout_brick_flags(brick) & BRICK_FLAG_PLAIN) || area->canvas->sparse
            ? DEPTH_TOP
            : DEPTH_BEVELLED;

    if (is_machine || is_burning(brick))
        depth = DEPTH_FLAT;
    if (area->canvas->scale == 2 && !slides && !area->canvas->sparse)
        draw_shadow(area);
    draw_face(area, face, depth);
    if (face.style == BREAKOUT_STYLE_CORE)
        draw_eye(state, brick, area);
    if (state->ticks < GLINT_TICKS && !area->canvas->sparse && !area->canvas->calm)
        draw_glint(state, area);
}

/* The wall shakes only while no ball is in play, so what a ball hits is always what was seen. */
static int shake_of(const BreakoutState *state, const Canvas *canvas)
{
    if (state->phase != BREAKOUT_PHASE_LIFE_LOST || canvas->theme->look != LOOK_FULL)
        return 0;
    return effects_shake(canvas, LOST_LIFE_SHAKE_TICKS - state->phase_ticks);
}

void breakout_draw_wall(const BreakoutState *state, const BreakoutLevel *level, Canvas *canvas)
{
    const int scale = canvas->scale;
    const int shake = shake_of(state, canvas);

    for (int slot = 0; slot < state->wall.remaining.bottom * WALL_COLUMNS; slot++) {
        if (!is_visible(state, level, slot))
            continue;

        const BrickRect rect = breakout_wall_rect(&state->wall, level, slot);
        draw_brick(
            state, level, slot,
            &(BrickArea){canvas, rect.x * scale + shake, rect.y * scale, rect.width * scale});
    }
}

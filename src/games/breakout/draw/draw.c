#include "games/breakout/draw/draw.h"

#include <stdio.h>

#include "games/breakout/draw/looks.h"
#include "games/breakout/rules/assist.h"
#include "games/breakout/rules/ball.h"
#include "games/breakout/rules/landing.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/wall.h"
#include "input/hint.h"
#include "render/effects.h"

enum {
    NOTICE_ROW = PADDLE_ROW - 3,
    BANNER_ROW = FIELD_ROWS / 2 + 3,
    BALLS_WITH_TRAILS = 2, /* more trails would clutter the field and cost too much output */
    BALLS_IN_A_CROWD = 5,  /* with this many, flashes and particles are left out to save output */
    AIM_DOTS = 3,
    BLINK_TICKS = 8,
    FLOOR_WARNING_TICKS = 2 * TICKS_PER_SECOND,
};
#define BALL_LIGHT_COLUMNS 8.0f
#define AIM_DOT_SPACING 2.6f

typedef struct {
    const char *glyphs;
    Ink ink;
} Look;

static bool blinks(int ticks)
{
    return ticks / BLINK_TICKS % 2 == 1;
}

static bool is_crowded(const BreakoutState *state)
{
    return state->ball_count >= BALLS_IN_A_CROWD;
}

static bool is_lit(const BreakoutState *state, Vec2 position)
{
    for (int i = 0; i < state->ball_count; i++)
        if (vec_length(vec_sub(state->balls[i].position, position)) < BALL_LIGHT_COLUMNS)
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
           is_lit(state, breakout_wall_center(&state->wall, level, slot));
}

static Look look_of_brick(const BreakoutState *state, const BreakoutLevel *level, int slot)
{
    const Brick *brick = &state->wall.bricks[slot];
    const char *gift = breakout_gift_glyphs(level, brick->kind, brick->bonus);
    Look look = {gift ? gift : breakout_brick_glyphs(brick->kind, brick->hits_left),
                 BREAKOUT_BRICK_LOOKS[brick->kind].ink};

    if (brick->fuse_ticks > 0 && brick->fuse_ticks <= BRICK_FUSE_TICKS)
        return (Look){"****", INK_YELLOW};
    if (slot == state->next_cannon)
        return (Look){"\\!!/", INK_RED | INK_REVERSE};

    if (brick->flash_ticks > 0 && !is_crowded(state))
        look.ink ^= INK_REVERSE;
    return look;
}

/* A wide brick repeats its third glyph. */
static void draw_brick(Canvas *canvas, BrickRect rect, Look look)
{
    for (int i = 0; i < rect.width; i++) {
        const int x = rect.x + i;
        const int part =
            i == rect.width - 1 ? BRICK_MIN_WIDTH - 1 : min_int(i, BRICK_MIN_WIDTH - 2);
        canvas_put(canvas, x < FIELD_COLUMNS ? x : x - FIELD_COLUMNS, rect.y, look.glyphs[part],
                   look.ink);
    }
}

static void draw_wall(const BreakoutState *state, const BreakoutLevel *level, Canvas *canvas)
{
    for (int slot = 0; slot < state->wall.remaining.bottom * WALL_COLUMNS; slot++)
        if (is_visible(state, level, slot))
            draw_brick(canvas, breakout_wall_rect(&state->wall, level, slot),
                       look_of_brick(state, level, slot));
}

static void draw_lightning(const BreakoutAssist *assist, Canvas *canvas)
{
    const int x = cell_of(assist->strike_position.x);
    const int bottom = cell_of(assist->strike_position.y);

    if (assist->flash_ticks == 0)
        return;
    for (int y = 0; y < bottom; y++)
        canvas_put(canvas, x, y, (bottom - y) % 2 == 0 ? '\\' : '/', INK_YELLOW | INK_BOLD);
    canvas_text(canvas, x - 2, bottom, "-**-", INK_YELLOW | INK_BOLD);
}

/* The author is credited here because a narrow screen has no other room for it. */
static void draw_serve_prompt(const BreakoutState *state, const BreakoutLevel *level,
                              Canvas *canvas)
{
    const int row = state->wall.remaining.bottom > BANNER_ROW ? NOTICE_ROW : BANNER_ROW;
    char credit[sizeof "by " + sizeof level->base.author];

    canvas_centered(canvas, row, hint_expand(canvas->keys, "{action} launches").text, INK_PLAIN);
    if (level->base.author[0] != '\0' && state->misses == 0) {
        snprintf(credit, sizeof credit, "by %s", level->base.author);
        canvas_centered(canvas, row + 1, credit, INK_CYAN);
    }
}

static void draw_notice(const BreakoutNotice *notice, Canvas *canvas)
{
    static const Look FIXED_NOTICES[BREAKOUT_NOTICE_COUNT] = {
        [BREAKOUT_NOTICE_BALL_RECALLED] = {"a trapped ball returns", INK_CYAN},
        [BREAKOUT_NOTICE_GATES_OPENED] = {"the gates open", INK_YELLOW},
        [BREAKOUT_NOTICE_CORE_HIT] = {"the core is hit", INK_MAGENTA},
        [BREAKOUT_NOTICE_CORE_DESTROYED] = {"the core is destroyed", INK_MAGENTA},
        [BREAKOUT_NOTICE_PADDLE_BURNT] = {"burnt", INK_RED},
        [BREAKOUT_NOTICE_PADDLE_CRITICAL] = {"one more is fatal", INK_RED},
        [BREAKOUT_NOTICE_LIGHTNING] = {"lightning lends a hand", INK_YELLOW},
    };
    Look look = FIXED_NOTICES[notice->kind];
    char combo[24];

    if (notice->kind == BREAKOUT_NOTICE_BONUS) {
        look = (Look){BREAKOUT_BONUS_LOOKS[notice->value].meaning,
                      breakout_bonus_ink((Bonus)notice->value)};
    } else if (notice->kind == BREAKOUT_NOTICE_COMBO) {
        snprintf(combo, sizeof combo, "combo x%d", notice->value);
        look = (Look){combo, INK_YELLOW};
    }
    canvas_centered(canvas, NOTICE_ROW, look.glyphs, look.ink);
}

static void draw_messages(const BreakoutState *state, const BreakoutLevel *level, Canvas *canvas)
{
    const bool reminds =
        breakout_assist_can_skip(state, level) &&
        state->assist.skippable_ticks % WALL_SKIP_HINT_PERIOD_TICKS < WALL_SKIP_HINT_TICKS;

    if (state->phase == BREAKOUT_PHASE_CLEARED)
        canvas_centered(canvas, BANNER_ROW, " C L E A R E D ", INK_GREEN | INK_BOLD);
    else if (state->phase == BREAKOUT_PHASE_SERVE)
        draw_serve_prompt(state, level, canvas);
    if (reminds && state->ball_count > 0)
        canvas_centered(canvas, NOTICE_ROW + 1,
                        hint_expand(canvas->keys, "{skip} leaves this wall").text, INK_CYAN);
    if (state->notice.ticks_left > 0)
        draw_notice(&state->notice, canvas);
}

static void draw_drops_and_shots(const BreakoutState *state, Canvas *canvas)
{
    for (const BonusDrop *drop = state->drops; drop < state->drops + state->drop_count; drop++)
        canvas_text(canvas, cell_of(drop->position.x) - BONUS_DROP_WIDTH / 2,
                    cell_of(drop->position.y), BREAKOUT_BONUS_LOOKS[drop->bonus].glyphs,
                    breakout_bonus_ink(drop->bonus));
    for (int i = 0; i < state->shots.count; i++)
        canvas_dot(canvas, state->shots.positions[i], "|||", INK_YELLOW);
    for (int i = 0; i < state->bolts.count; i++)
        canvas_dot(canvas, state->bolts.positions[i], "VVV", INK_RED | INK_BOLD);
}

static void draw_floor(const BreakoutState *state, Canvas *canvas)
{
    const int ticks = state->bonus_ticks[BONUS_FLOOR];
    if (ticks > 0)
        canvas_fill(canvas, 0, PADDLE_ROW, FIELD_COLUMNS, 1,
                    ticks > FLOOR_WARNING_TICKS ? '_' : ',',
                    ticks > FLOOR_WARNING_TICKS ? INK_GREEN : INK_RED);
}

static Ink ink_of_paddle(const BreakoutState *state)
{
    if (state->paddle.flash_ticks > 0)
        return blinks(state->paddle.flash_ticks) ? INK_YELLOW : INK_RED;
    if (breakout_bonus_is_active(state, BONUS_FROZEN))
        return INK_CYAN;
    return breakout_bonus_is_active(state, BONUS_STICKY) ? INK_GREEN : INK_PLAIN;
}

static void draw_paddle(const BreakoutState *state, Canvas *canvas)
{
    const int left = state->paddle.column - state->paddle.length / 2;
    const int right = left + state->paddle.length - 1;
    const Ink ink = ink_of_paddle(state);

    if (!breakout_paddle_is_solid(state))
        return;
    canvas_mark_player(canvas, left, PADDLE_ROW - 1, state->paddle.length, 2);
    canvas_fill(canvas, left, PADDLE_ROW, state->paddle.length, 1, '=', ink);
    canvas_put(canvas, left, PADDLE_ROW, '[', ink);
    canvas_put(canvas, right, PADDLE_ROW, ']', ink);
    if (breakout_bonus_is_active(state, BONUS_GUN)) {
        canvas_put(canvas, left, PADDLE_ROW - 1, '^', INK_YELLOW);
        canvas_put(canvas, right, PADDLE_ROW - 1, '^', INK_YELLOW);
    }
}

/* The three glyphs are for the ball's height within its cell. None is a dot, because a dot is hard
 * to follow and would look like the trail. */
static Look look_of_balls(const BreakoutState *state)
{
    if (breakout_bonus_is_active(state, BONUS_ENERGY))
        return (Look){"###", INK_CYAN};
    if (breakout_bonus_is_active(state, BONUS_EXPLOSIVE))
        return (Look){"***", INK_RED};
    return (Look){is_crowded(state) ? "ooo" : "OOo", INK_PLAIN};
}

static void dot_if_blank(Canvas *canvas, Vec2 position, Ink ink)
{
    if (canvas_get(canvas, cell_of(position.x), cell_of(position.y)).glyph == ' ')
        canvas_dot(canvas, position, "`-.", ink);
}

static void draw_aim_or_trail(const BreakoutState *state, const BreakoutLevel *level,
                              const Ball *ball, Canvas *canvas)
{
    if (ball->on_paddle) {
        const Vec2 step = vec_scale(breakout_ball_aim(state, level, ball), AIM_DOT_SPACING);
        for (int i = 1; i <= AIM_DOTS; i++)
            dot_if_blank(canvas, vec_add(ball->position, vec_scale(step, (float)i)), INK_CYAN);
    } else if (!canvas->sparse && state->ball_count <= BALLS_WITH_TRAILS) {
        for (int i = 0; i < BALL_TRAIL_LENGTH; i++)
            dot_if_blank(canvas, ball->trail[i], INK_CYAN);
    }
}

static void draw_landing(const BreakoutState *state, const BreakoutLevel *level, Canvas *canvas)
{
    const Ball *ball = breakout_ball_next_to_land(state);

    if (ball && level->assists && breakout_difficulty(state->difficulty).marks_landing)
        canvas_put(canvas, cell_of(breakout_ball_landing(ball).x), PADDLE_ROW - 1, 'x', INK_CYAN);
}

static void draw_balls(const BreakoutState *state, Canvas *canvas)
{
    const bool few = state->ball_count <= BALLS_WITH_TRAILS;
    const Look look = look_of_balls(state);

    for (const Ball *ball = state->balls; ball < state->balls + state->ball_count; ball++)
        canvas_dot(canvas, ball->position, look.glyphs, few ? look.ink | INK_BOLD : look.ink);
}

void breakout_draw(const BreakoutState *state, const BreakoutLevel *level, Canvas *canvas)
{
    draw_wall(state, level, canvas);
    draw_lightning(&state->assist, canvas);
    draw_floor(state, canvas);
    draw_landing(state, level, canvas);
    for (int i = 0; i < state->ball_count; i++)
        draw_aim_or_trail(state, level, &state->balls[i], canvas);
    if (!is_crowded(state))
        particles_draw(&state->particles, canvas, (Vec2){0, 0}, breakout_particle_ink);
    draw_messages(state, level, canvas);
    draw_drops_and_shots(state, canvas);
    draw_balls(state, canvas);
    draw_paddle(state, canvas);
}

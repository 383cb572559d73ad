#include "games/breakout/draw/draw.h"

#include <stdio.h>

#include "games/breakout/rules/assist.h"
#include "games/breakout/rules/ball.h"
#include "games/breakout/rules/bricks.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/wall.h"
#include "render/effects.h"

enum {
    NOTICE_ROW = PADDLE_ROW - 3,
    BANNER_ROW = FIELD_ROWS / 2 + 3,
    BALLS_WITH_TRAILS = 2, /* more trails would be clutter, and cost more than the balls */
    BALLS_IN_A_CROWD = 5,  /* from here the balls alone are lively enough, and fill the link */
    AIM_DOTS = 3,
    BLINK_TICKS = 8,
    FLOOR_WARNING_TICKS = 2 * TICKS_PER_SECOND,
};
#define LAMP_COLUMNS 8.0f
#define AIM_DOT_SPACING 2.6f

typedef struct {
    const char *glyphs;
    Ink ink;
} Look;

static bool blinks(int ticks)
{
    return ticks / BLINK_TICKS % 2 == 1;
}

static bool is_crowded(const Breakout *game)
{
    return game->ball_count >= BALLS_IN_A_CROWD;
}

static bool is_lit(const Breakout *game, Vec2 position)
{
    for (int i = 0; i < game->ball_count; i++)
        if (vec_length(vec_sub(game->balls[i].position, position)) < LAMP_COLUMNS)
            return true;
    return false;
}

static bool is_visible(const Breakout *game, const Layout *layout, int slot)
{
    const Brick *brick = &game->wall.bricks[slot];
    const BrickKind *kind = &BREAKOUT_BRICKS[brick->kind];

    if (brick->kind == BRICK_NONE ||
        (kind->traits & TRAIT_HIDDEN && brick->hits_left == kind->hits))
        return false;
    return !breakout_has(game, BONUS_DARKNESS) ||
           is_lit(game, breakout_wall_center(&game->wall, layout, slot));
}

static Look look_of_brick(const Breakout *game, const Layout *layout, int slot)
{
    const Brick *brick = &game->wall.bricks[slot];
    const BrickKind *kind = &BREAKOUT_BRICKS[brick->kind];
    const char *mark = breakout_layout_gift_mark(layout, brick->kind, brick->bonus);
    Look look = {mark ? mark : breakout_brick_look(kind, brick->hits_left), kind->ink};

    if (brick->fuse_ticks > 0 && brick->fuse_ticks <= FUSE_TICKS)
        return (Look){"****", INK_YELLOW};
    if (slot == game->next_cannon)
        return (Look){"\\!!/", INK_RED | INK_REVERSE};

    if (brick->flash_ticks > 0 && !is_crowded(game))
        look.ink ^= INK_REVERSE;
    return look;
}

/* A wide brick repeats its third glyph. */
static void draw_brick(Canvas *canvas, Place place, Look look)
{
    for (int i = 0; i < place.width; i++) {
        const int x = place.x + i;
        const int part = i == place.width - 1 ? LOOK_WIDTH - 1 : min_int(i, LOOK_WIDTH - 2);
        canvas_put(canvas, x < FIELD_COLUMNS ? x : x - FIELD_COLUMNS, place.y, look.glyphs[part],
                   look.ink);
    }
}

static void draw_wall(const Breakout *game, const Layout *layout, Canvas *canvas)
{
    for (int slot = 0; slot < game->wall.left.bottom * GRID_COLUMNS; slot++)
        if (is_visible(game, layout, slot))
            draw_brick(canvas, breakout_wall_place(&game->wall, layout, slot),
                       look_of_brick(game, layout, slot));
}

static void draw_lightning(const Help *help, Canvas *canvas)
{
    const int x = cell_of(help->struck.x);
    const int bottom = cell_of(help->struck.y);

    if (help->flash_ticks == 0)
        return;
    for (int y = 0; y < bottom; y++)
        canvas_put(canvas, x, y, (bottom - y) % 2 == 0 ? '\\' : '/', INK_YELLOW | INK_BOLD);
    canvas_text(canvas, x - 2, bottom, "-**-", INK_YELLOW | INK_BOLD);
}

/* A narrow screen has no other place for the author. */
static void draw_serve(const Breakout *game, const Layout *layout, Canvas *canvas)
{
    const int row = game->wall.left.bottom > BANNER_ROW ? NOTICE_ROW : BANNER_ROW;
    char credit[sizeof "by " + sizeof layout->level.author];

    canvas_centered(canvas, row, "Space launches", INK_PLAIN);
    if (layout->level.author[0] != '\0' && game->misses == 0) {
        snprintf(credit, sizeof credit, "by %s", layout->level.author);
        canvas_centered(canvas, row + 1, credit, INK_CYAN);
    }
}

static void draw_words(const Breakout *game, const Layout *layout, Canvas *canvas)
{
    const bool reminds = breakout_help_may_leave(game, layout) &&
                         game->help.leave_ticks % LEAVE_REMINDER_TICKS < LEAVE_NOTICE_TICKS;

    if (game->phase == PHASE_CLEARED)
        canvas_centered(canvas, BANNER_ROW, " C L E A R E D ", INK_GREEN | INK_BOLD);
    else if (game->phase == PHASE_SERVE)
        draw_serve(game, layout, canvas);
    if (reminds && game->ball_count > 0)
        canvas_centered(canvas, NOTICE_ROW + 1, "Enter leaves this wall", INK_CYAN);
    if (game->notice.ticks_left > 0)
        canvas_centered(canvas, NOTICE_ROW, game->notice.text, game->notice.ink);
}

static void draw_falling_things(const Breakout *game, Canvas *canvas)
{
    for (const Drop *drop = game->drops; drop < game->drops + game->drop_count; drop++)
        canvas_text(canvas, cell_of(drop->position.x) - DROP_WIDTH / 2, cell_of(drop->position.y),
                    BREAKOUT_BONUSES[drop->bonus].look, breakout_bonus_ink(drop->bonus));
    for (int i = 0; i < game->shots.count; i++)
        canvas_dot(canvas, game->shots.positions[i], "|||", INK_YELLOW);
    for (int i = 0; i < game->bolts.count; i++)
        canvas_dot(canvas, game->bolts.positions[i], "VVV", INK_RED | INK_BOLD);
}

static void draw_floor(const Breakout *game, Canvas *canvas)
{
    const int ticks = game->effect_ticks[BONUS_FLOOR];
    if (ticks > 0)
        canvas_fill(canvas, 0, PADDLE_ROW, FIELD_COLUMNS, 1,
                    ticks > FLOOR_WARNING_TICKS ? '_' : ',',
                    ticks > FLOOR_WARNING_TICKS ? INK_GREEN : INK_RED);
}

static Ink ink_of_paddle(const Breakout *game)
{
    if (game->paddle.flash_ticks > 0)
        return blinks(game->paddle.flash_ticks) ? INK_YELLOW : INK_RED;
    if (breakout_has(game, BONUS_FROZEN))
        return INK_CYAN;
    return breakout_has(game, BONUS_STICKY) ? INK_GREEN : INK_PLAIN;
}

static void draw_paddle(const Breakout *game, Canvas *canvas)
{
    const int left = game->paddle.column - game->paddle.length / 2;
    const int right = left + game->paddle.length - 1;
    const Ink ink = ink_of_paddle(game);

    if (!breakout_paddle_is_there(game))
        return;
    canvas_fill(canvas, left, PADDLE_ROW, game->paddle.length, 1, '=', ink);
    canvas_put(canvas, left, PADDLE_ROW, '[', ink);
    canvas_put(canvas, right, PADDLE_ROW, ']', ink);
    if (breakout_has(game, BONUS_GUN)) {
        canvas_put(canvas, left, PADDLE_ROW - 1, '^', INK_YELLOW);
        canvas_put(canvas, right, PADDLE_ROW - 1, '^', INK_YELLOW);
    }
}

/* By height within the cell. A dot would be lost from sight, so dots are left to the trail. */
static Look look_of_balls(const Breakout *game)
{
    if (breakout_has(game, BONUS_ENERGY))
        return (Look){"###", INK_CYAN};
    if (breakout_has(game, BONUS_EXPLOSIVE))
        return (Look){"***", INK_RED};
    return (Look){is_crowded(game) ? "ooo" : "OOo", INK_PLAIN};
}

static void dot_if_blank(Canvas *canvas, Vec2 position, Ink ink)
{
    if (canvas_get(canvas, cell_of(position.x), cell_of(position.y)).glyph == ' ')
        canvas_dot(canvas, position, "`-.", ink);
}

static void draw_path(const Breakout *game, const Layout *layout, const Ball *ball, Canvas *canvas)
{
    if (ball->riding) {
        const Vec2 step = vec_scale(breakout_ball_aim(game, layout, ball), AIM_DOT_SPACING);
        for (int i = 1; i <= AIM_DOTS; i++)
            dot_if_blank(canvas, vec_add(ball->position, vec_scale(step, (float)i)), INK_CYAN);
    } else if (!canvas->sparse && game->ball_count <= BALLS_WITH_TRAILS) {
        for (int i = 0; i < TRAIL_LENGTH; i++)
            dot_if_blank(canvas, ball->trail[i], INK_CYAN);
    }
}

static void draw_landing(const Breakout *game, const Layout *layout, Canvas *canvas)
{
    const Ball *ball = breakout_ball_next_down(game);

    if (ball && layout->help && breakout_challenge(game->difficulty).marks_landing)
        canvas_put(canvas, cell_of(breakout_ball_landing(ball).x), PADDLE_ROW - 1, 'x', INK_CYAN);
}

static void draw_balls(const Breakout *game, Canvas *canvas)
{
    const bool few = game->ball_count <= BALLS_WITH_TRAILS;
    const Look look = look_of_balls(game);

    for (const Ball *ball = game->balls; ball < game->balls + game->ball_count; ball++)
        canvas_dot(canvas, ball->position, look.glyphs, few ? look.ink | INK_BOLD : look.ink);
}

void breakout_draw(const Breakout *game, const Layout *layout, Canvas *canvas)
{
    draw_wall(game, layout, canvas);
    draw_lightning(&game->help, canvas);
    draw_floor(game, canvas);
    draw_landing(game, layout, canvas);
    for (int i = 0; i < game->ball_count; i++)
        draw_path(game, layout, &game->balls[i], canvas);
    if (!is_crowded(game))
        particles_draw(&game->particles, canvas, (Vec2){0, 0}, ink_of_hue);
    draw_words(game, layout, canvas);
    draw_falling_things(game, canvas);
    draw_balls(game, canvas);
    draw_paddle(game, canvas);
}

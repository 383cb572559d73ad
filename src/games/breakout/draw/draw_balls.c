/* The balls, their light and trails, and the marks that show where they will go. */
#include "games/breakout/draw/layers.h"

#include <string.h>

#include "games/breakout/draw/light.h"
#include "games/breakout/draw/looks.h"
#include "games/breakout/rules/ball.h"
#include "games/breakout/rules/landing.h"
#include "render/effects.h"

enum { AIM_DOTS = 3, CROWD_TRAIL_LENGTH = 2, SMALL_FIELD_TRAILS = 3, LARGE_FIELD_GLOWS = 3 };
#define AIM_DOT_SPACING 2.6f

/* Steps of brightness round a ball. The shape is fixed to the ball's cells, so that it never
 * wobbles, and it is round, so that it is never taken for a brick. */
static const char SMALL_GLOW[] = "..111..\n"
                                 "1122211\n"
                                 "..111..\n";
static const char LARGE_GLOW[] = "....111111....\n"
                                 ".111222222111.\n"
                                 "11122222222111\n"
                                 ".111222222111.\n"
                                 "....111111....\n";

static const BallLook *look_of(const BreakoutState *state, const Ball *ball)
{
    if (breakout_bonus_is_active(state, BONUS_ENERGY))
        return &BREAKOUT_ENERGY_BALL_LOOK;
    if (ball->is_bomb || breakout_bonus_is_active(state, BONUS_EXPLOSIVE))
        return &BREAKOUT_BOMB_BALL_LOOK;
    if (ball->drills > 0)
        return &BREAKOUT_ENERGY_BALL_LOOK;
    return breakout_taken(state, BREAKOUT_UP_WRECKER) > 0 ? &BREAKOUT_HEAVY_BALL_LOOK
                                                          : &BREAKOUT_BALL_LOOK;
}

/* At scale 2 a ball is two cells wide. This point is in the left one. */
static Vec2 left_of(const Ball *ball, const Canvas *canvas)
{
    return (Vec2){ball->position.x - (canvas->scale == 2 ? 0.25f : 0), ball->position.y};
}

static void draw_glow(Canvas *canvas, Vec2 center, const char *glow)
{
    const int width = (int)strcspn(glow, "\n");
    const int height = (int)strlen(glow) / (width + 1);
    const int left = canvas_cell_of(canvas, center.x) - (width - 1) / 2;
    const int top = canvas_cell_of(canvas, center.y) - height / 2;

    for (int y = 0; y < height; y++, glow += width + 1)
        for (int x = 0; x < width; x++)
            if (glow[x] != '.')
                breakout_light_cell(canvas, left + x, top + y, glow[x] - '0');
}

/* Each edge of a glow costs output, and a small field cannot afford more than one. */
void breakout_draw_ball_lights(const BreakoutState *state, Canvas *canvas)
{
    const int most = canvas->scale == 1 ? 1 : LARGE_FIELD_GLOWS;

    if (state->ball_count > most || canvas->sparse ||
        (canvas->scale == 1 && breakout_is_crowded(state)))
        return;
    for (int i = 0; i < state->ball_count; i++)
        draw_glow(canvas, left_of(&state->balls[i], canvas),
                  canvas->scale == 1 ? SMALL_GLOW : LARGE_GLOW);
}

static void draw_dot(Canvas *canvas, Vec2 position, Style style)
{
    if (effects_may_cover(canvas, canvas_cell_of(canvas, position.x),
                          canvas_cell_of(canvas, position.y)))
        canvas_dot(canvas, position, "`-.", style);
}

static void draw_aim(const BreakoutState *state, const BreakoutLevel *level, const Ball *ball,
                     Canvas *canvas)
{
    const Vec2 step =
        vec_scale(breakout_ball_aim(state, level, ball), AIM_DOT_SPACING / (float)canvas->scale);

    for (int i = 1; i <= AIM_DOTS * canvas->scale; i++)
        draw_dot(canvas, vec_add(ball->position, vec_scale(step, (float)i)), BREAKOUT_STYLE_AIM);
}

/* A small field has room for the trails of only a few balls. */
static int trail_length(const BreakoutState *state, const Canvas *canvas)
{
    if (canvas->scale == 1)
        return state->ball_count <= SMALL_FIELD_TRAILS && !breakout_is_crowded(state)
                   ? BALL_TRAIL_LENGTH
                   : 0;
    return breakout_is_crowded(state) ? CROWD_TRAIL_LENGTH : BALL_TRAIL_LENGTH;
}

static void draw_trail(const BreakoutState *state, const Ball *ball, Canvas *canvas)
{
    const int length = trail_length(state, canvas);

    for (int i = 0; i < length && !canvas->sparse; i++)
        draw_dot(canvas, ball->trail[i], look_of(state, ball)->trail);
}

static void draw_landing(const BreakoutState *state, const BreakoutLevel *level, Canvas *canvas)
{
    const Ball *ball = breakout_ball_next_to_land(state);

    if (ball && level->assists && breakout_difficulty(state->difficulty).marks_landing)
        canvas_put(canvas, canvas_cell_of(canvas, breakout_ball_landing(ball).x),
                   PADDLE_ROW * canvas->scale - 1, 'x', BREAKOUT_STYLE_AIM);
}

void breakout_draw_ball_paths(const BreakoutState *state, const BreakoutLevel *level,
                              Canvas *canvas)
{
    for (const Ball *ball = state->balls; ball < state->balls + state->ball_count; ball++) {
        if (ball->on_paddle)
            draw_aim(state, level, ball, canvas);
        else
            draw_trail(state, ball, canvas);
    }
    draw_landing(state, level, canvas);
}

void breakout_draw_balls(const BreakoutState *state, Canvas *canvas)
{
    for (const Ball *ball = state->balls; ball < state->balls + state->ball_count; ball++) {
        const BallLook *look = look_of(state, ball);
        const Vec2 at = left_of(ball, canvas);

        if (canvas->scale == 1 && breakout_is_crowded(state))
            canvas_put(canvas, cell_of(at.x), cell_of(at.y), look->small[0], look->style);
        else if (canvas->scale == 1)
            canvas_dot(canvas, at, look->small, look->style);
        else
            canvas_text(canvas, canvas_cell_of(canvas, at.x), canvas_cell_of(canvas, at.y),
                        look->large, look->style);
    }
}

/* The order of the layers, and the paddle with what falls toward it. */
#include "games/breakout/draw/draw.h"

#include <string.h>

#include "games/breakout/draw/layers.h"
#include "games/breakout/draw/looks.h"
#include "games/breakout/draw/scenery.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/wall.h"
#include "render/effects.h"

enum { BLINK_TICKS = 8, FLOOR_WARNING_TICKS = 2 * TICKS_PER_SECOND };

int breakout_drop_row(const BreakoutState *state, const BonusDrop *drop, const Canvas *canvas)
{
    const int row = canvas_cell_of(canvas, drop->position.y);
    int hidden_by = 0;

    for (const BonusDrop *other = state->drops; other < state->drops + state->drop_count; other++)
        hidden_by += canvas_cell_of(canvas, other->position.y) == row &&
                     fabsf(other->position.x - drop->position.x) < BONUS_DROP_WIDTH &&
                     (other->position.y > drop->position.y ||
                      (other->position.y == drop->position.y && other < drop));
    return row - hidden_by;
}

/* At scale 2 its name stands between its brackets. */
static void draw_drop(const BonusDrop *drop, int y, Canvas *canvas)
{
    const BonusLook *look = &BREAKOUT_BONUS_LOOKS[drop->bonus];
    const Style style = breakout_drop_style(drop->bonus);
    const int width = BONUS_DROP_WIDTH * canvas->scale;
    const int left = canvas_cell_of(canvas, drop->position.x - BONUS_DROP_WIDTH / 2.0f +
                                                0.5f / (float)canvas->scale);

    if (canvas->scale == 1) {
        canvas_text(canvas, left, y, look->glyphs, style);
        return;
    }
    canvas_fill(canvas, left, y, width, 1, ' ', style);
    canvas_put(canvas, left, y, look->glyphs[0], style);
    canvas_text(canvas, left + (width - (int)strlen(look->name)) / 2, y, look->name, style);
    canvas_put(canvas, left + width - 1, y, look->glyphs[BONUS_DROP_WIDTH - 1], style);
}

static void draw_bolt(Vec2 position, Canvas *canvas)
{
    const int x = canvas_cell_of(canvas, position.x);
    const int y = canvas_cell_of(canvas, position.y);

    if (canvas->scale == 2) {
        canvas_sprite(canvas, x - 1, y - 1, "||\n\\/", BREAKOUT_STYLE_BOLT);
        return;
    }
    canvas_put(canvas, x, y, 'V', BREAKOUT_STYLE_BOLT);
    effects_put(canvas, x, y - 1, '!', BREAKOUT_STYLE_WARNING);
}

/* A shot is shown only in every other row, which halves its output. It is never ahead of itself. */
static void draw_shot(Vec2 position, Canvas *canvas)
{
    const int y = canvas_cell_of(canvas, position.y);
    canvas_put(canvas, canvas_cell_of(canvas, position.x), y + y % 2, '|', BREAKOUT_STYLE_SHOT);
}

static void draw_drops_and_bolts(const BreakoutState *state, Canvas *canvas)
{
    for (const BonusDrop *drop = state->drops; drop < state->drops + state->drop_count; drop++)
        draw_drop(drop, breakout_drop_row(state, drop, canvas), canvas);
    for (int i = 0; i < state->bolts.count; i++)
        draw_bolt(state->bolts.positions[i], canvas);
}

static void draw_floor(const BreakoutState *state, Canvas *canvas)
{
    const int ticks = state->bonus_ticks[BONUS_FLOOR];
    const bool is_ending = ticks <= FLOOR_WARNING_TICKS;

    if (ticks > 0)
        canvas_fill(canvas, 0, FIELD_ROWS * canvas->scale - 1, canvas->width, 1,
                    is_ending ? ',' : '_',
                    is_ending ? BREAKOUT_STYLE_FLOOR_ENDING : BREAKOUT_STYLE_FLOOR);
}

static Style style_of_paddle(const BreakoutState *state, const Canvas *canvas)
{
    if (state->paddle.flash_ticks > 0 &&
        effects_blink(canvas, state->paddle.flash_ticks, BLINK_TICKS))
        return BREAKOUT_STYLE_PADDLE_BURNT;
    if (breakout_bonus_is_active(state, BONUS_FROZEN))
        return BREAKOUT_STYLE_PADDLE_FROZEN;
    return breakout_bonus_is_active(state, BONUS_STICKY) ? BREAKOUT_STYLE_PADDLE_STICKY
                                                         : BREAKOUT_STYLE_PADDLE;
}

/* `glyphs` are its left end, its middle and its right end. */
static void draw_bar(Canvas *canvas, BrickRect bar, const char glyphs[3], Style style)
{
    canvas_fill(canvas, bar.x, bar.y, bar.width, 1, glyphs[1], style);
    canvas_put(canvas, bar.x, bar.y, glyphs[0], style);
    canvas_put(canvas, bar.x + bar.width - 1, bar.y, glyphs[2], style);
}

static void draw_paddle(const BreakoutState *state, Canvas *canvas)
{
    const int scale = canvas->scale;
    const int left = (state->paddle.column - state->paddle.length / 2) * scale;
    const int width = state->paddle.length * scale;
    const int y = PADDLE_ROW * scale;
    const char *muzzle = scale == 1 ? "^" : "/\\";

    if (!breakout_paddle_is_solid(state))
        return;
    canvas_mark_player(canvas, left, y - 1, width, scale + 1);
    draw_bar(canvas, (BrickRect){left, y, width}, "[=]", style_of_paddle(state, canvas));
    if (scale == 2) {
        canvas_text(canvas, left, y, "[=", BREAKOUT_STYLE_PADDLE_END);
        canvas_text(canvas, left + width - 2, y, "=]", BREAKOUT_STYLE_PADDLE_END);
        draw_bar(canvas, (BrickRect){left + 1, y + 1, width - 2}, "\\_/",
                 BREAKOUT_STYLE_PADDLE_HULL);
    }
    if (breakout_has_gun(state)) {
        canvas_text(canvas, left, y - 1, muzzle, BREAKOUT_STYLE_SHOT);
        canvas_text(canvas, left + width - scale, y - 1, muzzle, BREAKOUT_STYLE_SHOT);
    }
}

void breakout_draw(const BreakoutState *state, const BreakoutLevel *level, Canvas *canvas)
{
    breakout_draw_scenery(state, level, canvas, (Vec2){0, 0});
    breakout_draw_wall(state, level, canvas);
    draw_floor(state, canvas);
    breakout_draw_effects(state, level, canvas);
    breakout_draw_ball_lights(state, canvas);
    breakout_draw_ball_paths(state, level, canvas);
    breakout_draw_upgrades(state, level, canvas);
    for (int i = 0; i < state->shots.count; i++)
        draw_shot(state->shots.positions[i], canvas);
    breakout_draw_messages(state, level, canvas);
    draw_paddle(state, canvas);
    draw_drops_and_bolts(state, canvas);
    breakout_draw_balls(state, canvas);
}
